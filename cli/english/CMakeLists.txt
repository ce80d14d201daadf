# The English catalogue, compiled in. It is a library so that the C++ tests can read phrases too.
file(GLOB parts CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/locales/en/*.json")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parts})
foreach(file IN LISTS parts)
  file(READ "${file}" text)
  string(APPEND CATALOGUE_PARTS "R\"json(${text})json\",\n")
endforeach()
configure_file(catalogue.cpp.in catalogue.cpp @ONLY)

pkg_check_modules(ICU REQUIRED IMPORTED_TARGET icu-i18n icu-uc)
add_library(gridbox_english STATIC english.cpp "${CMAKE_CURRENT_BINARY_DIR}/catalogue.cpp")
set_target_properties(gridbox_english PROPERTIES UNITY_BUILD OFF)  # A new message rebuilds little.
target_compile_options(gridbox_english PRIVATE -Wno-overlength-strings)
target_include_directories(gridbox_english PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(gridbox_english PUBLIC gridbox_common PRIVATE PkgConfig::ICU)
