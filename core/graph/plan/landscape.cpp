#include "graph/plan/landscape.hpp"

#include <algorithm>

namespace gridbox::graph::plan {
namespace {

/// Upright, as a phone is. The Command Node is near the bottom, and the beacons in the upper half.
class Landscaper {
public:
  Landscaper(Random& random, int difficulty) : random_(&random), difficulty_(difficulty) {}

  Level::Puzzle draw() && {
    const int width = 12 + difficulty_;
    const int height = 14 + difficulty_;
    const int left = -between(1, width - 2);
    Map& map = puzzle_.map;
    map.area = {.low = {.x = left, .y = 2 - height}, .high = {.x = left + width - 1, .y = 1}};
    map.surfaces.assign(static_cast<std::size_t>(width) * height, Surface::Barren);

    choose_pieces();
    for (int lakes = between(1, 3); lakes > 0; --lakes) blot(any_tile(), Surface::Water);
    for (int fields = has(Kind::Farm) ? between(2, 3) : 0; fields > 0; --fields) {
      blot(any_tile(), Surface::Soil);
    }
    band(Surface::Water, between(1, has(Kind::Lens) ? 6 : 4));
    for (int ridges = between(1, 2); ridges > 0; --ridges) band(Surface::Rock, between(1, 2));
    Area::around({}, 1).for_each_tile([this](Tile tile) { paint(tile, Surface::Barren); });
    place_beacons();
    choose_supply();
    return std::move(puzzle_);
  }

private:
  int between(int least, int most) { return least + random_->below(most - least + 1); }

  Tile any_tile() {
    const auto& [low, high] = puzzle_.map.area;
    return {.x = between(low.x, high.x), .y = between(low.y, high.y)};
  }

  [[nodiscard]] bool has(Kind kind) const { return std::ranges::count(puzzle_.pieces, kind) > 0; }

  void paint(Tile tile, Surface surface) {
    Map& map = puzzle_.map;
    if (map.area.contains(tile)) map.surfaces[map.index_of(tile)] = surface;
  }

  void choose_pieces() {
    constexpr std::array kExtras{Kind::Hub, Kind::Tower, Kind::Trunk, Kind::Lens, Kind::Pump};
    puzzle_.pieces = {Kind::Relay};
    if (random_->below(5) < difficulty_) puzzle_.pieces.push_back(Kind::Farm);
    for (int extras = difficulty_ < 4 ? 1 : difficulty_ - 2; extras > 0; --extras) {
      const Kind kind = kExtras[random_->below(difficulty_ == 1 ? 1 : kExtras.size())];
      if (!has(kind) && (kind != Kind::Pump || has(Kind::Farm))) puzzle_.pieces.push_back(kind);
    }
    std::ranges::sort(puzzle_.pieces);
  }

  /// A few discs that overlap.
  void blot(Tile center, Surface surface) {
    for (int discs = between(2, 3); discs > 0; --discs) {
      const int spread = between(2, 6);
      Area::around(center, 2).for_each_tile([&](Tile tile) {
        if (distance_squared(tile, center) <= spread) paint(tile, surface);
      });
      center = {.x = center.x + between(-2, 2), .y = center.y + between(-2, 2)};
    }
  }

  /// A river or a ridge that wanders across the map. A ridge has a pass.
  void band(Surface surface, int thickness) {
    const auto& [low, high] = puzzle_.map.area;
    const int pass = surface == Surface::Rock ? between(low.x, high.x - 1) : high.x + 1;
    const int pass_end = pass + between(2, 4);
    const int slope = between(-1, 1);
    int y = between(low.y + 3, -2 - thickness);
    for (int x = low.x; x <= high.x; ++x) {
      y += random_->below(3) == 0 ? std::clamp(slope + between(-1, 1), -1, 1) : 0;
      if (x >= pass && x < pass_end) continue;
      for (int row = y; row < y + thickness; ++row) paint({.x = x, .y = row}, surface);
    }
  }

  void place_beacons() {
    constexpr std::array kBurns{2, 3, 5, 5, 7, 10, 10, 15, 20};
    const auto& [low, high] = puzzle_.map.area;
    const int count = between(2, 2 + ((difficulty_ + 1) / 2));
    while (std::ssize(puzzle_.beacons) < count) {
      const Tile tile{.x = between(low.x + 1, high.x - 1), .y = between(low.y + 1, low.y / 2)};
      const auto is_near = [tile](const Level::Beacon& other) {
        return in_range(tile, other.tile, 3);
      };
      if (std::ranges::any_of(puzzle_.beacons, is_near)) continue;
      puzzle_.beacons.push_back({.tile = tile, .burn = kBurns[random_->below(4 + difficulty_)]});
      paint(tile, Surface::Barren);
    }
    std::ranges::sort(puzzle_.beacons, {}, [](const Level::Beacon& beacon) {
      return std::pair(beacon.tile.y, beacon.tile.x);
    });
  }

  /// With farms, the Command Node alone makes too little. Without, it has little to spare.
  void choose_supply() {
    Tenths total = 0;
    for (const Level::Beacon& beacon : puzzle_.beacons) total += beacon.burn;
    const Tenths wanted = has(Kind::Farm) ? std::max(5, total / 15 * 5) : (total + 5) / 5 * 5;
    puzzle_.command_output = std::min(wanted, kMaxCommandOutput);
    puzzle_.soil_percent = has(Kind::Farm) ? between(8, 14) : 0;
  }

  Random* random_;
  int difficulty_;
  Level::Puzzle puzzle_;
};

}  // namespace

Level::Puzzle any_puzzle(Random& random, int difficulty) {
  return Landscaper(random, difficulty).draw();
}

}  // namespace gridbox::graph::plan
