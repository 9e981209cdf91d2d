cmake_minimum_required(VERSION 3.22)
project(deduce VERSION 1.0.0 DESCRIPTION "An exact solver for guessing games" LANGUAGES CXX)

option(DEDUCE_CLI "Build the deduce command" ${PROJECT_IS_TOP_LEVEL})
option(DEDUCE_TESTS "Build the tests and benchmarks" OFF)
option(DEDUCE_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(src)
add_subdirectory(frontend)
if(DEDUCE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
