# The one part of the core that knows every game.
gridbox_core_library(gridbox_saves
  backup.cpp home.cpp merge.cpp progress_link.cpp progress_page.cpp records.cpp service.cpp
  today.cpp)
get_property(libraries GLOBAL PROPERTY GRIDBOX_GAME_LIBRARIES)
target_link_libraries(gridbox_saves PUBLIC ${libraries})
