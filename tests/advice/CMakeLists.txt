deduce_tests(advice USES position)
