deduce_tests(formats USES formats)
