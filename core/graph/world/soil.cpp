#include "graph/world/soil.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace gridbox::graph {
namespace {

/// The work that a farm puts into a tile, indexed by their squared distance. It is (range −
/// distance) / range, in fixed point.
using FarmWorkByDistance = std::array<std::int32_t, (2 * kMaxWorkRange * kMaxWorkRange) + 1>;

const FarmWorkByDistance& work_by_distance(StructKind kind) {
  // IEEE 754 specifies each of these operations exactly, so the tables are the same on every
  // platform.
  static const auto tables = [] {
    std::array<FarmWorkByDistance, kStructSpecs.size()> all{};
    for (std::size_t row = 0; row < all.size(); ++row) {
      const int range = kStructSpecs[row].works_soil() ? kStructSpecs[row].range : 0;
      for (int squared = 0; squared < range * range; ++squared) {
        all[row][squared] = std::lround((range - std::sqrt(squared)) / range * kUnit);
      }
    }
    return all;
  }();
  return tables[static_cast<std::size_t>(kind)];
}

/// Splits the square that a farm works along chunk borders, and calls `visit(part)` for each part.
void for_each_part(Tile at, StructKind kind, auto&& visit) {
  // Tiles at exactly the farm's range get no work.
  const Area field = Area::around(at, spec_of(kind).range - 1);
  for (int y = field.low.y; y <= field.high.y; y = (y | (kChunkSide - 1)) + 1) {
    for (int x = field.low.x; x <= field.high.x; x = (x | (kChunkSide - 1)) + 1) {
      visit(Area{.low = {.x = x, .y = y},
                 .high = {.x = std::min(field.high.x, x | (kChunkSide - 1)),
                          .y = std::min(field.high.y, y | (kChunkSide - 1))}});
    }
  }
}

}  // namespace

void Soil::change(Tile at, StructKind kind, int sign) {
  if (spec_of(kind).works_soil()) {
    change_work(at, kind, sign);
    return;
  }
  Area::around(at, spec_of(kind).range).for_each_tile([&](Tile tile) {
    if (in_range(at, tile, spec_of(kind).range)) {
      watering_.obtain(tile)[index_in_chunk(tile)] += sign;
    }
  });
}

Surface Soil::surface(Tile tile, const Terrain& terrain) const {
  const Surface surface = terrain.at(tile);
  if (surface != Surface::Barren) return surface;
  const PumpCounts* const pumps = watering_.find(tile);
  return pumps != nullptr && (*pumps)[index_in_chunk(tile)] > 0 ? Surface::Soil : surface;
}

void Soil::change_work(Tile at, StructKind kind, int sign) {
  const FarmWorkByDistance& work_at = work_by_distance(kind);
  for_each_part(at, kind, [&](const Area& part) {
    FarmWorkChunk& chunk = work_.obtain(part.low);
    part.for_each_tile([&](Tile tile) {
      const std::int32_t change = sign * work_at[distance_squared(at, tile)];
      chunk.work[index_in_chunk(tile)] += change;
      chunk.total += change;
    });
    if (chunk.total == 0) work_.erase(part.low);
  });
}

Currency Soil::yield(Tile at, StructKind kind, const WorldRules& rules) const {
  const bool is_all_soil = rules.terrain.is_plain();
  const FarmWorkByDistance& work_at = work_by_distance(kind);
  Currency total = 0;
  for_each_part(at, kind, [&](const Area& part) {
    const FarmWorkChunk* const chunk = work_.find(part.low);
    if (chunk == nullptr) return;
    const PumpCounts* const doubled = is_all_soil ? watering_.find(part.low) : nullptr;
    part.for_each_tile([&](Tile tile) {
      if (!is_all_soil && surface(tile, rules.terrain) != Surface::Soil) return;
      const Currency own = work_at[distance_squared(at, tile)];
      const Currency share =
          own * kUnit / std::max<Currency>(kUnit, chunk->work[index_in_chunk(tile)]);
      total += doubled != nullptr && (*doubled)[index_in_chunk(tile)] > 0 ? 2 * share : share;
    });
  });
  return total * rules.soil_percent / 100;
}

Soil Soil::copy_around(const Area& area) const {
  Soil copy;
  work_.for_each_in(
      area, [&](Tile corner, const FarmWorkChunk& chunk) { copy.work_.obtain(corner) = chunk; });
  watering_.for_each_in(
      area, [&](Tile corner, const PumpCounts& pumps) { copy.watering_.obtain(corner) = pumps; });
  return copy;
}

}  // namespace gridbox::graph
