# The solver for other programs: Gridbox::solver. Its one header is all that they see.
add_library(gridbox_solver STATIC solver.cpp)
add_library(Gridbox::solver ALIAS gridbox_solver)
target_sources(gridbox_solver PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/gridbox/solver.hpp)
target_compile_features(gridbox_solver INTERFACE cxx_std_17)
target_link_libraries(gridbox_solver PRIVATE gridbox_spill_solver)
set_target_properties(gridbox_solver PROPERTIES EXPORT_NAME solver POSITION_INDEPENDENT_CODE ON)
