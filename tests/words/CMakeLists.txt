deduce_tests(words USES words)
