# The rules and the solver need nothing but the standard library.
gridbox_core_library(gridbox_spill_solver
  board.cpp
  flood.cpp
  players.cpp
  solver/beam.cpp
  solver/cluster.cpp
  solver/crew.cpp
  solver/kernel.cpp
  solver/lineup.cpp
  solver/region_graph.cpp
  solver/sieve.cpp
  solver/solve.cpp
  solver/stepper.cpp
)
target_compile_options(gridbox_spill_solver PRIVATE ${GRIDBOX_HOT_OPTIONS})

gridbox_core_library(gridbox_spill
  deal.cpp
  facade.cpp
  balance/calibration.cpp
  balance/level.cpp
  balance/par.cpp
  balance/slack_model.cpp
  formats/cells.cpp
  formats/header.cpp
  formats/reader.cpp
  formats/rows.cpp
  formats/tatham.cpp
  formats/title.cpp
  game/game.cpp
  game/link.cpp
  game/session.cpp
  game/tiles.cpp
  json/commands.cpp
  json/save.cpp
  json/values.cpp
  json/view.cpp
)
target_link_libraries(gridbox_spill PUBLIC gridbox_common gridbox_spill_solver)
