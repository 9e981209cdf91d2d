deduce_layer(coach USES advice)
# This code only puts results into words, so it is built to be small and to compile soon.
target_compile_options(deduce_coach PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>>)
