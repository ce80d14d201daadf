#pragma once

#include <string_view>
#include <vector>

#include "dig/expedition/route.hpp"
#include "support.hpp"

namespace gridbox::dig {

/// The tiles of a picture that show `mark`. Spaces part its rows.
inline Tiles tiles_in(std::string_view picture, char mark = '#') {
  Tiles tiles;
  int tile = 0;
  for (const char cell : picture) {
    if (cell == mark) tiles |= Tiles::of(tile);
    tile += cell == ' ' ? 0 : 1;
  }
  return tiles;
}

/// One plot for each pattern that Expedition uses, with hazards in some.
inline std::vector<Plot> every_plot() {
  std::vector<Plot> plots;
  for (const expedition::Shape shape : expedition::kShapeNames.values()) {
    for (int stop = 1; stop <= 6; ++stop) {
      plots.push_back(expedition::Route{.seed = 1}.plot(stop, shape));
    }
  }
  return plots;
}

/// Any move that the site allows, and mostly a dig.
inline Move random_move(const Site& site, Random& random) {
  while (true) {
    const Act act = random.below(4) == 0 ? kActs[random.below(kActs.size())] : Act::Dig;
    const Move move{act, random.below(site.plot().size().area())};
    if (Site(site).play(move)) return move;
  }
}

inline Belt random_belt(Random& random) {
  Belt belt;
  while (belt.size() < 3) {
    const auto tool = static_cast<Tool>(random.below(kToolNames.words.size()));
    if (!holds(belt, tool)) belt.push_back(tool);
  }
  return belt;
}

}  // namespace gridbox::dig
