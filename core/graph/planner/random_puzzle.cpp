#include "graph/planner/generator.hpp"

#include <algorithm>

#include "graph/level/map_painter.hpp"

namespace gridbox::graph::planner {
namespace {

/// Draws a random map in portrait format, to suit a phone. The Command Node is near the bottom, and
/// the beacons are in the upper half.
class PuzzleGenerator : RandomTerrainPainter {
public:
  PuzzleGenerator(Random& source, int difficulty)
      : RandomTerrainPainter{.random = &source}, difficulty_(difficulty) {}

  Level::Puzzle draw() && {
    const int width = 12 + difficulty_;
    const int height = 14 + difficulty_;
    const int left = -between(1, width - 2);
    const Area area{.low = {.x = left, .y = 2 - height}, .high = {.x = left + width - 1, .y = 1}};
    map = TileMap::filled(area, Surface::Barren);

    choose_pieces();
    for (int lakes = between(1, 3); lakes > 0; --lakes) add_blob(Surface::Water);
    for (int fields = has(Farm) ? between(2, 3) : 0; fields > 0; --fields) {
      add_blob(Surface::Soil);
    }
    paint_band(Surface::Water, between(1, has(Lens) ? 6 : 4));
    for (int ridges = between(1, 2); ridges > 0; --ridges) paint_band(Surface::Rock, between(1, 2));
    Area::around({}, 1).for_each_tile([this](Tile tile) { map.paint(tile, Surface::Barren); });
    place_beacons();
    choose_supply();
    puzzle_.map = std::move(map);
    return std::move(puzzle_);
  }

private:
  [[nodiscard]] bool has(StructKind kind) const {
    return std::ranges::count(puzzle_.pieces, kind) > 0;
  }

  void choose_pieces() {
    constexpr std::array kExtras{Hub, Tower, Trunk, Lens, Pump};
    puzzle_.pieces = {Relay};
    if (random->below(5) < difficulty_) puzzle_.pieces.push_back(Farm);
    for (int extras = difficulty_ < 4 ? 1 : difficulty_ - 2; extras > 0; --extras) {
      const StructKind kind = kExtras[random->below(difficulty_ == 1 ? 1 : kExtras.size())];
      if (!has(kind) && (kind != Pump || has(Farm))) puzzle_.pieces.push_back(kind);
    }
    std::ranges::sort(puzzle_.pieces);
  }

  void add_blob(Surface surface) {
    const Tile center = {.x = between(map.area.low.x, map.area.high.x),
                         .y = between(map.area.low.y, map.area.high.y)};
    paint_blob(center, surface, between(2, 3), 2, 6);
  }

  /// Paints a river or a ridge that winds across the map. A ridge gets a gap.
  void paint_band(Surface surface, int thickness) {
    const auto& [low, high] = map.area;
    const int pass = surface == Surface::Rock ? between(low.x, high.x - 1) : high.x + 1;
    const int pass_end = pass + between(2, 4);
    const int slope = between(-1, 1);
    int y = between(low.y + 3, -2 - thickness);
    for (int x = low.x; x <= high.x; ++x) {
      y += random->below(3) == 0 ? std::clamp(slope + between(-1, 1), -1, 1) : 0;
      if (x >= pass && x < pass_end) continue;
      for (int row = y; row < y + thickness; ++row) map.paint({.x = x, .y = row}, surface);
    }
  }

  void place_beacons() {
    constexpr std::array kBurns{2, 3, 5, 5, 7, 10, 10, 15, 20};
    const auto& [low, high] = map.area;
    const int count = between(2, 2 + ((difficulty_ + 1) / 2));
    while (std::ssize(puzzle_.beacons) < count) {
      const Tile tile{.x = between(low.x + 1, high.x - 1), .y = between(low.y + 1, low.y / 2)};
      const auto is_near = [tile](const Level::Beacon& other) {
        return in_range(tile, other.tile, 3);
      };
      if (std::ranges::any_of(puzzle_.beacons, is_near)) continue;
      puzzle_.beacons.push_back({.tile = tile, .burn = kBurns[random->below(4 + difficulty_)]});
      map.paint(tile, Surface::Barren);
    }
    std::ranges::sort(puzzle_.beacons, {}, [](const Level::Beacon& beacon) {
      return std::pair(beacon.tile.y, beacon.tile.x);
    });
  }

  /// Sets the outputs. If farms are available, the Command Node alone makes too little to win.
  /// Otherwise it makes only slightly more than the beacons need.
  void choose_supply() {
    TenthsPerSecond total = 0;
    for (const Level::Beacon& beacon : puzzle_.beacons) total += beacon.burn;
    const TenthsPerSecond wanted = has(Farm) ? std::max(5, total / 15 * 5) : (total + 5) / 5 * 5;
    puzzle_.command_output = std::min(wanted, kMaxCommandOutput);
    puzzle_.soil_percent = has(Farm) ? between(8, 14) : 0;
  }

  int difficulty_;
  Level::Puzzle puzzle_;
};

}  // namespace

Level::Puzzle random_puzzle(Random& random, int difficulty) {
  return PuzzleGenerator(random, difficulty).draw();
}

}  // namespace gridbox::graph::planner
