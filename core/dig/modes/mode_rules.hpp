#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "dig/hide/method.hpp"
#include "dig/rules/round.hpp"

// What Normal, Motherlode and Prospector have in common. Each has a `rules` function, which says
// how its next round is dealt, and a `record_round` function, which takes in a finished round.
namespace gridbox::dig {

/// A built-in hide method, and its weight in a recipe.
struct WeightedHideMethod {
  std::string_view method;
  int weight = 1;
  Params params = {};
};

/// Several hide methods, each of which hides a share of a stack's pebble.
using HideMethodMix = std::vector<WeightedHideMethod>;

[[nodiscard]] PebbleMap hide(const HideMethodMix& recipe, StackSize size, Pebble total,
                             std::uint64_t seed);

/// The rules of a mode's rounds, together with the way in which their pebble is hidden.
struct RulesAndHideMethods : Rules {
  HideMethodMix recipe = {};

  [[nodiscard]] Round deal(std::uint64_t seed) const {
    return {*this,
            add_hit_points(hide(recipe, terms.size, terms.total, seed), terms.hardness, seed)};
  }
};

/// Adds two amounts, but never returns more than `kMaxPebble`.
[[nodiscard]] constexpr Pebble capped_sum(Pebble a, Pebble b) {
  return std::min(a + b, kMaxPebble);
}

}  // namespace gridbox::dig
