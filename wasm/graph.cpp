#include "graph/facade.hpp"
#include "module.hpp"

gridbox::wasm::Reply gridbox::wasm::handle(std::string_view request) {
  static graph::Facade facade;
  return handle_with(facade, request);
}
