#include "module.hpp"
#include "saves/facade.hpp"

gridbox::wasm::Reply gridbox::wasm::handle(std::string_view request) {
  static saves::Facade facade;
  return handle_with(facade, request);
}
