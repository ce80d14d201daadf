gridbox_core_library(gridbox_common
  base64.cpp diary.cpp json.cpp message.cpp query.cpp text.cpp text_file.cpp ../host/record.cpp)

# Header-only libraries get an include folder of their own: the host's holds a C library that is
# not wasm's.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include")
function(gridbox_use_headers folder header)
  find_path(${folder}_INCLUDE_DIR ${folder}/${header}
    PATHS /usr/include /usr/local/include /opt/homebrew/include REQUIRED)
  file(CREATE_LINK "${${folder}_INCLUDE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/include/${folder}" SYMBOLIC)
endfunction()
gridbox_use_headers(boost describe.hpp)
gridbox_use_headers(nlohmann json.hpp)
gridbox_use_headers(utf8cpp utf8.h)
target_include_directories(gridbox_common SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/include")
target_compile_definitions(gridbox_common PUBLIC JSON_NO_IO JSON_NOEXCEPTION JSON_HAS_FILESYSTEM=0)
