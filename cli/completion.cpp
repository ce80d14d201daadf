#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/outline.hpp"

namespace gridbox::cli {
namespace {

/// How one shell is told what may follow the words typed so far. Where nothing is listed, it
/// completes the names of files.
struct Shell {
  std::string_view head;
  std::string_view row;  ///< Takes the command's path, the word before, and the words on offer.
  std::string_view tail;
};

constexpr Shell kBash{.head = R"sh(_gridbox() {
  local now=${COMP_WORDS[COMP_CWORD]} offer=
  case "gridbox ${COMP_WORDS[*]:1:COMP_CWORD-1} |${COMP_WORDS[COMP_CWORD-1]}" in)sh",
                      .row = R"(    "{} "*"|"{}) offer="{}" ;;)",
                      .tail = R"sh(  esac
  [[ $offer == -* && $now != -* ]] || mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$now")
}
complete -o default -F _gridbox gridbox)sh"};

constexpr Shell kZsh{.head = R"sh(#compdef gridbox
local offer=
case "gridbox ${words[2,CURRENT-1]} |${words[CURRENT-1]}" in)sh",
                     .row = R"(  "{} "*"|"{}) offer="{}" ;;)",
                     .tail = R"sh(esac
if [[ $offer == -* && $PREFIX != -* ]]; then _files; else compadd -- ${=offer}; fi)sh"};

constexpr Shell kFish{.head = R"sh(function __gridbox_offer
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

/// The names that `add_choice` lists at the end of an option's help.
std::string choices_of(const CLI::Option& option) {
  const std::string& help = option.get_description();
  if (option.get_type_name() != "NAME" || !help.contains("): ")) return "";
  std::vector<std::string_view> names =
      split_at_any(std::string_view(help).substr(help.rfind(": ") + 2), ", ");
  std::erase(names, "or");
  return fmt::format("{}", fmt::join(names, " "));
}

/// A group offers its commands, and a command its options.
std::string offer_of(const CLI::App& command) {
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

void print_completion(const CLI::App& app, const Shell& shell) {
  print_result(shell.head);
  std::vector<Outline> outline = outline_of(app);
  std::ranges::reverse(
      outline);  // The first row that fits counts, so a group comes after its commands.
  for (const auto& [path, command] : outline) {
    for (const CLI::Option* const option : command->get_options()) {
      const std::string choices = choices_of(*option);
      if (!choices.empty()) {
        print_result(fmt::format(fmt::runtime(shell.row), path, option->get_name(), choices));
      }
    }
    print_result(fmt::format(fmt::runtime(shell.row), path, "*", offer_of(*command)));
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
    const std::map<std::string, Shell> shells{{"bash", kBash}, {"fish", kFish}, {"zsh", kZsh}};
    if (!shells.contains(*name)) {
      throw CLI::ValidationError("SHELL must be bash, fish or zsh, not " + *name);
    }
    print_completion(app, shells.at(*name));
  });
}

}  // namespace gridbox::cli
