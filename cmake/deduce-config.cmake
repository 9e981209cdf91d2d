# Read by find_package(deduce). The library is static, so its users link what it needs.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(Threads)

foreach(deduce_library IN ITEMS csv utf8proc)
  if(NOT TARGET deduce::${deduce_library})
    string(TOUPPER DEDUCE_${deduce_library}_LIBRARY deduce_path)
    find_library(${deduce_path} ${deduce_library} REQUIRED)
    add_library(deduce::${deduce_library} UNKNOWN IMPORTED)
    set_target_properties(deduce::${deduce_library} PROPERTIES IMPORTED_LOCATION ${${deduce_path}})
  endif()
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/deduce-targets.cmake)
