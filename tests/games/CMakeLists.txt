deduce_tests(games USES position search)
