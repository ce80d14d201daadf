#pragma once

#include <string_view>
#include <vector>

#include "dig/expedition/route.hpp"
#include "support.hpp"

namespace gridbox::dig {

using expedition::deal_layers;
using expedition::Equipment;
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

/// Returns one site for each pattern that Expedition uses. Some of them have hazards.
inline std::vector<SiteSpec> every_site() {
  std::vector<SiteSpec> sites;
  for (const expedition::SiteKind kind : expedition::kSiteKindNames.values()) {
    for (int index = 1; index <= 6; ++index) {
      sites.push_back(expedition::Route{.seed = 1}.spec(index, kind));
    }
  }
  return sites;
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
