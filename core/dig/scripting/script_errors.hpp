#pragma once

// The errors that a script's author sees. Like JavaScript's own errors, they are never translated.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "common/names.hpp"
#include "common/phrase.hpp"
#include "common/text.hpp"
#include "dig/grid/pebble_map.hpp"

namespace gridbox::dig::script_errors {

using std::to_string;

// Mistakes in the definition of a mode.
inline constexpr auto kModeIsNoObject = "addGameMode needs an object, such as { name: \"mine\" }";
inline constexpr auto kNoMethod =
    "The script never called land.addGameMode({ name }) or land.addHideMethod({ name, method }).";
inline constexpr auto kHazardNeedsRoom =
    "\"hazard\" needs layers of at least 3×3 tiles, and at most 64";
inline Phrase unknown(std::string_view kind, std::string_view name,
                      std::span<const std::string> known) {
  const std::string missing = quote(name) + " is not " + std::string(kind);
  if (const std::optional<std::string> meant = nearest_word(name, known)) {
    return untranslated(missing + ". Did you mean " + quote(*meant) + "?");
  }
  return untranslated(known.empty() ? missing : missing + ". Choose from " + list_choices(known));
}
inline Phrase needs_function(std::string_view key) {
  return untranslated(quote(key) + " must be a function");
}
inline Phrase clue_is_too_long(std::string_view clue, std::size_t most) {
  return untranslated("A \"clue\" can have " + count_of(most, "character") + ", so " + quote(clue) +
                      " is too long.");
}

// The reasons for which a hook's effect or a move is refused.
inline constexpr auto kNothingWasAsked = "the script was asked nothing";
inline constexpr auto kNothingWasDealt = "no stack has been dealt";
inline constexpr auto kClueOnlyLooks = "a clue can look at the game, but not change it";
inline constexpr auto kOnlyInHooks = "the game can be changed only while one of its hooks runs";
inline constexpr auto kCellHasBurst = "that cell has burst already";

// Mistakes in what a hide method has hidden.
inline constexpr auto kNotANumber = "an amount must be a number";
inline constexpr auto kNegative = "an amount cannot be negative";
inline constexpr auto kTooMuch = "that is more than a stack can hold";
inline constexpr auto kNotWhole = "an amount must be whole; Math.floor rounds down";
inline constexpr auto kOutsideStack = "A cell is outside the stack.";
inline constexpr auto kHidTooMuch = "The method hid more than a stack can hold.";
inline Phrase bad_cell(TileAddress address, StackSize size, std::string_view holds,
                       const char* problem) {
  return untranslated("Cell (" + to_string(size.x_of(address.tile)) + ", " +
                      to_string(size.y_of(address.tile)) + ", " + to_string(address.layer) +
                      ") holds " + std::string(holds) + ", but " + problem + ".");
}
inline std::string wrong_sum(Pebble hidden, Pebble total) {
  return "The method hid " + to_string(hidden) + " of " + to_string(total) +
         " pebbles: " + to_string(std::abs(total - hidden)) +
         (hidden < total ? " short." : " too many.");
}

}  // namespace gridbox::dig::script_errors
