find_path(DEDUCE_CLI11_INCLUDE CLI/App.hpp REQUIRED)
find_path(DEDUCE_EDIT_INCLUDE editline/readline.h REQUIRED)
find_library(DEDUCE_EDIT_LIBRARY edit REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS dialogues/*.cpp syntax/*.cpp system/*.cpp views/*.cpp)
add_executable(deduce_cli main.cpp ${sources})
set_target_properties(deduce_cli PROPERTIES OUTPUT_NAME deduce)
target_include_directories(deduce_cli SYSTEM PRIVATE ${DEDUCE_CLI11_INCLUDE} ${DEDUCE_EDIT_INCLUDE})
target_link_libraries(deduce_cli PRIVATE ${DEDUCE_EDIT_LIBRARY})

file(GLOB sources CONFIGURE_DEPENDS manual/*.cpp)
add_executable(deduce_manual ${sources})

foreach(target IN ITEMS deduce_cli deduce_manual)
  deduce_configure(${target})
  target_link_libraries(${target} PRIVATE deduce_service)
  target_compile_definitions(${target} PRIVATE DEDUCE_VERSION="${PROJECT_VERSION}")
  # This code spends its run time in the library, and compiles much sooner lightly optimised.
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
set_source_files_properties(syntax/parse.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(system/text.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

set(manual deduce.1 deduce.bash _deduce deduce.fish)
add_custom_command(OUTPUT ${manual} COMMAND deduce_manual . DEPENDS deduce_manual)
add_custom_target(deduce_manual_files ALL DEPENDS ${manual})
