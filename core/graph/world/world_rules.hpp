#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "graph/world/terrain.hpp"

namespace gridbox::graph {

/// In a world with limited storage, a struct holds at most this much beyond one tick's payments.
inline constexpr int kStorageLimit = 20;

/// A number for each `StructKind`.
using PieceCounts = std::array<int, kStructSpecs.size()>;

/// The terrain and the settings that differ between modes and levels. The defaults are Classic's.
struct WorldRules {
  Terrain terrain = {};
  int soil_percent = 100;
  Currency command_output = 10 * kUnit;
  /// The kinds of struct that the player may build.
  std::vector<StructKind> pieces = {StructKind::Farm};
  bool limits_storage = false;
  /// How many structs of each kind may exist at once. If it is empty, there is no limit.
  std::optional<PieceCounts> piece_limits = std::nullopt;

  [[nodiscard]] bool offers(StructKind kind) const { return std::ranges::count(pieces, kind) > 0; }

  /// Returns the longest range of any struct that can exist in this world.
  [[nodiscard]] int max_range() const {
    int longest = spec_of(StructKind::Command).range;
    for (const StructKind kind : pieces) longest = std::max(longest, spec_of(kind).range);
    return longest;
  }
};

}  // namespace gridbox::graph
