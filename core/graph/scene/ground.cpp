#include <algorithm>

#include "graph/scene/scene.hpp"

namespace gridbox::graph {
namespace {

/// No cell is smaller than this on the screen, nor the picture more than this many cells across.
constexpr double kLeastCellPixels = 3;
constexpr double kMostCellsAcross = 480;

/// A summary counts the structs of each cell, and a cell of a whole chunk is the cheapest to count.
constexpr double kMostSummaryCellsAcross = 240;

/// Frontier works out each cell afresh, on every frame.
constexpr double kMostTerrainCellsAcross = 160;

/// Cells are a power of two across and stay put in the world, so panning does not make them
/// shimmer.
int cell_shift(const Camera& camera, const Terrain& terrain, bool is_summary) {
  const double most_on_plain = is_summary ? kMostSummaryCellsAcross : kMostCellsAcross;
  const double most_across = terrain.is_plain() ? most_on_plain : kMostTerrainCellsAcross;
  const double least =
      std::max(kLeastCellPixels, std::max(camera.screen.x, camera.screen.y) / most_across);
  int shift = 0;
  while (camera.zoom * (1 << shift) < least) ++shift;
  return shift;
}

}  // namespace

Ground survey(const World& world, const Camera& camera, bool count_structs) {
  const Terrain& terrain = world.setting().terrain;
  const int shift = cell_shift(camera, terrain, count_structs);
  const int step = 1 << shift;
  const Area visible = camera.visible();
  const Area area{.low = {.x = visible.low.x & -step, .y = visible.low.y & -step},
                  .high = {.x = visible.high.x | (step - 1), .y = visible.high.y | (step - 1)}};

  Ground ground{.corner = area.low,
                .tiles_per_cell = step,
                .columns = ((area.high.x - area.low.x) >> shift) + 1,
                .rows = ((area.high.y - area.low.y) >> shift) + 1,
                .cells = {}};
  ground.cells.resize(static_cast<std::size_t>(ground.columns) * ground.rows);
  const auto cell_at = [cells = ground.cells.data(), columns = ground.columns, low = area.low,
                        shift](Tile tile) -> Ground::Cell& {
    return cells[(((tile.y - low.y) >> shift) * columns) + ((tile.x - low.x) >> shift)];
  };

  for (int y = area.low.y; y <= area.high.y && !terrain.is_plain(); y += step) {
    for (int x = area.low.x; x <= area.high.x; x += step) {
      const Tile tile{.x = x + (step / 2), .y = y + (step / 2)};
      cell_at(tile).surface = 1 + static_cast<int>(world.soil().surface(tile, terrain));
    }
  }

  // One tile stands for each cell, and the best tended for a cell of several chunks.
  const int stride = std::min(step, kChunkSide);
  world.soil().plots().for_each_in(area, [&](Tile corner, const Soil::Plot& plot) {
    for (int y = stride / 2; y < kChunkSide; y += stride) {
      for (int x = stride / 2; x < kChunkSide; x += stride) {
        const Tile tile{.x = corner.x + x, .y = corner.y + y};
        if (!area.contains(tile)) continue;
        const auto tended = static_cast<std::uint8_t>(
            std::min<Currency>(plot.work[spot_of(tile)], kOne) * 255 / kOne);
        cell_at(tile).tended = std::max(cell_at(tile).tended, tended);
      }
    }
  });

  const auto count = [cell_at](Tile tile, int structs) {
    std::uint8_t& total = cell_at(tile).structs;
    total = static_cast<std::uint8_t>(std::min(total + structs, UINT8_MAX));
  };
  if (count_structs && step >= kChunkSide) {
    world.network().count_by_chunk(area, count);
  } else if (count_structs) {
    world.network().for_each_in(area, [count](StructId /*id*/, Tile tile) { count(tile, 1); });
  }
  return ground;
}

}  // namespace gridbox::graph
