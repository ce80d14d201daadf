# Every game and editor: the name of its module, its type, that type's header, and its library.
gridbox_game(spill spill::ColorSpill spill/spill.hpp gridbox_spill)
gridbox_game(boards spill::editor::BoardEditor spill/editor/editor.hpp gridbox_spill)
gridbox_game(dig dig::Dig dig/dig.hpp gridbox_dig)
gridbox_game(expedition dig::expedition::Expedition dig/expedition/expedition.hpp gridbox_dig)
gridbox_game(workshop dig::workshop::Workshop dig/workshop/library.hpp gridbox_dig)
gridbox_game(graph graph::GraphGame graph/graph.hpp gridbox_graph)
gridbox_game(editor graph::editor::LevelEditor graph/level/editor.hpp gridbox_graph)
