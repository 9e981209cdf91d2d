find_path(DEDUCE_CLI11_INCLUDE CLI/App.hpp REQUIRED)
find_path(DEDUCE_EDIT_INCLUDE editline/readline.h REQUIRED)
find_library(DEDUCE_EDIT_LIBRARY edit REQUIRED)

# The tables of verbs and flags, for the command and for its manual.
add_library(deduce_grammar OBJECT syntax/grammar.cpp syntax/flag_table.cpp syntax/verb_table.cpp)
deduce_configure(deduce_grammar)
target_include_directories(deduce_grammar PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(deduce_grammar PUBLIC DEDUCE_VERSION="${PROJECT_VERSION}")

file(GLOB sources CONFIGURE_DEPENDS system/*.cpp verbs/*.cpp views/*.cpp)
add_executable(deduce_cli main.cpp syntax/help.cpp syntax/parse.cpp ${sources})
deduce_configure(deduce_cli)
set_target_properties(deduce_cli PROPERTIES OUTPUT_NAME deduce)
target_include_directories(deduce_cli SYSTEM PRIVATE ${DEDUCE_CLI11_INCLUDE} ${DEDUCE_EDIT_INCLUDE})
target_link_libraries(deduce_cli PRIVATE deduce_grammar deduce_frontend ${DEDUCE_EDIT_LIBRARY})

file(GLOB sources CONFIGURE_DEPENDS manual/*.cpp)
add_executable(deduce_manual ${sources})
deduce_configure(deduce_manual)
target_link_libraries(deduce_manual PRIVATE deduce_grammar)

# This code spends its run time in the library, and compiles much sooner lightly optimised.
foreach(target IN ITEMS deduce_grammar deduce_cli deduce_manual)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
set_source_files_properties(syntax/parse.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(system/text.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

set(manual deduce.1 deduce.bash _deduce deduce.fish)
add_custom_command(OUTPUT ${manual} COMMAND deduce_manual . DEPENDS deduce_manual)
add_custom_target(deduce_manual_files ALL DEPENDS ${manual})
