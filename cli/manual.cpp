#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/command_list.hpp"
#include "cli/console.hpp"

namespace gridbox::cli {
namespace {

/// Escapes text for roff, the man page format.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    if (c == '\\') {
      escaped += "\\e";
    } else if (c == '-') {
      escaped += "\\-";
    } else {
      escaped += c == '\n' ? "\n\\&" : std::string(1, c);
    }
  }
  return escaped;
}

/// Prints a command's help footer. Its indented lines are examples, which roff must not re-wrap.
void print_footer(const CLI::App& command) {
  const std::string footer = command.get_footer();
  print_result(".PP");
  for (const std::string_view line : split(footer, '\n')) {
    if (line.empty()) {
      print_result(".PP");
    } else {
      print_result(line.starts_with(' ') ? ".EX\n" + roff(line) + "\n.EE" : roff(line));
    }
  }
}

void print_command(const CommandEntry& entry) {
  print_result(fmt::format(".SS \"{}\"\n{}.", entry.path, roff(entry.command->get_description())));
  for (const CLI::Option* const option : entry.command->get_options()) {
    if (option == entry.command->get_help_ptr()) continue;
    const bool takes_value = option->nonpositional() && option->get_items_expected_max() > 0;
    const std::string value = takes_value ? " " + roff(option->get_type_name()) : "";
    print_result(fmt::format(".TP\n\\fB{}\\fR{}\n{}", roff(option->get_name()), value,
                             roff(option->get_description())));
  }
  print_footer(*entry.command);
}

void print_manual(const CLI::App& app) {
  print_result(R"(.\" -*- coding: UTF-8 -*-
.TH GRIDBOX 1 "" "gridbox )" GRIDBOX_VERSION R"(" "User Commands"
.SH NAME
gridbox \- three grid games, and an exact Flood\-It solver
.SH SYNOPSIS
.B gridbox
.I COMMAND
.RI [ OPTION ]...
.SH DESCRIPTION
Results go to standard output, and messages to standard error.
A FILE of \- is standard input.
Colour appears only on a terminal, and NO_COLOR turns it off.
Each command takes
.BR \-\-help .)");
  print_footer(app);
  print_result(".SH COMMANDS");
  for (const CommandEntry& entry : list_commands(app)) {
    if (entry.command->get_subcommands({}).empty()) print_command(entry);
  }
}

}  // namespace

/// Adds the command that the build uses to generate the man page. It is hidden from `--help`.
void add_manual(CLI::App& app) {
  app.add_subcommand("manual", "Print the man page")->group("")->callback([&app] {
    print_manual(app);
  });
}

}  // namespace gridbox::cli
