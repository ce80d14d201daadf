# These run for every struct, on every tick, frame or save.
set(hot_sources
  json/packing.cpp
  scene/ground.cpp
  scene/scene.cpp
  world/catch_up.cpp
  world/forecast.cpp
  world/ledger.cpp
  world/network.cpp
  world/relations.cpp
  world/soil.cpp
  world/world.cpp
)
if(GRIDBOX_HOT_OPTIONS)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS "${GRIDBOX_HOT_OPTIONS}")
endif()

gridbox_core_library(gridbox_graph
  ${hot_sources}
  facade.cpp
  game.cpp
  script.cpp
  json/commands.cpp
  json/save.cpp
  json/values.cpp
  json/view.cpp
  play/clock.cpp
  play/guide.cpp
  play/hit_test.cpp
  play/log.cpp
  play/pointer.cpp
  play/session.cpp
  world/checks.cpp
)
target_link_libraries(gridbox_graph PUBLIC gridbox_common)
