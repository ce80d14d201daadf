#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/hash.hpp"
#include "dig/grid/pebble_map.hpp"
#include "dig/rules/hazard.hpp"
#include "dig/rules/rules.hpp"

namespace gridbox::dig {

/// What a layer hides besides pebble. Only layers that fit in a `TileSet` can have these.
struct BoulderAndHazard {
  TileSet boulder = {};
  std::optional<Hazard> hazard = std::nullopt;

  bool operator==(const BoulderAndHazard&) const = default;
};

/// The layers of tiles that a round is played on, as they were dealt.
struct Stack {
  PebbleMap pebble;
  TileArray<int> hit_points{pebble.size(), 1};
  std::vector<BoulderAndHazard> features = std::vector<BoulderAndHazard>(pebble.size().depth);

  bool operator==(const Stack&) const = default;
};

/// Hashes a stack's pebble and hit points.
[[nodiscard]] inline std::uint32_t hash_of_stack(const Stack& stack) {
  return hash_of({hash_range(stack.pebble.all()), hash_range(stack.hit_points.all())});
}

/// Gives each tile random hit points. They are independent of the pebble, so they give no clue.
[[nodiscard]] Stack add_hit_points(PebbleMap pebble, HitPointRange hardness, std::uint64_t seed);

}  // namespace gridbox::dig
