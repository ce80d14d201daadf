#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "common/names.hpp"
#include "common/text.hpp"
#include "dig/words.hpp"

namespace gridbox::dig::words {

// What is wrong with a mode.
inline constexpr auto kModeIsNoObject = "addGameMode needs an object, such as { name: \"mine\" }";
inline constexpr auto kNoMethod =
    "The script never called land.addGameMode({ name }) or land.addHideMethod({ name, method }).";
inline constexpr auto kHazardNeedsRoom =
    "\"hazard\" needs layers of at least 3×3 tiles, and at most 64";
inline std::string unknown(std::string_view kind, std::string_view name,
                           std::span<const std::string> known) {
  const std::string missing = quote(name) + " is not " + std::string(kind);
  if (const std::optional<std::string> meant = nearest_word(name, known)) {
    return missing + ". Did you mean " + quote(*meant) + "?";
  }
  return known.empty() ? missing : missing + ". Choose from " + list_choices(known);
}
inline std::string needs_function(std::string_view key) {
  return quote(key) + " must be a function";
}
inline std::string clue_is_too_long(std::string_view clue, std::size_t most) {
  return "A \"clue\" can have " + count_of(most, "character") + ", so " + quote(clue) +
         " is too long.";
}

// Refusals in play.
inline constexpr auto kScriptIsBusy = "the script has yet to answer";
inline constexpr auto kNothingWasAsked = "the script was asked nothing";
inline constexpr auto kClueOnlyLooks = "a clue can look at the game, but not change it";
inline constexpr auto kOnlyInHooks = "the game can be changed only while one of its hooks runs";
inline constexpr auto kGoalIsNotMet = "the goal is not met yet";
inline constexpr auto kCellHasBurst = "that cell has burst already";

// The player's own list of modes.
inline constexpr auto kNoSuchMode = "there is no such mode";
inline std::string shelf_is_full(std::size_t modes) {
  return "you have " + to_string(modes) + " modes already; delete one under Modes to make room";
}

}  // namespace gridbox::dig::words
