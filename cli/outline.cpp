#include "cli/outline.hpp"

namespace gridbox::cli {

std::vector<Outline> outline_of(const CLI::App& app) {
  const auto is_listed = [](const CLI::App* command) { return !command->get_group().empty(); };
  std::vector<Outline> outline{{.path = app.get_name(), .command = &app}};
  for (const CLI::App* const group : app.get_subcommands(is_listed)) {
    const std::string path = app.get_name() + " " + group->get_name();
    outline.push_back({.path = path, .command = group});
    for (const CLI::App* const command : group->get_subcommands(is_listed)) {
      outline.push_back({.path = path + " " + command->get_name(), .command = command});
    }
  }
  return outline;
}

}  // namespace gridbox::cli
