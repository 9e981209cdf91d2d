deduce_tests(advice USES advice)
