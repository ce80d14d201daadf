#include "dig/workshop/lab.hpp"
#include "module.hpp"

gridbox::wasm::Reply gridbox::wasm::handle(std::string_view request) {
  static dig::workshop::Lab lab;
  return handle_with(lab, request);
}
