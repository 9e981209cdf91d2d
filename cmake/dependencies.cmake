# fast_float, Fast C++ CSV Parser, Highway, nlohmann/json and xxHash are used as headers: each shared
# library costs start-up time, and Highway's costs 7 ms. fmt is linked where it can be, since as
# headers it makes builds four times as slow.
find_path(DEDUCE_FCCP_INCLUDE libfccp/csv.h REQUIRED)
find_path(DEDUCE_FAST_FLOAT_INCLUDE fast_float/fast_float.h REQUIRED)
find_path(DEDUCE_FMT_INCLUDE fmt/format.h REQUIRED)
find_path(DEDUCE_HIGHWAY_INCLUDE hwy/highway.h REQUIRED)
find_path(DEDUCE_JSON_INCLUDE nlohmann/json.hpp REQUIRED)
find_path(DEDUCE_XXHASH_INCLUDE xxhash.h REQUIRED)
find_path(DEDUCE_UTF8PROC_INCLUDE utf8proc.h REQUIRED)
# A wheel needs no library beyond the C and C++ runtimes, so it holds utf8proc and fmt.
if(DEDUCE_PYTHON)
  find_library(DEDUCE_UTF8PROC_LIBRARY libutf8proc.a REQUIRED)
endif()
find_library(DEDUCE_UTF8PROC_LIBRARY utf8proc REQUIRED)

add_library(deduce_dependencies INTERFACE)
target_include_directories(deduce_dependencies SYSTEM INTERFACE
  ${DEDUCE_FMT_INCLUDE} ${DEDUCE_HIGHWAY_INCLUDE} ${DEDUCE_JSON_INCLUDE}
  ${DEDUCE_XXHASH_INCLUDE} ${DEDUCE_UTF8PROC_INCLUDE} ${DEDUCE_FCCP_INCLUDE}
  ${DEDUCE_FAST_FLOAT_INCLUDE})
target_compile_definitions(deduce_dependencies INTERFACE XXH_INLINE_ALL)
target_link_libraries(deduce_dependencies INTERFACE ${DEDUCE_UTF8PROC_LIBRARY})

if(NOT EMSCRIPTEN)
  find_package(fmt REQUIRED)
endif()
if(EMSCRIPTEN)
  target_link_libraries(deduce_dependencies INTERFACE fmt)  # compiled by web/engine
elseif(NOT DEDUCE_PYTHON)
  target_link_libraries(deduce_dependencies INTERFACE fmt::fmt)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND fmt_VERSION_MAJOR EQUAL 9)
  # Debian has no archive of fmt, so we make one from its headers. The rest then compiles exactly as
  # in a release build. This relies on what the compiler keeps, so it is limited to what CI tests.
  file(CONFIGURE OUTPUT fmt.cpp CONTENT "#include <fmt/format.h>\n")
  add_library(deduce_fmt STATIC ${PROJECT_BINARY_DIR}/fmt.cpp)
  target_link_libraries(deduce_fmt PRIVATE fmt::fmt-header-only)
  target_compile_options(deduce_fmt PRIVATE -fPIC -fkeep-inline-functions -ffunction-sections)
  target_compile_features(deduce_fmt PRIVATE cxx_std_20)
  target_link_libraries(deduce_dependencies INTERFACE deduce_fmt)
  target_compile_definitions(deduce_dependencies INTERFACE
    $<TARGET_PROPERTY:fmt::fmt,INTERFACE_COMPILE_DEFINITIONS>)
else()
  target_link_libraries(deduce_dependencies INTERFACE fmt::fmt-header-only)
endif()
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(deduce_dependencies INTERFACE Threads::Threads)
endif()

# The licences of libraries that are compiled in go with the binaries, from their Debian packages.
function(deduce_install_licences destination)
  foreach(package IN LISTS ARGN)
    if(EXISTS /usr/share/doc/${package}/copyright)
      file(REAL_PATH /usr/share/doc/${package}/copyright licence)
      install(FILES ${licence} DESTINATION ${destination} RENAME ${package}.txt)
    endif()
  endforeach()
  # Those files only point to this one.
  install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION ${destination} OPTIONAL)
endfunction()
