cmake_minimum_required(VERSION 3.25)
project(Gridbox VERSION 0.1.0 LANGUAGES CXX)

option(GRIDBOX_TESTS "Build the C++ tests" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)

# No fused multiply-add: results must be the same bytes on every host.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)

add_subdirectory(core)
add_subdirectory(bench)

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  add_subdirectory(wasm)
  return()
endif()

add_subdirectory(cli)
if(GRIDBOX_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
