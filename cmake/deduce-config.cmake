# Read by find_package(deduce). The library is static, so its users link what it needs.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(Threads)

if(NOT TARGET deduce::utf8proc)
  find_library(DEDUCE_UTF8PROC_LIBRARY utf8proc REQUIRED)
  add_library(deduce::utf8proc UNKNOWN IMPORTED)
  set_target_properties(deduce::utf8proc PROPERTIES IMPORTED_LOCATION ${DEDUCE_UTF8PROC_LIBRARY})
endif()

include(${CMAKE_CURRENT_LIST_DIR}/deduce-targets.cmake)
