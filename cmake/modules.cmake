# The list of what the page can call. From it come the WebAssembly modules, their TypeScript types
# and the backups' table of records.

# A module is one service (see core/host/service.hpp), so that a page loads only what it shows.
function(gridbox_module name service header library)
  set_property(GLOBAL APPEND PROPERTY GRIDBOX_MODULES ${name})
  set_property(GLOBAL PROPERTY GRIDBOX_MODULE_${name} ${service} ${header} ${library})
endfunction()

function(gridbox_game name type header library)
  gridbox_module(${name} "host::Host<${type}>" ${header} ${library})
  set_property(GLOBAL APPEND PROPERTY GRIDBOX_GAME_TYPES ${type})
  set_property(GLOBAL APPEND PROPERTY GRIDBOX_GAME_LIBRARIES ${library})
  set_property(GLOBAL APPEND_STRING PROPERTY GRIDBOX_GAME_INCLUDES "#include \"${header}\"\n")
endfunction()

# Sets `service`, `header` and `library`.
macro(gridbox_get_module name)
  get_property(module GLOBAL PROPERTY GRIDBOX_MODULE_${name})
  list(POP_FRONT module service header library)
endmacro()

# Writes games.hpp and modules.hpp, for `target` and what links to it.
function(gridbox_write_lists target)
  get_property(GAME_INCLUDES GLOBAL PROPERTY GRIDBOX_GAME_INCLUDES)
  get_property(types GLOBAL PROPERTY GRIDBOX_GAME_TYPES)
  list(JOIN types ", " GAME_TYPES)
  get_property(names GLOBAL PROPERTY GRIDBOX_MODULES)
  foreach(name IN LISTS names)
    gridbox_get_module(${name})
    string(APPEND MODULE_INCLUDES "#include \"${header}\"\n")
    string(APPEND MODULE_VISITS "  visit(\"${name}\", TypeTag<${service}>{});\n")
  endforeach()
  foreach(file games.hpp modules.hpp)
    configure_file("${PROJECT_SOURCE_DIR}/cmake/${file}.in" "${PROJECT_BINARY_DIR}/lists/${file}" @ONLY)
  endforeach()
  target_include_directories(${target} SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/lists")
endfunction()
