#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "graph/world/kinds.hpp"
#include "graph/world/terrain.hpp"

namespace gridbox::graph {

/// Outside Classic, the most that a struct holds beyond one second's payments.
inline constexpr int kStorageLimit = 20;

/// A count for each `Kind`.
using Stock = std::array<int, kTraits.size()>;

/// What a world is played on and with. The defaults are Classic's.
struct Setting {
  Terrain terrain = {};
  int soil_percent = 100;
  Currency command_output = 10 * kOne;
  std::vector<Kind> pieces = {Kind::Farm};
  bool limits_storage = false;
  std::optional<Stock> stock = std::nullopt;  ///< The most that may stand at once.

  [[nodiscard]] bool offers(Kind kind) const { return std::ranges::count(pieces, kind) > 0; }

  /// Of the structs that can stand here.
  [[nodiscard]] int longest_range() const {
    int longest = traits(Kind::Command).range;
    for (const Kind kind : pieces) longest = std::max(longest, traits(kind).range);
    return longest;
  }
};

}  // namespace gridbox::graph
