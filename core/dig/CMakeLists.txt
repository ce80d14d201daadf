# Each file in hide/methods/ defines a hide method. They are listed in a generated header.
file(GLOB methods CONFIGURE_DEPENDS hide/methods/*.cpp)
foreach(file IN LISTS methods)
  cmake_path(GET file STEM method)
  string(APPEND METHOD_DECLARATIONS "HideMethod ${method}();\n")
  string(APPEND METHOD_CALLS "${method}(), ")
endforeach()
configure_file(hide/registry.hpp.in include/dig/hide/registry.hpp @ONLY)
include_directories(SYSTEM "${CMAKE_CURRENT_BINARY_DIR}/include")

# The tests play many rounds, so the rules are optimised even in a debug build.
if(CMAKE_BUILD_TYPE STREQUAL "Debug")
  set(hot_in_tests HOT)
endif()
gridbox_core_library(gridbox_dig_rules ${hot_in_tests}
  ${methods}
  balance/inequality.cpp
  balance/plan.cpp
  balance/report.cpp
  balance/report_builder.cpp
  hide/kit.cpp
  hide/method.cpp
  hide/pattern.cpp
  hide/shape.cpp
  modes/mode_rules.cpp
  modes/mode_state.cpp
  modes/motherlode.cpp
  modes/normal.cpp
  modes/prospector.cpp
  rules/clue_style.cpp
  rules/descriptions.cpp
  rules/ending.cpp
  rules/hazard.cpp
  rules/round.cpp
  rules/scoring.cpp
  rules/stack.cpp
  rules/tools.cpp
  rules/view.cpp
)
target_link_libraries(gridbox_dig_rules PUBLIC gridbox_common)

gridbox_core_library(gridbox_dig_analyst HOT
  analyst/analysis.cpp
  analyst/analyst.cpp
  analyst/belief.cpp
  analyst/clue_estimator.cpp
  analyst/coach.cpp
  analyst/hint.cpp
  analyst/key_moves.cpp
  analyst/layout_model.cpp
  analyst/motherlode_analyst.cpp
  analyst/position.cpp
  analyst/value_estimator.cpp
  analyst/vein_model.cpp
  expedition/camp_advice.cpp
  expedition/dealing.cpp
  expedition/museum.cpp
  expedition/offers.cpp
  expedition/route.cpp
  expedition/run.cpp
  expedition/run_steps.cpp
  expedition/site.cpp
  expedition/site_plan.cpp
  expedition/tool_values.cpp
  simulation/clue_odds.cpp
  simulation/players.cpp
)
target_link_libraries(gridbox_dig_analyst PUBLIC gridbox_dig_rules)

gridbox_core_library(gridbox_dig
  app/basic_challenges.cpp
  app/basic_modes.cpp
  app/basic_modes_view.cpp
  app/expedition_game.cpp
  app/expedition_view.cpp
  app/run_challenges.cpp
  app/script_library.cpp
  expedition/daily.cpp
  expedition/json.cpp
  expedition/state.cpp
  migrations/migrations.cpp
  modes/json.cpp
  scripting/script.cpp
  scripting/script_file.cpp
  simulation/simulator.cpp
)
target_link_libraries(gridbox_dig PUBLIC gridbox_dig_analyst)

gridbox_core_library(gridbox_dig_scripting
  app/merge_rules.cpp
  app/mode_library.cpp
  app/script_worker_service.cpp
  app/scripted_challenges.cpp
  scripting/cell_amounts.cpp
  scripting/dealer.cpp
  scripting/effects.cpp
  scripting/mode_definition.cpp
  scripting/scripted_round.cpp
  workshop/skill_study.cpp
  HOT  # A skill report plays thousands of rounds.
  workshop/learner.cpp
  workshop/playtest.cpp
  workshop/simulated_player.cpp
)
target_link_libraries(gridbox_dig_scripting PUBLIC gridbox_dig)
