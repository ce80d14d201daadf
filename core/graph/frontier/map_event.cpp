#include "graph/frontier/map_event.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace gridbox::graph {
namespace {

/// The radius of each `MapEventKind`, in tiles.
constexpr std::array kEventRadii{2.5, 3.0, 2.5};

/// A flood or a drought is centred on the richest of this many random tiles.
constexpr int kCandidateCenters = 12;

int soil_around(const Terrain& terrain, Tile center) {
  int soil = 0;
  Area::around(center, 2).for_each_tile(
      [&](Tile tile) { soil += terrain.at(tile) == Surface::Soil ? 1 : 0; });
  return soil;
}

/// Returns a tile among the beacons that has much soil around it, as farms are likely to be there.
Tile rich_farmland(Random& random, const Terrain& terrain, std::span<const Tile> beacons) {
  Area settled = Area::around({}, 4);
  for (const Tile beacon : beacons) settled = settled.with(beacon);
  std::vector<Tile> candidates(kCandidateCenters);
  for (Tile& tile : candidates) {
    tile.x = settled.low.x + random.below(settled.width());
    tile.y = settled.low.y + random.below(settled.height());
  }
  return std::ranges::max(candidates, {}, [&](Tile tile) { return soil_around(terrain, tile); });
}

}  // namespace

MapEvent MapEvent::choose(std::uint32_t seed, int number, const Terrain& terrain,
                          std::span<const Tile> beacons, std::int64_t begins) {
  using enum MapEventKind;
  // The kinds take turns. A drought is the hardest, so it comes last.
  const std::array kinds =
      seed % 2 == 0 ? std::array{Flood, Festival, Drought} : std::array{Festival, Flood, Drought};
  const MapEventKind kind = kinds[number % kinds.size()];
  Random random = schedule::random_for(seed, schedule::Draw::Event, number);
  const Tile center = kind == Festival ? beacons[random.below(static_cast<int>(beacons.size()))]
                                       : rich_farmland(random, terrain, beacons);
  return {.kind = kind, .center = center, .begins = begins};
}

double MapEvent::radius() const { return kEventRadii[std::to_underlying(kind)]; }

bool MapEvent::covers(Tile tile) const {
  return static_cast<double>(distance_squared(center, tile)) <= radius() * radius();
}

void MapEvent::change_ground(TileMap& map) const {
  Area::around(center, static_cast<int>(radius())).for_each_tile([&](Tile tile) {
    if (!covers(tile)) return;
    // The Command Node stands on high ground.
    if (kind == MapEventKind::Flood && can_build_on(map.at(tile)) && tile != Tile{}) {
      map.paint(tile, Surface::Water);
    } else if (kind == MapEventKind::Drought && map.at(tile) == Surface::Soil) {
      map.paint(tile, Surface::Barren);
    }
  });
}

}  // namespace gridbox::graph
