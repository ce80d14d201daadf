# The one part of the core that knows every game.
gridbox_core_library(gridbox_saves backup.cpp facade.cpp records.cpp)
target_link_libraries(gridbox_saves PUBLIC gridbox_dig gridbox_graph gridbox_spill)
