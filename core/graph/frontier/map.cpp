#include "graph/frontier/map.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "graph/frontier/schedule.hpp"
#include "graph/level/map_painter.hpp"

namespace gridbox::graph {
namespace {

constexpr int kRadius = 14;
constexpr int kFields = 7;
constexpr int kRidges = 4;
constexpr int kTriesForOpenGround = 300;

/// Draws the random map of a seed.
class MapGenerator : RandomTerrainPainter {
public:
  explicit MapGenerator(Random& source) : RandomTerrainPainter{.random = &source} {}

  FrontierMap draw() && {
    map = TileMap::filled(Area::around({}, kRadius), Surface::Barren);
    for (int field = 0; field < kFields; ++field) {
      paint_blob(field == 0 ? random_tile(4, 5) : random_tile(7, kRadius), Surface::Soil, 3, 4, 9);
    }
    paint_blob(random_tile(7, kRadius), Surface::Water, 3, 4, 9);
    for (int ridge = 0; ridge < kRidges; ++ridge) {
      paint_band(random_tile(6, 12), 5, 0, Surface::Rock);
    }
    paint_band(random_tile(6, 9), 2 * kRadius, 1, Surface::Water);
    clear({}, 2);
    while (std::ssize(sites_) < FrontierMap::kSites) add_site();
    for (const Tile site : sites_) map.paint(site, Surface::Water);
    return {.terrain = {{std::move(map)}}, .sites = std::move(sites_)};
  }

private:
  /// Returns a random tile whose distance from the Command Node is in the given range, and that is
  /// not on the map's edge.
  Tile random_tile(int nearest, int farthest) {
    constexpr int kEdge = kRadius - 1;
    while (true) {
      const Tile tile{.x = between(-kEdge, kEdge), .y = between(-kEdge, kEdge)};
      if (in_range({}, tile, farthest) && !in_range({}, tile, nearest - 1)) return tile;
    }
  }

  /// Paints a winding line that extends both ways from `middle`, at a right angle to the direction
  /// of the Command Node.
  void paint_band(Tile middle, int steps, int extra_width, Surface surface) {
    const bool runs_down = std::abs(middle.x) > std::abs(middle.y);
    for (const int way : {-1, 1}) {
      int drift = 0;
      for (int step = 0; step <= steps; ++step) {
        const int before =
            std::exchange(drift, drift + (random->below(3) == 0 ? between(-1, 1) : 0));
        for (int off = std::min(before, drift); off <= std::max(before, drift) + extra_width;
             ++off) {
          const int along = way * step;
          map.paint({.x = middle.x + (runs_down ? off : along),
                     .y = middle.y + (runs_down ? along : off)},
                    surface);
        }
      }
    }
  }

  /// Replaces the water and rock around a tile with barren ground.
  void clear(Tile center, int margin) {
    Area::around(center, margin).for_each_tile([this](Tile tile) {
      if (!can_build_on(map.at(tile))) map.paint(tile, Surface::Barren);
    });
  }

  /// Adds the next beacon site. The first few are close to the Command Node, and no rock blocks the
  /// very first. Later sites can be anywhere. A site replaces water or rock only if no open ground
  /// is found.
  void add_site() {
    const int number = static_cast<int>(sites_.size());
    for (int tries = 0;; ++tries) {
      const bool is_crowded = tries > kTriesForOpenGround;
      const Tile site = random_tile(number < 6 ? 7 : 4, 8 + (2 * number));
      const auto is_near = [&](Tile other) { return in_range(site, other, is_crowded ? 2 : 3); };
      bool is_open = true;
      Area::around(site, 1).for_each_tile(
          [&](Tile tile) { is_open &= can_build_on(map.at(tile)); });
      if (std::ranges::any_of(sites_, is_near) || (!is_open && !is_crowded)) continue;
      if (number == 0 && !is_crowded && Terrain{{map}}.rock_between({}, site)) continue;
      clear(site, 1);
      sites_.push_back(site);
      return;
    }
  }

  std::vector<Tile> sites_;
};

/// Returns the fewest steps from the Command Node to each tile that it has a way to. A step may be
/// diagonal or over water but, like a connection, it cannot touch rock.
std::map<Tile, int> walking_distances(const Terrain& terrain) {
  const auto is_open = [&terrain](Tile tile) {
    return terrain.at(tile) != Surface::Rock && terrain.at(tile) != Surface::Outside;
  };
  std::map<Tile, int> steps{{Tile{}, 0}};
  for (std::deque pending{Tile{}}; !pending.empty(); pending.pop_front()) {
    const Tile from = pending.front();
    const int next = steps[from] + 1;
    Area::around(from, 1).for_each_tile([&](Tile to) {
      const bool is_clear =
          is_open(to) && is_open({.x = to.x, .y = from.y}) && is_open({.x = from.x, .y = to.y});
      if (is_clear && steps.try_emplace(to, next).second) pending.push_back(to);
    });
  }
  return steps;
}

}  // namespace

FrontierMap FrontierMap::generate(std::uint32_t seed) {
  Random random(seed);
  return MapGenerator(random).draw();
}

void FrontierMap::order_sites(std::uint32_t seed, int beacons) {
  constexpr int kJitter = 3;
  constexpr int kWalledIn = 1000;
  Random random = schedule::random_for(seed, schedule::Draw::SiteOrder);
  std::map<Tile, int> distances = walking_distances(terrain);
  // Sites of equal rank keep their order.
  std::map<Tile, std::pair<int, std::size_t>> rank;
  for (const Tile site : sites) {
    const int distance = distances.try_emplace(site, kWalledIn).first->second;
    rank.emplace(site, std::pair(distance + random.below(kJitter), rank.size()));
  }
  std::ranges::sort(std::span(sites).subspan(beacons), {},
                    [&rank](Tile site) { return rank[site]; });
  if (beacons > 0) return;
  const auto first = std::ranges::find_if(
      sites, [this](Tile site) { return terrain.can_reach(StructKind::Command, {}, site); });
  if (first != sites.end()) std::rotate(sites.begin(), first, first + 1);
}

}  // namespace gridbox::graph
