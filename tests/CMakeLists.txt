find_package(GTest REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(rapidcheck REQUIRED)
pkg_check_modules(TURBOJPEG REQUIRED IMPORTED_TARGET libturbojpeg)
include(GoogleTest)

# These get the CTest label "slow". They run long simulations and searches, along paths that other
# tests also take, so `./test quick` and the sanitizers skip them.
set(slow_tests
  Calibrated.*
  DailyPins.*
  Dig/Agreement.*
  Generator.*
  GraphCoach.*InEveryLevel
  LevelChallenge.EveryBuiltInLevel*
  Levels.*Planner*
  Levels.WithoutItsIdea*
  Normal.ALevelTakes*
  Planner.*AnyTwoPieces
  Prospector.EachUpgrade*
  Prospector.Reading*
  PuzzleRatings.*
  Screenshots.ABoardThatIsWon*
  Screenshots.NearlyAllStyles*
  *SkillPays.*
  SloppyFinger.*InEveryLevel
)
list(JOIN slow_tests ":" slow_filter)

# The tests' own code is not optimised, since compiling it would take longer than running it.
gridbox_precompiled_header(gridbox_tests_pch <fstream> <sstream> <gmock/gmock.h>)
target_compile_options(gridbox_tests_pch PRIVATE -O0)
target_link_libraries(gridbox_tests_pch PUBLIC GTest::gmock)

# Adds the program PART_tests from the files in core/PART. Its tests get the CTest label PART.
# Further arguments are the libraries that it tests.
function(gridbox_test_program part)
  set(program ${part}_tests)
  file(GLOB sources CONFIGURE_DEPENDS core/${part}/*_test.cpp)
  add_executable(${program} ${sources})
  target_compile_options(${program} PRIVATE -O0)
  target_precompile_headers(${program} REUSE_FROM gridbox_tests_pch)
  target_include_directories(${program} PRIVATE core "${PROJECT_SOURCE_DIR}/bench")
  target_compile_definitions(${program} PRIVATE GRIDBOX_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
  target_link_libraries(${program} PRIVATE ${ARGN} gridbox_english GTest::gmock GTest::gtest_main)

  set(options DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
  gtest_discover_tests(${program} TEST_FILTER "-${slow_filter}" ${options} LABELS ${part})
  gtest_discover_tests(${program} TEST_FILTER "${slow_filter}" ${options} LABELS slow COST 10)
endfunction()

# This takes the longest to compile, so it comes first.
add_executable(native_host wasm/native_host.cpp)
target_compile_options(native_host PRIVATE -O0)
target_precompile_headers(native_host REUSE_FROM gridbox_tests_pch)
target_link_libraries(native_host PRIVATE gridbox_saves GTest::gmock)

add_library(screenshots STATIC pictures/scene.cpp pictures/screenshot.cpp)
target_include_directories(screenshots PUBLIC pictures)
target_link_libraries(screenshots PUBLIC gridbox_decoder gridbox_english gridbox_spill_solver PkgConfig::TURBOJPEG)
target_compile_options(screenshots PRIVATE ${hot_options})

gridbox_test_program(spill gridbox_spill gridbox_reading_report Gridbox::solver screenshots rapidcheck)
gridbox_test_program(dig gridbox_dig_scripting)
gridbox_test_program(graph gridbox_graph)
gridbox_test_program(shell gridbox_cgroup gridbox_saves)

add_executable(pictures_bench "${PROJECT_SOURCE_DIR}/bench/pictures_bench.cpp")
target_link_libraries(pictures_bench PRIVATE screenshots gridbox_common)
