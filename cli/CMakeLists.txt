find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

add_executable(gridbox
  command.cpp
  console.cpp
  dig/balance.cpp
  dig/flags.cpp
  dig/hide.cpp
  graph/run.cpp
  input.cpp
  keyboard.cpp
  main.cpp
  spill/boards.cpp
  spill/calibrate.cpp
  spill/generate.cpp
  spill/play.cpp
  spill/screen.cpp
  spill/shape.cpp
  spill/solve.cpp
  spill/verify.cpp
  team.cpp
)
target_include_directories(gridbox PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(gridbox PRIVATE GRIDBOX_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridbox PRIVATE gridbox_dig gridbox_graph gridbox_spill CLI11::CLI11 fmt::fmt Threads::Threads)
set_target_properties(gridbox PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
