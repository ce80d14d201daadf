#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "dig/hide/method.hpp"
#include "dig/scripting/protocol.hpp"

namespace gridbox::dig {

/// Hides the pebble of a scripted mode's stack, with each of the mode's hide methods in turn. It
/// runs the built-in methods itself, and waits for the result of each method in the script.
class ScriptedDealer {
public:
  ScriptedDealer(ModeDefinition mode, Params params, std::uint64_t seed);

  [[nodiscard]] bool is_done() const { return done_ == std::ssize(mode_.hide_methods); }
  /// Returns the call of the script's next hide method, unless all the pebble is hidden.
  [[nodiscard]] std::optional<HookCall> next_call() const;
  /// Takes what that method hid.
  Result<> answer(std::span<const HiddenCellAmount> amounts);

  [[nodiscard]] const ModeDefinition& mode() const { return mode_; }
  [[nodiscard]] const PebbleMap& pebble() const { return pebble_; }
  [[nodiscard]] std::uint64_t seed() const { return seed_; }

  /// Describes the first method that hid more or less than its share. This is not an error,
  /// because the original game allows it.
  [[nodiscard]] const std::optional<std::string>& warning() const { return warning_; }

private:
  [[nodiscard]] Pebble share() const;
  void run_built_in_methods();

  ModeDefinition mode_;
  Params params_;
  std::uint64_t seed_;
  PebbleMap pebble_;
  int done_ = 0;  ///< How many of the methods have run.
  std::optional<std::string> warning_;
};

}  // namespace gridbox::dig
