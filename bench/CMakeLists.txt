# Built only when a benchmark asks for it.
add_executable(graph_bench EXCLUDE_FROM_ALL graph_bench.cpp)
target_link_libraries(graph_bench PRIVATE gridbox_graph)
