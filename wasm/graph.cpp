#include "graph/facade.hpp"
#include "module.hpp"

gridbox::wasm::Reply gridbox::wasm::handle(std::string_view request) {
  return handle_with<graph::Facade>(request);
}
