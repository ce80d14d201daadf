# The rules and the solver need nothing but the standard library.
add_library(gridbox_spill_solver STATIC
  ../rules/board.cpp
  ../rules/deal.cpp
  ../rules/flood.cpp
  ../rules/players.cpp
  ../rules/solution.cpp
  beam.cpp
  bitboard_flood.cpp
  cluster.cpp
  components.cpp
  dominance_filter.cpp
  endgame_graph.cpp
  expansion_cache.cpp
  kernel.cpp
  layer_builder.cpp
  reach_matrix.cpp
  region_graph.cpp
  solve.cpp
  task_runner.cpp
)
gridbox_use_core_settings(gridbox_spill_solver)
# g++ warns about the ABI for passing wide vectors, but every function that takes one is inlined.
target_compile_options(gridbox_spill_solver PRIVATE ${hot_options} $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
set_target_properties(gridbox_spill_solver PROPERTIES EXPORT_NAME solver_internals)
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  # A first visit downloads it. The loops that gain by unrolling ask for it themselves.
  target_compile_options(gridbox_spill_solver PRIVATE -fno-unroll-loops)
else()
  set_target_properties(gridbox_spill_solver PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
