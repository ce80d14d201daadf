# Built only when a benchmark asks for them.
add_executable(graph_bench EXCLUDE_FROM_ALL graph_bench.cpp)
target_link_libraries(graph_bench PRIVATE gridbox_graph)
add_executable(dig_bench EXCLUDE_FROM_ALL dig_bench.cpp)
target_link_libraries(dig_bench PRIVATE gridbox_dig_rules)
add_executable(expedition_bench EXCLUDE_FROM_ALL expedition_bench.cpp)
target_link_libraries(expedition_bench PRIVATE gridbox_dig_analyst)
