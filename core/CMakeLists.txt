# The core has no I/O, clock, globals or exceptions. A game knows `common` and `host`, and no other game.
function(gridbox_core_library name)
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core>")
  target_compile_options(${name} PRIVATE -fno-exceptions)
endfunction()

# For the code that is optimised for speed even where the rest is built small, or for debugging.
if(NOT DEFINED GRIDBOX_HOT_OPTIONS)
  set(GRIDBOX_HOT_OPTIONS $<IF:$<CONFIG:Debug>,-O1,-O3>)
endif()

add_subdirectory(spill/solver)
if(GRIDBOX_SOLVER_ONLY)
  return()
endif()

if(GRIDBOX_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
add_subdirectory(common)
add_subdirectory(dig)
add_subdirectory(graph)
add_subdirectory(spill)

include("${PROJECT_SOURCE_DIR}/cmake/modules.cmake")
include(games.cmake)
gridbox_module(lab dig::custom::Lab dig/custom/lab.hpp gridbox_dig_custom)
gridbox_module(saves saves::Backups saves/backup.hpp gridbox_saves)
gridbox_write_lists(gridbox_common)
add_subdirectory(saves)
