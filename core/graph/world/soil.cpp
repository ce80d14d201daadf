#include "graph/world/soil.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace gridbox::graph {
namespace {

/// A worker's work on a tile, by the square of its distance: (range − distance) / range.
using Efforts = std::array<std::int32_t, (2 * kLongestWorkRange * kLongestWorkRange) + 1>;

const Efforts& efforts_of(Kind kind) {
  // IEEE 754 fixes the result of each step, the square root included, so every host agrees.
  static const auto tables = [] {
    std::array<Efforts, kTraits.size()> all{};
    for (std::size_t row = 0; row < all.size(); ++row) {
      const int range = kTraits[row].works_soil() ? kTraits[row].range : 0;
      for (int squared = 0; squared < range * range; ++squared) {
        all[row][squared] = std::lround((range - std::sqrt(squared)) / range * kOne);
      }
    }
    return all;
  }();
  return tables[static_cast<std::size_t>(kind)];
}

/// Calls `visit(part)` for each piece of a worker's square that lies in one chunk.
void for_each_part(Tile at, Kind kind, auto&& visit) {
  const Area field = Area::around(at, traits(kind).range - 1);  // The edge gets no work.
  for (int y = field.low.y; y <= field.high.y; y = (y | (kChunkSide - 1)) + 1) {
    for (int x = field.low.x; x <= field.high.x; x = (x | (kChunkSide - 1)) + 1) {
      visit(Area{.low = {.x = x, .y = y},
                 .high = {.x = std::min(field.high.x, x | (kChunkSide - 1)),
                          .y = std::min(field.high.y, y | (kChunkSide - 1))}});
    }
  }
}

}  // namespace

void Soil::change(Tile at, Kind kind, int sign) {
  if (traits(kind).works_soil()) {
    change_work(at, kind, sign);
    return;
  }
  Area::around(at, traits(kind).range).for_each_tile([&](Tile tile) {
    if (in_range(at, tile, traits(kind).range)) watering_.obtain(tile)[spot_of(tile)] += sign;
  });
}

Surface Soil::surface(Tile tile, const Terrain& terrain) const {
  const Surface surface = terrain.at(tile);
  if (surface != Surface::Barren) return surface;
  const Watering* const pumps = watering_.find(tile);
  return pumps != nullptr && (*pumps)[spot_of(tile)] > 0 ? Surface::Soil : surface;
}

void Soil::change_work(Tile at, Kind kind, int sign) {
  const Efforts& efforts = efforts_of(kind);
  for_each_part(at, kind, [&](const Area& part) {
    Plot& plot = plots_.obtain(part.low);
    part.for_each_tile([&](Tile tile) {
      const std::int32_t change = sign * efforts[distance_squared(at, tile)];
      plot.work[spot_of(tile)] += change;
      plot.total += change;
    });
    if (plot.total == 0) plots_.erase(part.low);
  });
}

Currency Soil::yield(Tile at, Kind kind, const Setting& setting) const {
  const bool is_all_soil = setting.terrain.is_plain();
  const Efforts& efforts = efforts_of(kind);
  Currency total = 0;
  for_each_part(at, kind, [&](const Area& part) {
    const Plot* const plot = plots_.find(part.low);
    if (plot == nullptr) return;
    const Watering* const doubled = is_all_soil ? watering_.find(part.low) : nullptr;
    part.for_each_tile([&](Tile tile) {
      if (!is_all_soil && surface(tile, setting.terrain) != Surface::Soil) return;
      const Currency own = efforts[distance_squared(at, tile)];
      const Currency share = own * kOne / std::max<Currency>(kOne, plot->work[spot_of(tile)]);
      total += doubled != nullptr && (*doubled)[spot_of(tile)] > 0 ? 2 * share : share;
    });
  });
  return total * setting.soil_percent / 100;
}

Soil Soil::excerpt(const Area& area) const {
  Soil copy;
  plots_.for_each_in(area,
                     [&](Tile corner, const Plot& plot) { copy.plots_.obtain(corner) = plot; });
  watering_.for_each_in(
      area, [&](Tile corner, const Watering& pumps) { copy.watering_.obtain(corner) = pumps; });
  return copy;
}

}  // namespace gridbox::graph
