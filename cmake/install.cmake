# What `cmake --install` and CPack deliver.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Gridbox")
install(TARGETS gridbox_solver gridbox_spill_solver EXPORT Gridbox FILE_SET HEADERS)
install(EXPORT Gridbox NAMESPACE Gridbox:: FILE GridboxConfig.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(GridboxConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/GridboxConfigVersion.cmake" DESTINATION "${package_folder}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/gridbox" RENAME copyright)
if(GRIDBOX_SOLVER_ONLY)
  return()
endif()

install(TARGETS gridbox)

# All that is installed, and none of the tests. ./play builds this.
add_custom_target(program)
add_dependencies(program gridbox gridbox_solver)

# CLI11 is compiled into the program. The site's licences.txt covers the core's libraries.
install(FILES /usr/share/doc/libcli11-dev/copyright DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/gridbox"
  RENAME copyright.CLI11 OPTIONAL)

# The program writes these from its own options, so they cannot fall behind.
function(gridbox_install_output name folder)
  set(file "${PROJECT_BINARY_DIR}/generated/${name}")
  add_custom_command(OUTPUT "${file}" COMMAND gridbox ${ARGN} > "${file}" DEPENDS gridbox)
  add_custom_target(generated_${name} ALL DEPENDS "${file}")
  add_dependencies(program generated_${name})
  install(FILES "${file}" DESTINATION "${folder}")
endfunction()

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/generated")
gridbox_install_output(gridbox.1 "${CMAKE_INSTALL_MANDIR}/man1" manual)
gridbox_install_output(gridbox "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" completion bash)
gridbox_install_output(_gridbox "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions" completion zsh)
gridbox_install_output(gridbox.fish "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d" completion fish)

# The site needs another toolchain, so `./play` or `scripts/package` builds it beforehand.
set(site "${PROJECT_SOURCE_DIR}/build/site")
install(CODE "
  if(NOT EXISTS \"${site}/index.html\")
    message(WARNING \"The site is not built, so gridbox serve will have none. Run scripts/package first.\")
  endif()")
install(DIRECTORY "${site}/" DESTINATION "${CMAKE_INSTALL_DATADIR}/gridbox/site" OPTIONAL
  PATTERN "*.gz" EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gridbox)
set(CPACK_PACKAGE_CONTACT "The Gridbox project")
set(CPACK_PACKAGE_DESCRIPTION "Color Spill, Dig and GraphGame, to play in a browser through gridbox serve,
with their command-line tools and the solver as a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
