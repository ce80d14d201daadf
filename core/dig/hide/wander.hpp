#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "dig/land.hpp"

namespace gridbox::dig {

/// A vein's way through one layer: up to `run` tiles, in order, that never cross. `chance` is a
/// `HideKit` or a `Pen`.
[[nodiscard]] std::vector<int> wander(auto& chance, int start, int run) {
  constexpr std::array<std::pair<int, int>, 4> kSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  const Size size = chance.size();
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
