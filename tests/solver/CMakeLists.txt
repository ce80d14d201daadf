# The solver's tests that need no other part of the core, so that the threads and neon presets can
# build them quickly. GoogleTest is compiled here for those, with their sanitizer or processor.
find_package(Threads REQUIRED)
add_executable(solver_tests pinned_test.cpp "${PROJECT_SOURCE_DIR}/cli/thread_pool.cpp")
target_include_directories(solver_tests PRIVATE "${PROJECT_SOURCE_DIR}" ../core)
target_link_libraries(solver_tests PRIVATE gridbox_spill_solver Threads::Threads)
target_compile_options(solver_tests PRIVATE $<$<CONFIG:Release>:-O1>)

if(GRIDBOX_SOLVER_ONLY)
  find_path(GOOGLETEST_SOURCE src/gtest-all.cc PATHS /usr/src/googletest/googletest REQUIRED)
  add_library(googletest OBJECT "${GOOGLETEST_SOURCE}/src/gtest-all.cc" "${GOOGLETEST_SOURCE}/src/gtest_main.cc")
  target_include_directories(googletest SYSTEM PUBLIC "${GOOGLETEST_SOURCE}/include" PRIVATE "${GOOGLETEST_SOURCE}")
  target_compile_options(googletest PRIVATE -O0 -w)
  target_sources(solver_tests PRIVATE ../core/spill/solver_test.cpp)
  target_link_libraries(solver_tests PRIVATE googletest)
else()
  find_package(GTest REQUIRED)
  target_link_libraries(solver_tests PRIVATE GTest::gtest_main)
endif()

include(GoogleTest)
gtest_discover_tests(solver_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
  PROPERTIES LABELS spill)
