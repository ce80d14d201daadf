gridbox_core_library(gridbox_graph_rules
  blueprint.cpp
  game.cpp
  script.cpp
  flow/outlook.cpp
  level/level.cpp
  level/read.cpp
  level/write.cpp
  world/checks.cpp
  world/terrain.cpp
  HOT  # These run for every struct, on every tick or save.
  flow/diagnosis.cpp
  flow/max_flow.cpp
  flow/steady.cpp
  world/agenda.cpp
  world/forecast.cpp
  world/ledger.cpp
  world/network.cpp
  world/packing.cpp
  world/relations.cpp
  world/soil.cpp
  world/time.cpp
  world/wilds.cpp
  world/world.cpp
)
target_link_libraries(gridbox_graph_rules PUBLIC gridbox_common)

gridbox_core_library(gridbox_graph_planner HOT
  plan/annealer.cpp
  plan/bounds.cpp
  plan/braid_prover.cpp
  plan/building.cpp
  plan/changes.cpp
  plan/design.cpp
  plan/draft.cpp
  plan/field.cpp
  plan/flow_bound.cpp
  plan/general_prover.cpp
  plan/generator.cpp
  plan/harvest.cpp
  plan/landscape.cpp
  plan/lines.cpp
  plan/mender.cpp
  plan/planner.cpp
  plan/shortest_paths.cpp
  plan/tidy.cpp
  plan/workbench.cpp
)
target_link_libraries(gridbox_graph_planner PUBLIC gridbox_graph_rules)

# The campaign is the files in levels/, in the order of their numbers.
file(GLOB level_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/levels/*.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${level_files})
foreach(file IN LISTS level_files)
  cmake_path(GET file STEM name)
  string(REGEX REPLACE "^[0-9]+-" "" id "${name}")
  file(READ "${file}" text)
  string(APPEND DESIGNED_LEVELS "DesignedLevel{.id = \"${id}\", .file = R\"level(${text})level\"},\n")
endforeach()
configure_file(level/designed.cpp.in designed.cpp @ONLY)

gridbox_core_library(gridbox_graph
  "${CMAKE_CURRENT_BINARY_DIR}/designed.cpp"
  graph.cpp
  json.cpp
  view.cpp
  coach/coach.cpp
  coach/nudge.cpp
  coach/questions.cpp
  frontier/debrief.cpp
  frontier/frontier.cpp
  frontier/grants.cpp
  frontier/land.cpp
  frontier/players.cpp
  frontier/view.cpp
  level/editor.cpp
  play/campaign.cpp
  play/clock.cpp
  play/controls.cpp
  play/cursor.cpp
  play/guide.cpp
  play/hit_test.cpp
  play/pointer.cpp
  play/run.cpp
  play/session.cpp
  scene/guidance.cpp
  scene/intent.cpp
  scene/minimap.cpp
  HOT  # These run for every struct on the screen, on every frame.
  scene/ground.cpp
  scene/scene.cpp
)
target_link_libraries(gridbox_graph PUBLIC gridbox_graph_planner)
