#pragma once

#include <string>

#include "common/text.hpp"
#include "dig/site/plot.hpp"
#include "dig/site/tools.hpp"

/// A site's rules, each in a line for the player.
namespace gridbox::dig::rules {

using std::to_string;

inline std::string of(Pattern pattern) {
  const std::string amount = to_string(pattern.amount);
  switch (pattern.method) {
    case Method::Corners:
      return "Corners of a rectangle, " + amount + " by " + amount + " or more. One goes on down.";
    case Method::Fault:
      return "A straight line, across or down, with one jump of 1 to " + amount + " tiles.";
    case Method::Fossil:
      return "5 joined tiles that span 3 by 3. Each layer has the same shape.";
    case Method::Mirror:
      return amount + " pairs. The left half mirrors the right." +
             (pattern.side % 2 == 1 ? " The middle is empty." : "");
    case Method::Pockets:
      return pattern.amount == 1 ? "One square of 4 tiles."
                                 : amount + " squares of 4 tiles, which never touch.";
    case Method::Ring:
      return "An unbroken arc of " + amount + " tiles round a boulder.";
    case Method::Rooks:
      return "One tile in each row, and one in each column.";
    case Method::Seam:
      break;
  }
  return "A thin, winding line of " + amount + " tiles. One end goes on down.";
}

inline std::string of(Danger danger) {
  const std::string toll = count_of(toll_of(danger), "dig");
  if (danger == Danger::Gas) {
    return "One cloudy tile costs " + toll + ", pebble or not. A hole beside it will hiss.";
  }
  if (danger == Danger::Water) {
    return "One damp tile costs " + toll + ", pebble or not. A hole in its row points to it.";
  }
  return "Dig one cracked tile at most. A second caves in, and costs " + toll + ".";
}

inline std::string of(Tool tool) {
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

}  // namespace gridbox::dig::rules
