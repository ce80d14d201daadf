find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(screenshots STATIC pictures/screenshot.cpp)
target_include_directories(screenshots PUBLIC pictures)
target_link_libraries(screenshots PUBLIC gridbox_decoder gridbox_spill_solver)
add_executable(pictures_bench EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/bench/pictures_bench.cpp")
target_link_libraries(pictures_bench PRIVATE screenshots gridbox_common)

add_executable(core_tests
  core/common/base64_test.cpp
  core/common/json_test.cpp
  core/common/text_file_test.cpp
  core/dig/analyst_test.cpp
  core/dig/balance_test.cpp
  core/dig/coach_test.cpp
  core/dig/custom_test.cpp
  core/dig/expedition_test.cpp
  core/dig/figure_test.cpp
  core/dig/hide_test.cpp
  core/dig/modes_test.cpp
  core/dig/round_test.cpp
  core/dig/session_test.cpp
  core/dig/site_test.cpp
  core/dig/workshop_test.cpp
  core/graph/campaign_test.cpp
  core/graph/classic_test.cpp
  core/graph/coach_test.cpp
  core/graph/flow_test.cpp
  core/graph/frontier_test.cpp
  core/graph/handling_test.cpp
  core/graph/ideas_test.cpp
  core/graph/kinds_test.cpp
  core/graph/level_test.cpp
  core/graph/planner_test.cpp
  core/graph/properties_test.cpp
  core/graph/rules_test.cpp
  core/graph/save_test.cpp
  core/graph/scene_test.cpp
  core/graph/script_test.cpp
  core/graph/session_test.cpp
  core/graph/tools_test.cpp
  core/host/host_test.cpp
  core/host/versions_test.cpp
  core/library_test.cpp
  core/spill/balance_test.cpp
  core/spill/coach_test.cpp
  core/spill/editor_test.cpp
  core/spill/formats_test.cpp
  core/spill/game_test.cpp
  core/spill/lesson_test.cpp
  core/spill/pasted_test.cpp
  core/spill/picture_test.cpp
  core/spill/progress_test.cpp
  core/spill/rules_test.cpp
  core/spill/session_test.cpp
  core/spill/solver_test.cpp
  core/today_test.cpp
)
target_compile_options(core_tests PRIVATE $<$<CONFIG:Release>:-O1>)  # Building is the slow part.
set_target_properties(core_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
target_include_directories(core_tests PRIVATE core "${PROJECT_SOURCE_DIR}/bench")
target_compile_definitions(core_tests PRIVATE GRIDBOX_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_link_libraries(core_tests PRIVATE screenshots gridbox_saves Gridbox::solver GTest::gmock GTest::gtest_main rapidcheck)

include(GoogleTest)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)

add_executable(native_host wasm/native_host.cpp)
target_link_libraries(native_host PRIVATE gridbox_saves)
target_compile_options(native_host PRIVATE -O0)  # The games are optimised in their libraries.
