# The checker of certificates. It uses the standard library alone, and nothing of Deduce.
add_executable(deduce_check main.cpp)
deduce_configure(deduce_check)
set_target_properties(deduce_check PROPERTIES OUTPUT_NAME deduce-check)
target_link_libraries(deduce_check PRIVATE Threads::Threads)
