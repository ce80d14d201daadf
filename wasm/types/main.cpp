// Writes each module's TypeScript types into the folder that the argument names.

#include <filesystem>
#include <fstream>
#include <iostream>

#include "modules.hpp"
#include "typescript.hpp"

int main(int argc, char** argv) try {
  using namespace gridbox;
  const std::filesystem::path folder = argc == 2 ? argv[1] : ".";
  std::filesystem::create_directories(folder);
  for_each_module([&folder]<class Service>(const std::string& name, TypeTag<Service>) {
    std::ofstream file(folder / (name + ".ts"));
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << TypeScriptWriter().module_of<Service>() << std::flush;
  });
} catch (const std::exception& error) {
  std::cerr << "write_types: " << error.what() << '\n';
  return 1;
}
