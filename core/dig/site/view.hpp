#pragma once

// What the page shows of a site. Until the site is over, it holds only what the player may know.

#include "dig/site/json.hpp"
#include "dig/view.hpp"

namespace gridbox::dig {

struct SiteTile : TileSight {
  bool is_boulder = false;
  bool is_in_zone = false;  ///< Of a hazard that has not gone off.
  bool is_trap = false;     ///< A dig is known to set the hazard off.
  bool is_spent = false;    ///< The gas or the water was here.
  std::optional<Sign> sign = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(SiteTile, (TileSight), (is_boulder, is_in_zone, is_trap, is_spent, sign))

/// The player sees the zone and the signs, and has to work out the suspects.
template <std::derived_from<SiteTile> Tile>
void show_hazard(const Hazard& hazard, Tiles holes, Size size, std::vector<Tile>& tiles) {
  if (hazard.is_over(holes)) {
    tiles[hazard.tile].is_spent = hazard.danger != Danger::CaveIn;
    return;
  }
  for (const int tile : hazard.zone) tiles[tile].is_in_zone = true;
  for (const int hole : holes) tiles[hole].sign = hazard.sign_in(hole, Grid(size));
}

struct SiteLayer {
  int worth = 0;  ///< Of each find.
  Pebble won = 0;
  Hoard left = {};
  std::vector<SiteTile> tiles = {};
};
BOOST_DESCRIBE_STRUCT(SiteLayer, (), (worth, won, left, tiles))

struct PlotView : Plot {
  int finds = 0;        ///< In each layer.
  int fewest_digs = 0;  ///< That could meet the quota, with no miss.
  std::string rule;
  std::optional<std::string> warning;  ///< Of its hazard.
};
BOOST_DESCRIBE_STRUCT(PlotView, (Plot), (finds, fewest_digs, rule, warning))

struct Slot {
  Tool tool = Tool::Scanner;
  std::string rule;
  std::optional<Act> act;  ///< None if it works by itself.
  bool can_use = false;
};
BOOST_DESCRIBE_STRUCT(Slot, (), (tool, rule, act, can_use))

struct SiteView {
  PlotView plot;
  int layer = 0;
  int digs_left = 0;
  int spared = 0;
  int won = 0;
  int drop_cost = 0;
  bool is_over = false;
  bool can_drop = false;
  bool can_leave = false;
  /// The quota can still be met, but not if the player drops now.
  bool drop_forfeits = false;
  std::optional<Move> last_move = std::nullopt;
  std::vector<Slot> belt = {};
  std::vector<SiteLayer> layers = {};
};
BOOST_DESCRIBE_STRUCT(SiteView, (),
                      (plot, layer, digs_left, spared, won, drop_cost, is_over, can_drop, can_leave,
                       drop_forfeits, last_move, belt, layers))

[[nodiscard]] Slot view_of(Tool tool);
[[nodiscard]] PlotView view_of(const Plot& plot);
[[nodiscard]] SiteView view_of(const Site& site);

}  // namespace gridbox::dig
