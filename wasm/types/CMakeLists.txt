# Writes build/types/MODULE.ts, which the page imports as "@core/MODULE". It needs only the games'
# headers, and runs on the machine that builds.
add_executable(write_types main.cpp)
target_link_libraries(write_types PRIVATE gridbox_common)
target_compile_options(write_types PRIVATE -O0)

cmake_path(SET folder NORMALIZE "${PROJECT_BINARY_DIR}/../types")
add_custom_command(OUTPUT types.stamp
  COMMAND write_types "${folder}" COMMAND "${CMAKE_COMMAND}" -E touch types.stamp DEPENDS write_types)
add_custom_target(types DEPENDS types.stamp)
