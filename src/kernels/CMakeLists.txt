deduce_layer(kernels)
# The loops are written for the unrolling that -O3 does, whatever the build type.
target_compile_options(deduce_kernels PRIVATE -O3)
