find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib)
include(GNUInstallDirs)

find_package(GIF 5.1 REQUIRED)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET libexif libjpeg libpng libwebpdemux)
add_library(gridbox_decoder STATIC
  spill/codecs/gif.cpp
  spill/codecs/jpeg.cpp
  spill/codecs/orientation.cpp
  spill/codecs/png.cpp
  spill/codecs/webp.cpp
  spill/image_decoder.cpp
)
target_include_directories(gridbox_decoder PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(gridbox_decoder PUBLIC gridbox_spill_screenshot PRIVATE GIF::GIF PkgConfig::CODECS)
if(GRIDBOX_FUZZ)
  target_compile_options(gridbox_decoder PRIVATE -fsanitize=fuzzer-no-link)
endif()

add_subdirectory(english)

# This is a library of its own so that the tests can link it.
add_library(gridbox_cgroup STATIC cgroup.cpp)
target_include_directories(gridbox_cgroup PUBLIC "${PROJECT_SOURCE_DIR}")

# This is a library so that the C++ tests can give it every kind of doubt.
add_library(gridbox_reading_report STATIC spill/reading_report.cpp)
target_include_directories(gridbox_reading_report PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(gridbox_reading_report PUBLIC gridbox_common gridbox_spill_screenshot PRIVATE fmt::fmt)

add_executable(gridbox
  command.cpp
  completion.cpp
  console.cpp
  dig/balance.cpp
  dig/flags.cpp
  dig/hide.cpp
  dig/simulate.cpp
  graph/generate.cpp
  graph/run.cpp
  graph/simulate.cpp
  graph/solve.cpp
  input.cpp
  keyboard.cpp
  machine.cpp
  main.cpp
  manual.cpp
  command_list.cpp
  save/check.cpp
  save/merge.cpp
  serve.cpp
  spill/boards.cpp
  spill/calibrate.cpp
  spill/duel.cpp
  spill/generate.cpp
  spill/picture.cpp
  spill/play.cpp
  spill/read.cpp
  spill/renderer.cpp
  spill/deal_options.cpp
  spill/size_option.cpp
  spill/solve.cpp
  spill/verify.cpp
  thread_pool.cpp
)
target_include_directories(gridbox PRIVATE "${PROJECT_SOURCE_DIR}")
file(RELATIVE_PATH data_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}")
target_compile_definitions(gridbox PRIVATE
  GRIDBOX_VERSION="${PROJECT_VERSION}"
  GRIDBOX_SITE="${CMAKE_INSTALL_FULL_DATADIR}/gridbox/site"
  GRIDBOX_SITE_FROM_PROGRAM="${data_from_program}/gridbox/site")
target_link_libraries(gridbox PRIVATE gridbox_cgroup gridbox_decoder gridbox_english gridbox_reading_report gridbox_saves CLI11::CLI11 fmt::fmt PkgConfig::HTTPLIB Threads::Threads)
set_target_properties(gridbox PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
