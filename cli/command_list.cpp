#include "cli/command_list.hpp"

namespace gridbox::cli {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): commands are at most three levels deep.
void append_commands(const CLI::App& command, const std::string& path,
                     std::vector<CommandEntry>& commands) {
  commands.push_back({.path = path, .command = &command});
  const auto is_listed = [](const CLI::App* inner) { return !inner->get_group().empty(); };
  for (const CLI::App* const inner : command.get_subcommands(is_listed)) {
    append_commands(*inner, path + " " + inner->get_name(), commands);
  }
}

}  // namespace

std::vector<CommandEntry> list_commands(const CLI::App& app) {
  std::vector<CommandEntry> commands;
  append_commands(app, app.get_name(), commands);
  return commands;
}

}  // namespace gridbox::cli
