deduce_tests(search USES search position)
