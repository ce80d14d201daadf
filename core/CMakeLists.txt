# The core has no I/O, clock, globals or exceptions. A game knows `common` and no other game.
function(gridbox_core_library name)
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/core")
  target_compile_options(${name} PRIVATE -fno-exceptions)
endfunction()

add_subdirectory(common)
add_subdirectory(spill)
