if(NOT DEDUCE_CLI)
  return()
endif()
deduce_tests(cli)
target_include_directories(cli_tests PRIVATE ${PROJECT_SOURCE_DIR})

find_package(Python3 REQUIRED)

# A Python file is one test. Those named test_slow_* are too large for the sanitizers.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
foreach(file IN LISTS files)
  string(REGEX REPLACE "^test_(.*)\\.py$" "Command.\\1" name ${file})
  string(REPLACE "Command.slow_" "SlowCommand." name ${name})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest -v ${file}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS cli ENVIRONMENT DEDUCE=$<TARGET_FILE:deduce_cli>)
endforeach()
