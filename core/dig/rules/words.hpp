#pragma once

#include <string>

#include "common/text.hpp"
#include "dig/hide/pattern.hpp"
#include "dig/rules/hazard.hpp"
#include "dig/rules/tools.hpp"

namespace gridbox::dig::words {

using std::to_string;

// The reasons for which a move is refused.
inline constexpr auto kRoundIsOver = "the round is over";
inline constexpr auto kRoundIsNotOver = "this round is not over";
inline constexpr auto kNoSuchTile = "there is no such tile";
inline constexpr auto kAlreadyBurst = "that tile has burst already";
inline constexpr auto kFlagsNeedClues = "only a mode with clues has flags";
inline constexpr auto kBottomLayer = "this is the bottom layer";
inline constexpr auto kTopLayer = "this is the top layer";
inline constexpr auto kNotAHole = "you can drop only through a hole";
inline constexpr auto kCannotLeave = "a round of this mode cannot be left early";
inline constexpr auto kQuotaIsNotMet = "you have not scored enough to leave";
inline constexpr auto kToolIsNotReady = "that tool is used up, or is not on your belt";
inline constexpr auto kTooFewDigsForCharge = "there are too few digs left for a charge";
inline std::string drop_leaves_no_digs(int digs) {
  return "a drop costs " + count_of(digs, "dig") + ", which would leave you none";
}
inline std::string too_little_pebble(Pebble lacking) {
  return "that takes " + to_string(lacking) + " more pebble";
}

// How a pattern, a hazard and a tool are explained to the player, in one line each.
inline std::string describe(HidePattern pattern) {
  const std::string amount = to_string(pattern.amount);
  switch (pattern.method) {
    case ShapeMethod::Corners:
      return "Corners of a rectangle, " + amount + " by " + amount + " or more. One goes on down.";
    case ShapeMethod::Fault:
      return "A straight line, across or down, with one jump of 1 to " + amount + " tiles.";
    case ShapeMethod::Fossil:
      return "5 joined tiles that span 3 by 3. Each layer has the same shape.";
    case ShapeMethod::Mirror:
      return amount + " pairs. The left half mirrors the right." +
             (pattern.side % 2 == 1 ? " The middle is empty." : "");
    case ShapeMethod::Pockets:
      return pattern.amount == 1 ? "One square of 4 tiles."
                                 : amount + " squares of 4 tiles, which never touch.";
    case ShapeMethod::Ring:
      return "An unbroken arc of " + amount + " tiles round a boulder.";
    case ShapeMethod::Rooks:
      return "One tile in each row, and one in each column.";
    case ShapeMethod::Seam:
      break;
  }
  return "A thin, winding line of " + amount + " tiles. One end goes on down.";
}

inline std::string describe(HazardKind kind) {
  const std::string cost = count_of(digs_lost_to(kind), "dig");
  if (kind == HazardKind::Gas) {
    return "One cloudy tile costs " + cost + ", pebble or not. A hole beside it will hiss.";
  }
  if (kind == HazardKind::Water) {
    return "One damp tile costs " + cost + ", pebble or not. A hole in its row points to it.";
  }
  return "Dig one cracked tile at most. A second caves in, and costs " + cost + ".";
}

inline std::string describe(Tool tool) {
  switch (tool) {
    case Tool::Scanner:
      return "Shows the pebble in 3×3 tiles.";
    case Tool::Core:
      return "Reads one tile, and each tile under it, with no dig.";
    case Tool::Charge:
      return "Bursts a whole row for " + count_of(kChargeDigs, "dig") + ", hazards and all.";
    case Tool::Rod:
      return "Searches out from a tile, as far as the nearest pebble.";
    case Tool::Ladder:
      return "Climbs back a layer. All your drops are free.";
    case Tool::Auger:
      return "Each new hole also takes the pebble right under it.";
    case Tool::Echo:
      return "Each hole leaves a number on the layer below too.";
    case Tool::Lantern:
      return "Your first hole in a layer shows the 8 tiles round it.";
    case Tool::Canary:
      return "Shows each hazard, and the pebble in its zone.";
    case Tool::Helmet:
      return "Set off a hazard to gain " + count_of(kHelmetDigs, "dig") + ", and lose none.";
    case Tool::Trowel:
      return "Dig or land on a 0, and the tiles round it open for free.";
    case Tool::Charm:
      return to_string(kCharmFinds) + " finds in a row earn a dig.";
    case Tool::Broom:
      break;
  }
  return "A layer’s last pebble earns " + count_of(kBroomDigs, "dig") + ".";
}

}  // namespace gridbox::dig::words
