#pragma once

#include <string>
#include <string_view>

#include "common/names.hpp"
#include "common/text.hpp"
#include "dig/hide/pattern.hpp"

/// The sentences with which the analyst explains its moves. Each must fit in two lines on a phone.
namespace gridbox::dig::reasons {

using std::to_string;

inline constexpr auto kNoAdvice = "the analyst cannot read this stack";
inline constexpr auto kNotOverYet = "a review has to wait for the end";

// Reasons for a dig that is certain to find pebble.
inline constexpr auto kSeen = "You have already seen that this tile holds pebble.";
inline constexpr auto kTwin = "Its mirror image holds pebble, so it does too.";
inline constexpr auto kVeinsCross = "Two veins of four can fit the numbers only with pebble here.";
inline std::string only_neighbours(int clue, bool are_covered) {
  return "This " + to_string(clue) + " has only " +
         count_of(clue, are_covered ? "covered neighbour" : "neighbour") +
         (are_covered ? "." : " not known to be empty.");
}
inline std::string explain_by_pattern(ShapeMethod method, int clues, bool needs_other_layers) {
  constexpr EnumNames<ShapeMethod, 8> kSubjects{{"A rectangle", "The fault line", "The fossil",
                                                 "Mirrored pairs", "Square pockets", "The arc",
                                                 "One to a row and column", "The seam"}};
  std::string given = clues == 1 ? "the ringed tile" : "the ringed tiles";
  if (needs_other_layers) given = (clues > 0 ? given + " and " : "") + "the other layers";
  return std::string(kSubjects.of(method)) + " can fit " + given + " only with pebble here.";
}

// Reasons for a dig that may miss.
inline constexpr auto kWayDown = "This layer is empty, but you need a hole to drop through.";
inline constexpr auto kAuger =
    "This layer is empty, but your auger may take pebble from under this tile.";
inline constexpr auto kBetterLanding =
    "This layer is empty, but a new hole here is a better way down.";
inline constexpr auto kHelmet = "It may set off the hazard, and with your helmet that earns digs.";
inline std::string first_dig(int percent) {
  return "No numbers yet. This tile has " + to_string(percent) +
         "% odds, and its number will rule out a lot.";
}
inline std::string by_clue(int percent, int clue, int places) {
  return "This " + to_string(clue) + " has " + to_string(places) +
         " places left. By the rule, none beats this one's " + to_string(percent) + "%.";
}
inline std::string best_odds(int percent) {
  return "Of the layouts that fit, " + to_string(percent) +
         "% have pebble here. No tile beats that.";
}
inline std::string safe_odds(int percent) {
  return "Its odds are " + to_string(percent) + "%. The likeliest tile may set off the hazard.";
}
inline std::string soft_odds(int percent, int digs) {
  return "Its odds are " + to_string(percent) + "% for " + count_of(digs, "dig") +
         ". The likeliest tile is harder.";
}
inline std::string telling(int percent) {
  return "Its odds are " + to_string(percent) + "%, and its number will sort out the likely tiles.";
}

inline constexpr auto kRiskedHazard =
    "Your tile could have set off the hazard, and this one could not.";

// Reasons to drop, to climb or to leave.
inline constexpr auto kLayerIsEmpty = "This layer is empty.";
inline constexpr auto kEasierBelow = "What is left here takes more digs than it is worth.";
inline constexpr auto kPebbleBelow = " There is pebble under this hole.";
inline std::string richer_below(int here, int below) {
  return "Digs earn more below: up to " + to_string(below) + " a find, against " + to_string(here) +
         " here.";
}
inline std::string climb(int finds) {
  return "The layer above still has " + count_of(finds, "find") +
         ", and dropping back here is free.";
}
inline std::string leave(int digs) {
  return "The quota is met, and " + count_of(digs, "dig") + " will do more at the next site.";
}
inline constexpr auto kNothingToWin = "The quota is met, and nothing more is within reach.";

// Reasons to use a tool.
inline constexpr auto kScan = "A scan here rules out the most layouts, and costs no dig.";
inline constexpr auto kCore = "A core here tells the most about this layer and those below.";
inline constexpr auto kDowse = "From here, the rod rules out the most layouts.";
inline constexpr auto kCharge = "This row should give more finds and numbers than two digs would.";

// Reasons for the choices between two sites.
inline std::string buy(int digs) {
  return "Over the rest of the run, it should save about " + count_of(digs, "dig") + ".";
}
inline constexpr auto kBuyNothing = "Nothing that you can buy here would earn its price back.";
inline constexpr auto kGo = "With your digs and tools, this site should leave the most over.";

// Reasons for moves in Motherlode.
inline constexpr auto kOnlyPlace = "No other tile is the right number of steps from every hole.";
inline constexpr auto kLodeIsDeeper =
    "No tile of this layer fits every number, so the lode is deeper.";
inline constexpr auto kShaft = "The lode is deeper. Dig a hole to drop through.";
inline std::string narrows(int places, int at_most) {
  return to_string(places) + " tiles could be the lode. This one's number leaves " +
         to_string(at_most) + " at most.";
}

}  // namespace gridbox::dig::reasons
