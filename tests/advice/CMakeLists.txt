deduce_tests(advice)
