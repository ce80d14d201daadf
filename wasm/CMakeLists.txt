set(CMAKE_UNITY_BUILD OFF)  # Each target here is one file.

# A module for each game, so that a page loads only the game that it shows. Each editor has
# one, and Dig's workshop two: one for its page, and one for the worker that runs scripts.
function(gridbox_module name library)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE exports ${library})
  # With the stack first in memory, an overflow traps and cannot overwrite data.
  target_link_options(${name} PRIVATE
    -mexec-model=reactor "LINKER:-z,stack-size=524288,--stack-first,--strip-all")
  set_target_properties(${name} PROPERTIES
    SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endfunction()

add_library(exports OBJECT exports.cpp)
target_link_libraries(exports PRIVATE gridbox_common)

gridbox_module(boards gridbox_spill)
gridbox_module(dig gridbox_dig)
gridbox_module(editor gridbox_graph)
gridbox_module(graph gridbox_graph)
gridbox_module(lab gridbox_dig)
gridbox_module(saves gridbox_saves)
gridbox_module(spill gridbox_spill)
gridbox_module(workshop gridbox_dig)
