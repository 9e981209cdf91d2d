# Highway, nlohmann/json and xxHash are used as headers: each shared library costs start-up time, and
# Highway's costs 7 ms. fmt is linked where it can be, since as headers it makes builds four times as slow.
find_path(DEDUCE_FMT_INCLUDE fmt/format.h REQUIRED)
find_path(DEDUCE_HIGHWAY_INCLUDE hwy/highway.h REQUIRED)
find_path(DEDUCE_JSON_INCLUDE nlohmann/json.hpp REQUIRED)
find_path(DEDUCE_XXHASH_INCLUDE xxhash.h REQUIRED)
find_path(DEDUCE_UTF8PROC_INCLUDE utf8proc.h REQUIRED)
find_library(DEDUCE_UTF8PROC_LIBRARY utf8proc REQUIRED)

add_library(deduce_dependencies INTERFACE)
target_include_directories(deduce_dependencies SYSTEM INTERFACE
  ${DEDUCE_FMT_INCLUDE} ${DEDUCE_HIGHWAY_INCLUDE} ${DEDUCE_JSON_INCLUDE}
  ${DEDUCE_XXHASH_INCLUDE} ${DEDUCE_UTF8PROC_INCLUDE})
target_compile_definitions(deduce_dependencies INTERFACE XXH_INLINE_ALL)
target_link_libraries(deduce_dependencies INTERFACE ${DEDUCE_UTF8PROC_LIBRARY})

if(EMSCRIPTEN)
  target_link_libraries(deduce_dependencies INTERFACE fmt)  # compiled by web/engine
else()
  find_package(fmt REQUIRED)
  find_package(TBB REQUIRED)
  target_link_libraries(deduce_dependencies INTERFACE fmt::fmt TBB::tbb)
endif()
