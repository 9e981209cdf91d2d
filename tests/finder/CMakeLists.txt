deduce_tests(finder USES finder)
