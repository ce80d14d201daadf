set(CMAKE_UNITY_BUILD OFF)  # The targets here are one or two files.

add_library(exports OBJECT exports.cpp no_exceptions.cpp)
target_link_libraries(exports PRIVATE gridbox_common)
target_precompile_headers(exports REUSE_FROM gridbox_core_pch)

get_property(names GLOBAL PROPERTY GRIDBOX_MODULES)
foreach(name IN LISTS names)
  gridbox_get_module(${name})
  configure_file(module.cpp.in ${name}.cpp @ONLY)
  add_executable(${name} "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE exports ${library})
  target_precompile_headers(${name} REUSE_FROM gridbox_core_pch)
  # With the stack first in memory, an overflow traps and cannot overwrite data.
  target_link_options(${name} PRIVATE
    -mexec-model=reactor "LINKER:-z,stack-size=524288,--stack-first,--strip-all,--compress-relocations")
  set_target_properties(${name} PROPERTIES
    SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()
