# A new hide method is one file in hide/methods/: this finds it, and lists it in the registry.
file(GLOB methods CONFIGURE_DEPENDS hide/methods/*.cpp)
foreach(file IN LISTS methods)
  cmake_path(GET file STEM method)
  string(APPEND METHOD_DECLARATIONS "HideMethod ${method}();\n")
  string(APPEND METHOD_CALLS "${method}(), ")
endforeach()
configure_file(hide/registry.hpp.in include/dig/hide/registry.hpp @ONLY)
include_directories(SYSTEM "${CMAKE_CURRENT_BINARY_DIR}/include")

# The rules and the balance report need no JSON. Their tests play many rounds.
if(CMAKE_BUILD_TYPE STREQUAL "Debug")
  set(hot_in_tests HOT)
endif()
gridbox_core_library(gridbox_dig_rules ${hot_in_tests}
  ${methods}
  land.cpp
  balance/inequality.cpp
  balance/plan.cpp
  balance/report.cpp
  balance/survey.cpp
  hide/figure.cpp
  hide/kit.cpp
  hide/method.cpp
  modes/motherlode.cpp
  modes/normal.cpp
  modes/prospector.cpp
  round/round.cpp
  round/sight.cpp
  round/stack.cpp
)
target_link_libraries(gridbox_dig_rules PUBLIC gridbox_common)

# Nor do the analyst and the sites that it deals, which are built for speed.
gridbox_core_library(gridbox_dig_analyst HOT
  coach.cpp
  analyst/analysis.cpp
  analyst/analyst.cpp
  analyst/atlas.cpp
  analyst/belief.cpp
  analyst/hint.cpp
  analyst/hunt.cpp
  analyst/outlook.cpp
  analyst/veins.cpp
  expedition/counsel.cpp
  expedition/players.cpp
  expedition/route.cpp
  expedition/run.cpp
  round/position.cpp
  site/hazard.cpp
  site/plot.cpp
  site/site.cpp
)
target_link_libraries(gridbox_dig_analyst PUBLIC gridbox_dig_rules)

gridbox_core_library(gridbox_dig
  dig.cpp
  json.cpp
  view.cpp
  expedition/career.cpp
  expedition/events.cpp
  expedition/expedition.cpp
  expedition/simulator.cpp
  expedition/view.cpp
  site/json.cpp
  site/view.cpp
  workshop/exchange.cpp
  workshop/judge.cpp
  workshop/library.cpp
  workshop/script.cpp
)
target_link_libraries(gridbox_dig PUBLIC gridbox_dig_analyst)

# Modes that scripts add.
gridbox_core_library(gridbox_dig_custom
  custom/dealer.cpp
  custom/design.cpp
  custom/dialogue.cpp
  custom/effect.cpp
  custom/ground.cpp
  custom/lab.cpp
  custom/match.cpp
  custom/shelf.cpp
  custom/study.cpp
  custom/tools.cpp
  HOT  # A report plays thousands of rounds.
  custom/learner.cpp
  custom/player.cpp
  custom/view.cpp
)
target_link_libraries(gridbox_dig_custom PUBLIC gridbox_dig)
