#pragma once

#include <CLI/CLI.hpp>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common/names.hpp"
#include "common/text.hpp"

/// Each subcommand has its own file, with an `add_…` function that registers it. A subcommand runs
/// as a CLI11 callback, and throws `std::runtime_error` for bad input.
namespace gridbox::cli {

inline constexpr int kSuccess = 0;
inline constexpr int kBadInput = 1;
inline constexpr int kBadUsage = 2;

void add_completion(CLI::App& app);
void add_manual(CLI::App& app);
void add_serve(CLI::App& app);
void add_dig_balance(CLI::App& dig);
void add_dig_hide(CLI::App& dig);
void add_dig_methods(CLI::App& dig);
void add_dig_simulate(CLI::App& dig);
void add_graph_generate(CLI::App& graph);
void add_graph_run(CLI::App& graph);
void add_graph_simulate(CLI::App& graph);
void add_graph_solve(CLI::App& graph);
void add_save_check(CLI::App& save);
void add_save_merge(CLI::App& save);
void add_spill_calibrate(CLI::App& spill);
void add_spill_duel(CLI::App& spill);
void add_spill_generate(CLI::App& spill);
void add_spill_play(CLI::App& spill);
void add_spill_read(CLI::App& spill);
void add_spill_solve(CLI::App& spill);
void add_spill_verify(CLI::App& spill);

/// Adds an option whose value is one of an enum's names. `target` may be an optional.
template <class Enum, std::size_t N>
CLI::Option* add_enum_option(CLI::App& command, const std::string& flag, auto& target,
                             const EnumNames<Enum, N>& names, const std::string& help) {
  const auto store = [&target, names, flag](const std::string& word) {
    const auto value = names.find(word);
    if (!value) throw CLI::ValidationError(flag + " must be " + names.choices() + ", not " + word);
    const Enum chosen = *value;
    target = chosen;
  };
  return command.add_option_function<std::string>(flag, store, help + ": " + names.choices())
      ->type_name("NAME");
}

/// Adds an option whose value is a decimal integer from `least` to `most`. `target` may be an
/// optional.
template <class Int>
void add_integer_option(CLI::App& command, const std::string& flag, auto& target, Int least,
                        Int most, const std::string& help) {
  const auto store = [&target, least, most, flag](const std::string& word) {
    const std::optional<Int> value = parse_integer<Int>(word);
    if (!value || *value < least || *value > most) {
      throw CLI::ValidationError(flag + " must be a whole number from " + std::to_string(least) +
                                 " to " + std::to_string(most) + ", not " + word);
    }
    const Int chosen = *value;
    target = chosen;
  };
  command.add_option_function<std::string>(flag, store, help)->type_name("N");
}

/// Parses a decimal number from `least` to `most`, such as 1.5 or 2e3. Anything else is bad usage,
/// and the message calls the value `name`.
[[nodiscard]] double parse_number(const std::string& name, const std::string& word, double least,
                                  double most);

/// Adds an option whose value is a decimal number from `least` to `most`. `target` may be an
/// optional.
CLI::Option* add_number_option(CLI::App& command, const std::string& flag, auto& target,
                               double least, double most, const std::string& help) {
  const auto store = [&target, least, most, flag](const std::string& word) {
    target = parse_number(flag, word, least, most);
  };
  return command.add_option_function<std::string>(flag, store, help);
}

/// Adds `--threads`, and sets its default: every core.
void add_threads(CLI::App& command, int& threads);

}  // namespace gridbox::cli
