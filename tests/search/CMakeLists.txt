deduce_tests(search USES solve)
