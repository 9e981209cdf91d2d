deduce_tests(referee USES referee)
