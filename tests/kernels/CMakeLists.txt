deduce_tests(kernels USES kernels)
