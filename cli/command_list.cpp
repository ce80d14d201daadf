#include "cli/command_list.hpp"

namespace gridbox::cli {

std::vector<CommandEntry> list_commands(const CLI::App& app) {
  const auto is_listed = [](const CLI::App* command) { return !command->get_group().empty(); };
  std::vector<CommandEntry> commands{{.path = app.get_name(), .command = &app}};
  for (const CLI::App* const group : app.get_subcommands(is_listed)) {
    const std::string path = app.get_name() + " " + group->get_name();
    commands.push_back({.path = path, .command = group});
    for (const CLI::App* const command : group->get_subcommands(is_listed)) {
      commands.push_back({.path = path + " " + command->get_name(), .command = command});
    }
  }
  return commands;
}

}  // namespace gridbox::cli
