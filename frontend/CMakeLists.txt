# What the command and the web page share. It is not installed.
add_library(deduce_frontend STATIC EXCLUDE_FROM_ALL reports.cpp candidates.cpp)
deduce_configure(deduce_frontend)
target_include_directories(deduce_frontend PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(deduce_frontend PUBLIC deduce deduce_dependencies)
