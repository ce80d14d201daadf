// The module that the argument names, built natively for the tests to compare with the wasm one.
// Each line of input is a request in base64. It prints the reply, and then its data in base64.

#include <iostream>
#include <string>

#include "host/service.hpp"
#include "modules.hpp"

int main(int argc, char** argv) try {
  using namespace gridbox;
  for_each_module([=]<class Service>(std::string_view name, TypeTag<Service>) {
    if (argc != 2 || name != argv[1]) return;
    Service service;
    for (std::string line; std::getline(std::cin, line);) {
      const auto [text, data] =
          host::respond(service, from_base64(line).value_or(""), [](std::string_view) {});
      std::cout << text << '\n' << to_base64(data) << '\n';
    }
  });
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
