#include "graph/frontier/land.hpp"

#include <algorithm>
#include <utility>

#include "common/random.hpp"

namespace gridbox::graph {
namespace {

constexpr int kFields = 7;
constexpr int kRidges = 4;
constexpr int kTriesForOpenGround = 300;

class Surveyor {
public:
  explicit Surveyor(std::uint32_t seed) : random_(seed) {}

  Land draw() && {
    const Area area = Area::around({}, Land::kRadius);
    land_.map = {.area = area,
                 .surfaces = std::vector(area.width() * area.height(), Surface::Barren)};
    for (int field = 0; field < kFields; ++field) {
      blot(field == 0 ? any_tile(4, 5) : any_tile(7, Land::kRadius), Surface::Soil);
    }
    blot(any_tile(7, Land::kRadius), Surface::Water);
    for (int ridge = 0; ridge < kRidges; ++ridge) wind(any_tile(6, 12), 5, 0, Surface::Rock);
    wind(any_tile(6, 9), 2 * Land::kRadius, 1, Surface::Water);
    clear({}, 2);
    while (std::ssize(land_.sites) < Land::kSites) add_site();
    for (const Tile site : land_.sites) paint(site, Surface::Water);
    return std::move(land_);
  }

private:
  int between(int least, int most) { return least + random_.below(most - least + 1); }

  /// Within a ring round the Command Node, and a tile clear of the map's edge.
  Tile any_tile(int nearest, int farthest) {
    constexpr int kEdge = Land::kRadius - 1;
    while (true) {
      const Tile tile{.x = between(-kEdge, kEdge), .y = between(-kEdge, kEdge)};
      if (in_range({}, tile, farthest) && !in_range({}, tile, nearest - 1)) return tile;
    }
  }

  void paint(Tile tile, Surface surface) {
    Map& map = land_.map;
    if (map.area.contains(tile)) map.surfaces[map.index_of(tile)] = surface;
  }

  void blot(Tile center, Surface surface) {
    for (int disc = 0; disc < 3; ++disc) {
      const int spread = between(4, 9);
      Area::around(center, 3).for_each_tile([&](Tile tile) {
        if (distance_squared(tile, center) <= spread) paint(tile, surface);
      });
      center = {.x = center.x + between(-2, 2), .y = center.y + between(-2, 2)};
    }
  }

  /// A line that wanders both ways from its middle, across the direction to the Command Node.
  void wind(Tile middle, int steps, int extra_width, Surface surface) {
    const bool runs_down = std::abs(middle.x) > std::abs(middle.y);
    for (const int way : {-1, 1}) {
      int drift = 0;
      for (int step = 0; step <= steps; ++step) {
        const int before =
            std::exchange(drift, drift + (random_.below(3) == 0 ? between(-1, 1) : 0));
        for (int off = std::min(before, drift); off <= std::max(before, drift) + extra_width;
             ++off) {
          const int along = way * step;
          paint({.x = middle.x + (runs_down ? off : along),
                 .y = middle.y + (runs_down ? along : off)},
                surface);
        }
      }
    }
  }

  /// Takes away the water and the rock round a tile.
  void clear(Tile center, int margin) {
    Area::around(center, margin).for_each_tile([this](Tile tile) {
      if (!can_build_on(land_.map.at(tile))) paint(tile, Surface::Barren);
    });
  }

  /// The first are near, and the very first in sight. Later ones may be anywhere, and so also among
  /// those that stand. Only when room runs short does one take any from a river or a ridge.
  void add_site() {
    const int number = static_cast<int>(land_.sites.size());
    for (int tries = 0;; ++tries) {
      const bool is_pressed = tries > kTriesForOpenGround;
      const Tile site = any_tile(number < 6 ? 7 : 4, 8 + (2 * number));
      const auto is_near = [&](Tile other) { return in_range(site, other, is_pressed ? 2 : 3); };
      bool is_open = true;
      Area::around(site, 1).for_each_tile(
          [&](Tile tile) { is_open &= can_build_on(land_.map.at(tile)); });
      if (std::ranges::any_of(land_.sites, is_near) || (!is_open && !is_pressed)) continue;
      if (number == 0 && !is_pressed && Terrain{land_.map}.rock_between({}, site)) continue;
      clear(site, 1);
      land_.sites.push_back(site);
      return;
    }
  }

  Random random_;
  Land land_;
};

}  // namespace

Land Land::of(std::uint32_t seed) { return Surveyor(seed).draw(); }

}  // namespace gridbox::graph
