#include "graph/level/editor_facade.hpp"
#include "module.hpp"

gridbox::wasm::Reply gridbox::wasm::handle(std::string_view request) {
  static graph::EditorFacade facade;
  return handle_with(facade, request);
}
