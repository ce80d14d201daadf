# The core has no I/O, clock, globals or exceptions. A game knows `common`, `host` and `progress`, and
# no other game.
add_subdirectory(spill/solver)
if(GRIDBOX_SOLVER_ONLY)
  return()
endif()

if(GRIDBOX_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
include("${PROJECT_SOURCE_DIR}/cmake/headers.cmake")
foreach(target gridbox_core_pch gridbox_hot_pch)
  gridbox_precompiled_header(${target})
  gridbox_use_core_settings(${target})
endforeach()
target_compile_options(gridbox_hot_pch PRIVATE ${hot_options})
set_target_properties(gridbox_hot_pch PROPERTIES EXCLUDE_FROM_ALL ON)

add_subdirectory(common)
add_subdirectory(dig)
add_subdirectory(graph)
add_subdirectory(spill)

include("${PROJECT_SOURCE_DIR}/cmake/modules.cmake")
include(games.cmake)
gridbox_module(saves saves::SaveService saves/service.hpp gridbox_saves)
gridbox_module(lab dig::ScriptWorkerService dig/app/script_worker_service.hpp gridbox_dig_scripting)
gridbox_write_lists(gridbox_common)
add_subdirectory(saves)
