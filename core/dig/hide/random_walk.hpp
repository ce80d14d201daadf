#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "dig/grid/pebble_map.hpp"

namespace gridbox::dig {

/// Returns a self-avoiding random walk of up to `run` tiles in one layer. `chance` supplies the
/// random numbers, and is a `HideKit` or a `ShapeBuilder`.
[[nodiscard]] std::vector<int> random_walk(auto& chance, int start, int run) {
  constexpr std::array<std::pair<int, int>, 4> kSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  const StackSize size = chance.size();
  std::vector<int> path{start};
  while (std::ssize(path) < run) {
    std::array<int, kSteps.size()> ways{};
    int count = 0;
    for (const auto& [dx, dy] : kSteps) {
      const int x = size.x_of(path.back()) + dx;
      const int y = size.y_of(path.back()) + dy;
      if (size.has(x, y) && std::ranges::count(path, size.tile_at(x, y)) == 0) {
        ways[count++] = size.tile_at(x, y);
      }
    }
    if (count == 0) break;
    path.push_back(ways[chance.below(count)]);
  }
  return path;
}

}  // namespace gridbox::dig
