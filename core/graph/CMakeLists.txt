# These run for every struct, on every tick, frame or save.
set(hot_sources
  flow/max_flow.cpp
  flow/steady.cpp
  scene/ground.cpp
  scene/scene.cpp
  world/catch_up.cpp
  world/forecast.cpp
  world/ledger.cpp
  world/network.cpp
  world/packing.cpp
  world/relations.cpp
  world/soil.cpp
  world/wilds.cpp
  world/world.cpp
)
if(GRIDBOX_HOT_OPTIONS)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS "${GRIDBOX_HOT_OPTIONS}")
endif()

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
  ${hot_sources}
  blueprint.cpp
  game.cpp
  graph.cpp
  json.cpp
  script.cpp
  view.cpp
  flow/diagnosis.cpp
  level/editor.cpp
  level/level.cpp
  level/read.cpp
  level/write.cpp
  play/campaign.cpp
  play/clock.cpp
  play/controls.cpp
  play/cursor.cpp
  play/guide.cpp
  play/hit_test.cpp
  play/pointer.cpp
  play/run.cpp
  play/session.cpp
  scene/minimap.cpp
  world/checks.cpp
  world/terrain.cpp
)
target_link_libraries(gridbox_graph PUBLIC gridbox_common)
