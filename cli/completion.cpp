#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>

#include "cli/command.hpp"
#include "cli/command_list.hpp"
#include "cli/console.hpp"

namespace gridbox::cli {
namespace {

/// The template of one shell's completion script. Where the script has no words to offer, it
/// completes file names.
struct CompletionTemplate {
  std::string_view head;
  /// A format string that takes a command, the previous word and the completions.
  std::string_view row;
  std::string_view tail;
};

constexpr CompletionTemplate kBash{.head = R"sh(_gridbox() {
  local now=${COMP_WORDS[COMP_CWORD]} offer=
  case "gridbox ${COMP_WORDS[*]:1:COMP_CWORD-1} |${COMP_WORDS[COMP_CWORD-1]}" in)sh",
                                   .row = R"(    "{} "*"|"{}) offer="{}" ;;)",
                                   .tail = R"sh(  esac
  [[ $offer == -* && $now != -* ]] || mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$now")
}
complete -o default -F _gridbox gridbox)sh"};

constexpr CompletionTemplate kZsh{.head = R"sh(#compdef gridbox
local offer=
case "gridbox ${words[2,CURRENT-1]} |${words[CURRENT-1]}" in)sh",
                                  .row = R"(  "{} "*"|"{}) offer="{}" ;;)",
                                  .tail = R"sh(esac
if [[ $offer == -* && $PREFIX != -* ]]; then _files; else compadd -- ${=offer}; fi)sh"};

constexpr CompletionTemplate kFish{.head = R"sh(function __gridbox_offer
  set -l typed (commandline -opc)
  set -l offer
  switch (string join ' ' -- gridbox $typed[2..] "|$typed[-1]"))sh",
                                   .row = "    case \"{} *|{}\"\n      set offer {}",
                                   .tail = R"sh(  end
  if string match -q -- '-*' $offer[1]; and not string match -q -- '-*' (commandline -ct)
    __fish_complete_path (commandline -ct)
  else
    printf '%s\n' $offer
  end
end
complete -c gridbox -f -a '(__gridbox_offer)')sh"};

/// Returns an enum option's values, which `add_enum_option` lists at the end of the option's help.
std::string choices_of(const CLI::Option& option) {
  const std::string& help = option.get_description();
  if (option.get_type_name() != "NAME" || !help.contains("): ")) return "";
  std::vector<std::string_view> names =
      split_at_any(std::string_view(help).substr(help.rfind(": ") + 2), ", ");
  std::erase(names, "or");
  return fmt::format("{}", fmt::join(names, " "));
}

/// Returns the words that can follow a command: its subcommands and its options.
std::string completions_of(const CLI::App& command) {
  std::vector<std::string> words;
  for (const CLI::App* const inner : command.get_subcommands({})) {
    if (!inner->get_group().empty()) words.push_back(inner->get_name());
  }
  if (command.get_name() == "completion") words = {"bash", "fish", "zsh"};
  for (const CLI::Option* const option : command.get_options()) {
    for (const std::string& name : option->get_lnames()) words.push_back("--" + name);
  }
  return fmt::format("{}", fmt::join(words, " "));
}

void print_completion(const CLI::App& app, const CompletionTemplate& shell) {
  print_result(shell.head);
  std::vector<CommandEntry> commands = list_commands(app);
  // The first matching row wins, so a group must follow its commands.
  std::ranges::reverse(commands);
  for (const auto& [path, command] : commands) {
    for (const CLI::Option* const option : command->get_options()) {
      const std::string choices = choices_of(*option);
      if (!choices.empty()) {
        print_result(fmt::format(fmt::runtime(shell.row), path, option->get_name(), choices));
      }
    }
    print_result(fmt::format(fmt::runtime(shell.row), path, "*", completions_of(*command)));
  }
  print_result(shell.tail);
}

}  // namespace

void add_completion(CLI::App& app) {
  const auto name = std::make_shared<std::string>();
  CLI::App& command =
      *app.add_subcommand("completion", "Print a script that completes these commands in a shell");
  command.add_option("SHELL", *name, "bash, fish or zsh")->type_name("")->required();
  command.footer(R"(Examples:
  source <(gridbox completion bash)

An installed Gridbox has these in place already.)");
  command.callback([&app, name] {
    const std::map<std::string, CompletionTemplate> shells{
        {"bash", kBash}, {"fish", kFish}, {"zsh", kZsh}};
    if (!shells.contains(*name)) {
      throw CLI::ValidationError("SHELL must be bash, fish or zsh, not " + *name);
    }
    print_completion(app, shells.at(*name));
  });
}

}  // namespace gridbox::cli
