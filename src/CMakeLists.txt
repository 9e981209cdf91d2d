add_library(deduce STATIC)
add_library(deduce::deduce ALIAS deduce)
deduce_configure(deduce)
set_target_properties(deduce PROPERTIES LINKER_LANGUAGE CXX)
target_include_directories(deduce PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(deduce PRIVATE $<BUILD_INTERFACE:deduce_dependencies>)

add_subdirectory(words)
