# The request layer, which the command, the web page and Python share. It is not installed.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB verbs CONFIGURE_DEPENDS verbs/*.cpp)
add_library(deduce_service STATIC EXCLUDE_FROM_ALL ${sources} ${verbs})
deduce_configure(deduce_service)
set_target_properties(deduce_service PROPERTIES UNITY_BUILD_MODE GROUP)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP core)
set_source_files_properties(${verbs} PROPERTIES UNITY_GROUP verbs)
# This code spends its run time in the library, so it is built to be small and to compile soon.
target_compile_options(deduce_service PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>>)
target_include_directories(deduce_service PUBLIC ${PROJECT_SOURCE_DIR}
  PRIVATE $<TARGET_PROPERTY:deduce_referee,INTERFACE_INCLUDE_DIRECTORIES> ${PROJECT_BINARY_DIR}/layers/finder)
target_link_libraries(deduce_service PUBLIC deduce deduce_dependencies)
if(TARGET deduce_proof)
  target_compile_definitions(deduce_service PRIVATE DEDUCE_CERTIFICATES)
  target_include_directories(deduce_service PRIVATE ${PROJECT_BINARY_DIR}/layers/proof)
endif()
