# Each folder includes only those before it in this list: world, flow, simulation, level, planner,
# controls, session, scene, classic, campaign, frontier, editor, migrations, app.

# Sets `variable` to the source files that match the patterns.
function(graph_sources variable)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# HOT sources run for every struct on every tick, save or frame, so they are always optimised.
graph_sources(sources simulation/*.cpp level/*.cpp)
graph_sources(hot world/*.cpp flow/*.cpp)
gridbox_core_library(gridbox_graph_rules ${sources} HOT ${hot})
target_link_libraries(gridbox_graph_rules PUBLIC gridbox_common)

graph_sources(hot planner/*.cpp)
gridbox_core_library(gridbox_graph_planner HOT ${hot})
target_link_libraries(gridbox_graph_planner PUBLIC gridbox_graph_rules)

# The campaign consists of the files in levels/, in the order of their numbers.
file(GLOB level_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/levels/*.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${level_files})
foreach(file IN LISTS level_files)
  cmake_path(GET file STEM name)
  string(REGEX REPLACE "^[0-9]+-" "" id "${name}")
  file(READ "${file}" text)
  string(APPEND CAMPAIGN_LEVELS "CampaignLevel{.id = \"${id}\", .file = R\"level(${text})level\"},\n")
endforeach()
configure_file(campaign/levels.cpp.in levels.cpp @ONLY)

graph_sources(sources controls/*.cpp session/*.cpp classic/*.cpp campaign/*.cpp frontier/*.cpp
  editor/*.cpp migrations/*.cpp app/*.cpp)
graph_sources(hot scene/*.cpp)
gridbox_core_library(gridbox_graph "${CMAKE_CURRENT_BINARY_DIR}/levels.cpp" ${sources} HOT ${hot})
target_link_libraries(gridbox_graph PUBLIC gridbox_graph_planner)
