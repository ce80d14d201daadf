#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/text.hpp"
#include "dig/balance/report.hpp"
#include "dig/land.hpp"

/// What Dig and its workshop say to the player. A file's or a link's faults are worded by its
/// reader.
namespace gridbox::dig::words {

using std::to_string;

// Why an action is refused.
inline constexpr auto kRoundIsOver = "the round is over";
inline constexpr auto kRoundIsNotOver = "this round is not over";
inline constexpr auto kNoSuchTile = "there is no such tile";
inline constexpr auto kAlreadyBurst = "that tile has burst already";
inline constexpr auto kNoScansLeft = "there are no scans left";
inline constexpr auto kFlagsNeedClues = "only a mode with clues has flags";
inline constexpr auto kBottomLayer = "this is the bottom layer";
inline constexpr auto kNotBurst = "only a burst tile leads down";
inline constexpr auto kTrialHasNoDeal = "a trial's stacks come from the workshop";
inline constexpr auto kOnlyInProspector = "only Prospector has that";
inline constexpr auto kTopGrade = "that upgrade is at its best already";
inline constexpr auto kNoSuchMove = "there is no such move to go back to";
inline constexpr auto kInPractice = "that has to wait until you stop practising";
inline constexpr auto kOnlyInExpedition = "only Expedition has that";
inline constexpr auto kSiteIsOver = "this site is over";
inline constexpr auto kQuotaIsNotMet = "the quota is not met yet";
inline constexpr auto kToolIsNotReady = "that tool is used up, or is not on your belt";
inline constexpr auto kTopLayer = "this is the top layer";
inline constexpr auto kChargeIsTooDear = "there are too few digs left for a charge";
inline std::string drop_is_too_dear(int digs) {
  return "a drop costs " + count_of(digs, "dig") + ", which would leave you none";
}
inline std::string too_little_pebble(Pebble lacking) {
  return "that takes " + to_string(lacking) + " more pebble";
}
inline std::string no_such_method(std::string_view name, std::string_view known) {
  return "there is no hide method " + quote(name) + "; the built-in ones are " + std::string(known);
}

// The workshop's library.
inline constexpr auto kUntitled = "untitled";
inline std::string library_is_full(std::size_t scripts) {
  return "there are " + to_string(scripts) +
         " saved scripts already; export or delete one to make room";
}
inline std::string no_such_script(std::string_view name) {
  return "there is no saved script " + quote(name);
}
inline std::string script_is_too_long(std::size_t kilobytes) {
  return "the script is over the limit of " + to_string(kilobytes) + " KB";
}

// What is wrong with a script's stack.
inline constexpr auto kNotANumber = "an amount must be a number";
inline constexpr auto kNegative = "an amount cannot be negative";
inline constexpr auto kTooMuch = "that is more than a stack can hold";
inline constexpr auto kNotWhole = "an amount must be whole; Math.floor rounds down";
inline constexpr auto kOutsideStack = "A cell is outside the stack.";
inline constexpr auto kHidTooMuch = "The method hid more than a stack can hold.";
inline constexpr auto kNoStackPassed = "no stack has passed";
inline std::string bad_cell(Spot spot, Size size, std::string_view holds, const char* fault) {
  return "Cell (" + to_string(size.x_of(spot.tile)) + ", " + to_string(size.y_of(spot.tile)) +
         ", " + to_string(spot.layer) + ") holds " + std::string(holds) + ", but " + fault + ".";
}
inline std::string wrong_sum(Pebble hidden, Pebble total) {
  return "The method hid " + to_string(hidden) + " of " + to_string(total) +
         " pebble: " + to_string(std::abs(total - hidden)) +
         (hidden < total ? " short." : " too many.");
}

// The balance report.
inline std::string_view explain(Trend trend) {
  constexpr Names<Trend, 8> kSentences{{
      "Many but low, to few but high: going down, loot tiles get rarer and richer.",
      "Few but high, to many but low: going down, loot tiles get commoner and poorer.",
      "The lower layers hold more, but not by trading many small piles for a few large ones.",
      "The upper layers hold more, but not by trading many small piles for a few large ones.",
      "The upper and lower layers hold about the same.",
      "The lower half of the stack is empty.",
      "The upper half of the stack is empty.",
      "There is no upper and lower pebble to compare.",
  }};
  return kSentences.of(trend);
}
inline std::string_view explain(Verdict verdict) {
  constexpr Names<Verdict, 6> kSentences{{
      "A fair choice: staying up nearly always pays, and diving pays more but often nothing.",
      "No plan wins anything.",
      "Diving straight down pays no more than staying up.",
      "No real choice: going down pays over 3 times what staying up does.",
      "Staying up is not safe: it wins nothing in over 10% of rounds.",
      "Diving is too safe: it pays more, and wins nothing in under 25% of rounds.",
  }};
  return kSentences.of(verdict);
}

// How work is summed up.
inline std::string career(std::optional<int> level, std::int64_t rounds, Pebble won) {
  return (level ? "level " + to_string(*level) + ", " : "") + count_of(rounds, "round") + ", " +
         to_string(won) + " pebble won";
}
inline std::string library(std::size_t scripts, std::string_view draft) {
  return count_of(scripts, "saved script") + ", and the draft " + quote(draft);
}
inline std::string script(std::string_view name) { return "the script " + quote(name); }

}  // namespace gridbox::dig::words
