deduce_layer(advice USES solve)
target_include_directories(deduce_advice SYSTEM PRIVATE ${PROJECT_SOURCE_DIR}/data)
