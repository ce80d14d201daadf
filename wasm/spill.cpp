#include "module.hpp"
#include "spill/facade.hpp"

gridbox::wasm::Reply gridbox::wasm::handle(std::string_view request) {
  static spill::Facade facade;
  return handle_with(facade, request);
}
