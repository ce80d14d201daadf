# A module for each game, so that a page loads only the game that it shows.
foreach(game graph spill)
  add_executable(${game} ${game}.cpp exports.cpp)
  target_link_libraries(${game} PRIVATE gridbox_${game})
  # With the stack first in memory, an overflow traps and cannot overwrite data.
  target_link_options(${game} PRIVATE
    -mexec-model=reactor "LINKER:-z,stack-size=524288,--stack-first,--strip-all")
  set_target_properties(${game} PROPERTIES
    SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()
