#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "dig/expedition/dealing.hpp"
#include "dig/expedition/site_plan.hpp"
#include "support.hpp"

namespace gridbox::dig {

using expedition::deal_layers;
using expedition::deal_site;
using expedition::Equipment;
using expedition::plan_site;
using expedition::round_at;
using expedition::SiteLayer;
using expedition::SiteSpec;

/// Returns the tiles that have `mark` in a picture of a layer, whose rows are separated by spaces.
inline TileSet tiles_in(std::string_view picture, char mark = '#') {
  TileSet tiles;
  int tile = 0;
  for (const char cell : picture) {
    if (cell == mark) tiles |= TileSet::of(tile);
    tile += cell == ' ' ? 0 : 1;
  }
  return tiles;
}

/// Returns one site for each pattern and each boss of Expedition. Most of them have hazards.
inline const std::vector<SiteSpec>& every_site() {
  static const std::vector<SiteSpec> sites = [] {
    std::map<std::pair<std::optional<expedition::Boss>, HidePattern>, SiteSpec> kinds;
    for (std::uint32_t seed = 1; seed < 200; ++seed) {
      const auto kind = static_cast<expedition::SiteKind>(seed % 2);
      const SiteSpec spec = plan_site({.seed = seed}, 1 + static_cast<int>(seed % 7), kind);
      kinds.try_emplace({spec.boss, spec.pattern}, spec);
    }
    std::vector<SiteSpec> list;
    list.reserve(kinds.size());
    for (const auto& [key, spec] : kinds) list.push_back(spec);
    return list;
  }();
  return sites;
}

/// The site has two layers of 4×4, whose finds are worth 3 and 5, and 10 digs for a quota of 10.
inline SiteSpec pit_spec() {
  return {.pattern = {ShapeMethod::Pockets, 4, 1},
          .worths = {3, 5},
          .digs = 10,
          .quota = 10,
          .most_spared = 6};
}

inline std::vector<SiteLayer> pit_layers(std::optional<Hazard> hazard = std::nullopt) {
  return {{.pebble = tiles_in("##.. ##.. .... ...."), .boulder = {}, .hazard = hazard},
          {.pebble = tiles_in(".... .##. .##. ...."), .boulder = {}}};
}

inline Round pit(ToolBelt belt = {}, std::optional<Hazard> hazard = std::nullopt) {
  return round_at(pit_spec(), pit_layers(hazard), {.belt = std::move(belt)});
}

inline Round without_multiplier(const Round& fresh) {
  Rules rules = fresh.rules();
  rules.has_multiplier = false;
  return {rules, fresh.stack()};
}

/// Digs the tiles in turn, and returns the events of the last dig.
inline Events dig_all(Round& site, std::initializer_list<int> tiles) {
  Events last;
  for (const int tile : tiles) last = testing::must(site.play({MoveKind::Dig, tile}));
  return last;
}

/// Returns a dig of the tile, or a drop through it if it is a hole.
inline Move tap_move(const Round& round, int tile) {
  const bool drops =
      tile >= 0 && tile < round.size().area() && round.is_hole({round.layer(), tile});
  return {drops ? MoveKind::Drop : MoveKind::Dig, tile};
}

/// Returns a random legal move, which is usually a dig.
inline Move random_move(const Round& round, Random& random) {
  while (true) {
    const MoveKind act =
        random.below(4) == 0 ? kMoveKinds[random.below(kMoveKinds.size())] : MoveKind::Dig;
    const Move move{act, random.below(round.size().area())};
    if (Round(round).play(move)) return move;
  }
}

inline ToolBelt random_belt(Random& random) {
  ToolBelt belt;
  while (belt.size() < 3) {
    const auto tool = static_cast<Tool>(random.below(kToolNames.words.size()));
    if (!holds(belt, tool)) belt.push_back(tool);
  }
  return belt;
}

/// Returns the tiles that a move's events say have burst.
inline TileSet burst_in(const Events& events) {
  TileSet tiles;
  for (const Event& event : events) {
    if (event.kind == EventKind::Burst) tiles |= TileSet::of(event.tile);
  }
  return tiles;
}

}  // namespace gridbox::dig
