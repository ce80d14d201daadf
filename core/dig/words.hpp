#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "dig/balance/report.hpp"
#include "dig/land.hpp"

/// What Dig and its workshop say to the player. A file's or a link's faults are worded by its
/// reader.
namespace gridbox::dig::words {

// Why an action is refused.
inline constexpr auto kRoundIsOver = "the round is over";
inline constexpr auto kRoundIsNotOver = "this round is not over";
inline constexpr auto kNoSuchTile = "there is no such tile";
inline constexpr auto kAlreadyBurst = "that tile has burst already";
inline constexpr auto kNoScansLeft = "there are no scans left";
inline constexpr auto kBottomLayer = "this is the bottom layer";
inline constexpr auto kNotBurst = "only a burst tile leads down";
inline constexpr auto kTrialHasNoDeal = "a trial's stacks come from the workshop";
inline constexpr auto kOnlyInProspector = "only Prospector has that";
inline constexpr auto kTopGrade = "that upgrade is at its best already";
[[nodiscard]] std::string drop_is_too_dear(int digs);
[[nodiscard]] std::string too_little_pebble(Pebble lacking);
[[nodiscard]] std::string no_such_method(std::string_view name, std::string_view known);

// The workshop's library.
inline constexpr auto kUntitled = "untitled";
[[nodiscard]] std::string library_is_full(std::size_t scripts);
[[nodiscard]] std::string no_such_script(std::string_view name);
[[nodiscard]] std::string script_is_too_long(std::size_t kilobytes);

// What is wrong with a script's stack.
inline constexpr auto kNotANumber = "an amount must be a number";
inline constexpr auto kNegative = "an amount cannot be negative";
inline constexpr auto kTooMuch = "that is more than a stack can hold";
inline constexpr auto kNotWhole = "an amount must be whole; Math.floor rounds down";
inline constexpr auto kOutsideStack = "A cell is outside the stack.";
inline constexpr auto kHidTooMuch = "The method hid more than a stack can hold.";
inline constexpr auto kNoStackPassed = "no stack has passed";
[[nodiscard]] std::string bad_cell(Spot spot, Size size, std::string_view holds, const char* fault);
[[nodiscard]] std::string wrong_sum(Pebble hidden, Pebble total);

// The balance report.
[[nodiscard]] std::string_view explain(Trend trend);
[[nodiscard]] std::string_view explain(Verdict verdict);

// How work is summed up.
[[nodiscard]] std::string career(std::optional<int> level, std::int64_t rounds, Pebble won);
[[nodiscard]] std::string library(std::size_t scripts, std::string_view draft);
[[nodiscard]] std::string script(std::string_view name);

}  // namespace gridbox::dig::words
