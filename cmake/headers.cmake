# The target gridbox_headers gives the header-only libraries. They get an include folder of their own,
# because the system's also holds a C library that is not WebAssembly's.
add_library(gridbox_headers INTERFACE)
target_include_directories(gridbox_headers SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/include")
target_compile_definitions(gridbox_headers INTERFACE JSON_NO_IO JSON_NOEXCEPTION JSON_HAS_FILESYSTEM=0)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include")

# Further arguments are folders to look in first.
function(gridbox_use_headers folder header)
  find_path(${folder}_parent ${folder}/${header} NO_CACHE REQUIRED HINTS ${ARGN}
    PATHS /usr/local/include /usr/include /opt/homebrew/include)
  file(CREATE_LINK "${${folder}_parent}/${folder}" "${PROJECT_BINARY_DIR}/include/${folder}" SYMBOLIC)
endfunction()

# scripts/setup.sh unpacks Boost into build/boost where the system's is missing or too old.
gridbox_use_headers(boost describe.hpp "${PROJECT_SOURCE_DIR}/build/boost/include")
gridbox_use_headers(nlohmann json.hpp)
gridbox_use_headers(utf8cpp utf8.h)
