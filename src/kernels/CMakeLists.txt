deduce_layer(kernels)
# The loops are written for the unrolling that -O3 does, whatever the build type. Only under the
# sanitizers do they go without, since there it takes minutes to compile.
target_compile_options(deduce_kernels PRIVATE $<$<NOT:$<CONFIG:Sanitize>>:-O3>)
