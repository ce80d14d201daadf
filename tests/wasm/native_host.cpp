// The module that the argument names, built natively for the tests to compare with the
// wasm one. For each line of input, it prints the reply and then the binary data in hex.

#include <iomanip>
#include <iostream>
#include <string>

#include "common/protocol.hpp"
#include "dig/facade.hpp"
#include "dig/workshop/facade.hpp"
#include "dig/workshop/lab.hpp"
#include "graph/facade.hpp"
#include "graph/level/editor_facade.hpp"
#include "spill/editor/facade.hpp"
#include "spill/facade.hpp"

namespace {

template <class Facade>
void serve() {
  Facade facade;
  for (std::string request; std::getline(std::cin, request);) {
    std::cout << gridbox::respond(facade, request) << '\n' << std::hex << std::setfill('0');
    for (const std::byte byte : facade.data()) std::cout << std::setw(2) << static_cast<int>(byte);
    std::cout << '\n';
  }
}

}  // namespace

int main(int argc, char** argv) {
  using namespace gridbox;
  const std::string_view name = argc == 2 ? argv[1] : "";
  if (name == "boards") serve<spill::EditorFacade>();
  if (name == "dig") serve<dig::Facade>();
  if (name == "editor") serve<graph::EditorFacade>();
  if (name == "graph") serve<graph::Facade>();
  if (name == "lab") serve<dig::workshop::Lab>();
  if (name == "spill") serve<spill::Facade>();
  if (name == "workshop") serve<dig::workshop::Facade>();
}
