# Each folder uses only those before it: rules, solver, color, screenshot, balance, coach, puzzles,
# duel, game, formats, migrations, app. The first two are built by solver/CMakeLists.txt.
gridbox_core_library(gridbox_spill_screenshot HOT
  color/rgb.cpp
  screenshot/alignment.cpp
  screenshot/blobs.cpp
  screenshot/bounds.cpp
  screenshot/buttons.cpp
  screenshot/candidate.cpp
  screenshot/clustering.cpp
  screenshot/color_check.cpp
  screenshot/edge_check.cpp
  screenshot/geometry.cpp
  screenshot/grid_fit.cpp
  screenshot/grid_reader.cpp
  screenshot/image.cpp
  screenshot/lattice.cpp
  screenshot/least_squares.cpp
  screenshot/lighting.cpp
  screenshot/marks.cpp
  screenshot/palette.cpp
  screenshot/recognize.cpp
  screenshot/rectangle_scorer.cpp
  screenshot/sampling.cpp
  screenshot/scales.cpp
  screenshot/search.cpp
  screenshot/square_check.cpp
  screenshot/surroundings.cpp
  screenshot/within_corners.cpp
)

gridbox_core_library(gridbox_spill_duel HOT
  duel/position.cpp
)
target_link_libraries(gridbox_spill_duel PUBLIC gridbox_common gridbox_spill_solver)

gridbox_core_library(gridbox_spill
  app/board_editor.cpp
  app/board_solver.cpp
  app/color_spill.cpp
  app/merge_rules.cpp
  app/puzzle_trainer.cpp
  app/solver_doubts.cpp
  app/solver_draft.cpp
  app/solver_job.cpp
  app/solver_overlay.cpp
  app/solver_paints.cpp
  app/solver_rereading.cpp
  app/solver_view.cpp
  app/tiles.cpp
  app/view.cpp
  balance/calibration.cpp
  balance/ladder.cpp
  balance/move_limit.cpp
  balance/par.cpp
  coach/hint.cpp
  coach/lesson.cpp
  coach/review.cpp
  formats/board_file.cpp
  formats/color_names.cpp
  formats/drop_titles.cpp
  formats/empty_cells.cpp
  formats/game_ids.cpp
  formats/header.cpp
  formats/labels.cpp
  formats/markup.cpp
  formats/moves.cpp
  formats/recolor.cpp
  formats/rows.cpp
  formats/title.cpp
  formats/tokens.cpp
  formats/writer.cpp
  game/game.cpp
  game/intro.cpp
  game/json.cpp
  game/link.cpp
  game/player_state.cpp
  game/progress.cpp
  game/setup.cpp
  migrations/migrations.cpp
  puzzles/generator.cpp
  puzzles/player_rating.cpp
  puzzles/rating.cpp
  puzzles/usual_mistake.cpp
)
target_link_libraries(gridbox_spill PUBLIC gridbox_common gridbox_spill_duel gridbox_spill_screenshot gridbox_spill_solver)
