#include "dig/workshop/facade.hpp"
#include "module.hpp"

gridbox::wasm::Reply gridbox::wasm::handle(std::string_view request) {
  static dig::workshop::Facade facade;
  return handle_with(facade, request);
}
