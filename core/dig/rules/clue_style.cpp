#include "dig/rules/clue_style.hpp"

#include <cstdlib>
#include <vector>

namespace gridbox::dig {
namespace {

/// Lists the offsets that pass a test of their two distances, row by row.
std::vector<TileOffset> offsets_where(auto is_counted) {
  // Only Expedition's bosses count further than two tiles, and their layers are at most 8×8.
  constexpr int kFarthest = 7;
  std::vector<TileOffset> offsets;
  for (int y = -kFarthest; y <= kFarthest; ++y) {
    for (int x = -kFarthest; x <= kFarthest; ++x) {
      const bool is_centre = x == 0 && y == 0;
      if (!is_centre && is_counted(std::abs(x), std::abs(y))) offsets.push_back({.x = x, .y = y});
    }
  }
  return offsets;
}

}  // namespace

std::span<const TileOffset> counted_offsets(ClueStyle style) {
  static const auto around = offsets_where([](int x, int y) { return x <= 1 && y <= 1; });
  static const auto lines = offsets_where([](int x, int y) { return x * y == 0; });
  static const auto knight = offsets_where([](int x, int y) { return x * y == 2; });
  if (style == ClueStyle::Lines) return lines;
  return style == ClueStyle::Knight ? knight : around;
}

}  // namespace gridbox::dig
