add_executable(fuzz fuzz.cpp)
target_link_libraries(fuzz PRIVATE gridbox_decoder gridbox_saves)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
