#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "dig/hide/method.hpp"
#include "dig/land.hpp"
#include "dig/round/terms.hpp"

namespace gridbox::dig {

/// A land, ready to be dug.
struct Stack {
  Land pebble;
  Layers<int> hit_points;

  bool operator==(const Stack&) const = default;
};

/// A built-in hide method, and its part of the total.
struct Share {
  std::string_view method;
  int weight = 1;
  Params params = {};
};

/// The methods that hide a stack's pebble between them.
using Recipe = std::vector<Share>;

[[nodiscard]] Land hide(const Recipe& recipe, Size size, Pebble total, std::uint64_t seed);

/// Gives each tile its hit points, which say nothing about what it holds.
[[nodiscard]] Stack harden(Land land, Hardness hardness, std::uint64_t seed);

}  // namespace gridbox::dig
