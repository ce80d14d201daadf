#include "module.hpp"
#include "spill/editor/facade.hpp"

gridbox::wasm::Reply gridbox::wasm::handle(std::string_view request) {
  static spill::EditorFacade facade;
  return handle_with(facade, request);
}
