cmake_minimum_required(VERSION 3.22)
project(hint LANGUAGES CXX)

set(DEDUCE_GIT_URL "" CACHE STRING "Fetch Deduce from here instead of using an installed copy")
set(DEDUCE_GIT_TAG main CACHE STRING "The commit to fetch")

if(DEDUCE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(deduce GIT_REPOSITORY ${DEDUCE_GIT_URL} GIT_TAG ${DEDUCE_GIT_TAG})
  FetchContent_MakeAvailable(deduce)
else()
  find_package(deduce 1 REQUIRED)
endif()

add_executable(hint main.cpp)
target_link_libraries(hint PRIVATE deduce::deduce)
