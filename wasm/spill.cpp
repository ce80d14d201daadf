#include "module.hpp"
#include "spill/facade.hpp"

gridbox::wasm::Reply gridbox::wasm::handle(std::string_view request) {
  return handle_with<spill::Facade>(request);
}
