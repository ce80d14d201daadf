#pragma once

// Makes candidate levels from a landscape, which is a map without a Command Node or beacons.

#include <algorithm>
#include <array>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "common/random.hpp"
#include "graph/level/level.hpp"

namespace gridbox::graph {

/// Reads rows of the signs that level files use. Returns nothing unless they form a rectangle
/// with some land.
inline std::optional<TileMap> read_landscape(const std::string& text) {
  TileMap map;
  std::istringstream rows(text);
  int y = 0;
  for (std::string row; rows >> row; ++y) {
    if (y > 0 && std::ssize(row) != map.area.width()) return std::nullopt;
    map.area.high = {.x = static_cast<int>(row.size()) - 1, .y = y};
    for (const char sign : row) {
      if (!kSurfaceSigns.contains(sign)) return std::nullopt;
      map.surfaces.push_back(static_cast<Surface>(kSurfaceSigns.find(sign)));
    }
  }
  return std::ranges::any_of(map.surfaces, can_build_on) ? std::optional(map) : std::nullopt;
}

/// The choices that make a level of a landscape. The search changes them one at a time.
struct Candidate {
  Tile command;
  std::vector<Level::Beacon> beacons = {};
  std::vector<StructKind> pieces = {};
  /// How many halves the Command Node makes beyond what the beacons need. It may be negative.
  int spare_halves = 0;
  int soil_percent = 0;

  /// Whether the beacons are apart from each other, and well away from the Command Node.
  [[nodiscard]] bool is_well_spaced() const {
    return std::ranges::all_of(beacons, [this](const Level::Beacon& one) {
      const auto is_near = [&](const Level::Beacon& it) { return in_range(one.tile, it.tile, 2); };
      return !in_range(one.tile, command, 5) && std::ranges::count_if(beacons, is_near) == 1;
    });
  }

  [[nodiscard]] Level::Puzzle on(const TileMap& landscape) const {
    Level::Puzzle puzzle{.map = landscape, .pieces = pieces};
    puzzle.map.area = {.low = landscape.area.low - command, .high = landscape.area.high - command};
    puzzle.map.paint({}, Surface::Barren);
    TenthsPerSecond needed = 0;
    for (const auto& [tile, burn] : beacons) {
      puzzle.map.paint(tile - command, Surface::Barren);
      puzzle.beacons.push_back({.tile = tile - command, .burn = burn});
      needed += burn;
    }
    std::ranges::sort(puzzle.beacons, {}, [](const Level::Beacon& beacon) {
      return std::pair(beacon.tile.y, beacon.tile.x);
    });
    const int halves = ((needed + 4) / 5) + spare_halves;
    puzzle.command_output = std::clamp(5 * halves, 5, kMaxCommandOutput);
    puzzle.soil_percent = std::ranges::count(pieces, StructKind::Farm) > 0 ? soil_percent : 0;
    return puzzle;
  }
};

/// Makes random candidates for one landscape, and random changes to them.
class CandidateSource {
public:
  /// Every candidate offers `pieces`, unless that is empty.
  CandidateSource(const TileMap& landscape, std::vector<StructKind> pieces, int seed)
      : random_(seed), pieces_(std::move(pieces)) {
    landscape.area.for_each_tile([&](Tile tile) {
      if (can_build_on(landscape.at(tile))) land_.push_back(tile);
    });
  }

  Candidate fresh() {
    Candidate candidate{.command = pick(land_), .pieces = random_pieces()};
    for (int count = 3 + random_.below(2); count > 0; --count) {
      candidate.beacons.push_back({.tile = pick(land_), .burn = pick(kBurns)});
    }
    choose_supply(candidate);
    return candidate;
  }

  Candidate varied(Candidate candidate) {
    Level::Beacon& beacon = candidate.beacons[random_.below(std::ssize(candidate.beacons))];
    switch (random_.below(9)) {
      case 0:
        candidate.command = land_near(candidate.command);
        break;
      case 1:
        candidate.pieces = random_pieces();
        break;
      case 2:
        choose_supply(candidate);
        break;
      case 3:
        beacon.tile = pick(land_);
        break;
      case 4:
      case 5:
        beacon.tile = land_near(beacon.tile);
        break;
      default:
        beacon.burn = pick(kBurns);
    }
    return candidate;
  }

private:
  static constexpr std::array kBurns{3, 5, 5, 5, 6, 10, 10, 15, 20, 25, 30};

  template <class Choices>
  Choices::value_type pick(const Choices& choices) {
    return choices[random_.below(static_cast<int>(choices.size()))];
  }

  Tile land_near(Tile center) {
    std::vector<Tile> near = land_;
    std::erase_if(near, [center](Tile tile) { return !in_range(tile, center, 3); });
    return pick(near);
  }

  /// Returns the Relay and three or four other kinds, of which some will be decoys.
  std::vector<StructKind> random_pieces() {
    using enum StructKind;
    if (!pieces_.empty()) return pieces_;
    std::vector pieces{Relay};
    for (const int count = 4 + random_.below(2); std::ssize(pieces) < count;) {
      const StructKind kind = pick(std::array{Farm, Hub, Tower, Trunk, Lens, Pump});
      const bool is_useless = kind == Pump && std::ranges::count(pieces, Farm) == 0;
      if (!is_useless && std::ranges::count(pieces, kind) == 0) pieces.push_back(kind);
    }
    std::ranges::sort(pieces);
    return pieces;
  }

  /// With farms, the Command Node may make too little. Otherwise it makes enough, or a little more.
  void choose_supply(Candidate& candidate) {
    const bool has_farms = std::ranges::count(candidate.pieces, StructKind::Farm) > 0;
    candidate.spare_halves = has_farms ? -random_.below(4) : random_.below(4);
    candidate.soil_percent = 10 + random_.below(11);
  }

  Random random_;
  std::vector<StructKind> pieces_;
  std::vector<Tile> land_;
};

}  // namespace gridbox::graph
