deduce_tests(proof USES proof)
target_include_directories(proof_tests PRIVATE ${PROJECT_SOURCE_DIR})
