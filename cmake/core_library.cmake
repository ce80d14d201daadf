# How the core's libraries are compiled. Parsing the standard library and nlohmann/json takes about
# three seconds for each unit, so they are parsed once, into a precompiled header.

# Hot code is optimised for speed even where the rest is built small, or for debugging.
set(hot_options $<IF:$<CONFIG:Debug>,-O1,-O3>)

function(gridbox_use_core_settings target)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core>")
  target_compile_options(${target} PRIVATE -fno-exceptions)
endfunction()

# Adds a target that only holds a precompiled header, for others to REUSE_FROM. They must have the
# same flags. Further arguments are more headers.
function(gridbox_precompiled_header target)
  add_library(${target} OBJECT "${PROJECT_SOURCE_DIR}/cmake/empty.cpp")
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  target_link_libraries(${target} PUBLIC gridbox_headers)
  # Without this, clang rejects a precompiled header that came from ccache.
  target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <charconv> <cmath> <expected> <functional> <map> <memory> <optional> <ranges>
    <set> <span> <string> <variant> <vector> <boost/describe.hpp> <boost/mp11.hpp> <nlohmann/json.hpp>
    ${ARGN})
endfunction()

function(gridbox_core_target target type precompiled_header)
  add_library(${target} ${type} ${ARGN})
  gridbox_use_core_settings(${target})
  target_link_libraries(${target} PUBLIC gridbox_headers)
  target_precompile_headers(${target} REUSE_FROM ${precompiled_header})
endfunction()

# Usage: gridbox_core_library(NAME [SOURCE...] [HOT SOURCE...])
function(gridbox_core_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" HOT)
  set(sources ${arg_UNPARSED_ARGUMENTS})
  if(CMAKE_BUILD_TYPE STREQUAL "Release")  # All of it is optimised for speed, so it is one unit.
    list(APPEND sources ${arg_HOT})
  elseif(arg_HOT)
    gridbox_core_target(${name}_hot OBJECT gridbox_hot_pch ${arg_HOT})
    target_compile_options(${name}_hot PRIVATE ${hot_options})
    list(APPEND sources $<TARGET_OBJECTS:${name}_hot>)
  endif()
  gridbox_core_target(${name} STATIC gridbox_core_pch ${sources})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)

  # The linker keeps the first copy of an inline function, and link options come before a program's
  # own objects. So this makes hot code call optimised copies, which nearly halves the tests' time.
  if(arg_HOT AND CMAKE_BUILD_TYPE STREQUAL "Debug")
    target_link_options(${name} INTERFACE $<TARGET_OBJECTS:${name}_hot>)
  endif()
endfunction()
