// The module of the game that the argument names, built natively for the tests to compare with the
// wasm one. For each line of input, it prints the reply and then the binary data in hex.

#include <iomanip>
#include <iostream>
#include <string>

#include "common/protocol.hpp"
#include "graph/facade.hpp"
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
  if (argc == 2 && std::string(argv[1]) == "graph") {
    serve<gridbox::graph::Facade>();
  } else {
    serve<gridbox::spill::Facade>();
  }
}
