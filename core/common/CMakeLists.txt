gridbox_core_library(gridbox_common base64.cpp json.cpp query.cpp save.cpp text.cpp text_file.cpp)

# nlohmann/json gets an include folder of its own: the host's holds a C library that is not wasm's.
find_path(NLOHMANN_INCLUDE_DIR nlohmann/json.hpp
  PATHS /usr/include /usr/local/include /opt/homebrew/include REQUIRED)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include")
file(CREATE_LINK "${NLOHMANN_INCLUDE_DIR}/nlohmann" "${PROJECT_BINARY_DIR}/include/nlohmann" SYMBOLIC)
target_include_directories(gridbox_common SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/include")
target_compile_definitions(gridbox_common PUBLIC JSON_NO_IO JSON_NOEXCEPTION JSON_HAS_FILESYSTEM=0)
