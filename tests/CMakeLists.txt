find_package(GTest REQUIRED)
include(GoogleTest)

# One test program for each folder. It may include the layers that it names under USES.
function(deduce_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "USES")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  deduce_configure(${name}_tests)
  # Tests spend their time in the library, and compile three times as fast unoptimised.
  target_compile_options(${name}_tests PRIVATE -O0)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  foreach(layer IN LISTS tests_USES)
    target_include_directories(${name}_tests PRIVATE
      $<TARGET_PROPERTY:deduce_${layer},INTERFACE_INCLUDE_DIRECTORIES>)
  endforeach()
  target_link_libraries(${name}_tests PRIVATE
    deduce deduce_dependencies GTest::gtest_main GTest::gmock)
  gtest_discover_tests(${name}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${name})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
