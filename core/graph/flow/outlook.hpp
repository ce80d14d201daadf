#pragma once

#include <optional>
#include <vector>

#include "graph/game.hpp"

namespace gridbox::graph {

/// What an edit would come to, once all that stands has been built.
struct Outlook {
  /// A beacon whose steady supply it changes.
  struct Change {
    Tile beacon;
    double supply = 0;
    bool is_fed = false;
  };

  int cost = 0;
  int fed = 0;  ///< How many beacons stay lit.
  std::vector<Change> changes = {};
};

/// None if the rules refuse the edit, or the world has no beacon or is too large to copy each
/// frame.
[[nodiscard]] std::optional<Outlook> outlook_of(const World& world, const Action& edit);

}  // namespace gridbox::graph
