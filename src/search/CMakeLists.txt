deduce_layer(search USES games kernels)
# ThreadSanitizer cannot see how oneTBB synchronises, so this file tells it and is not itself checked.
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
  set_source_files_properties(parallel.cpp PROPERTIES
    COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS DEDUCE_THREAD_SANITIZER)
endif()
