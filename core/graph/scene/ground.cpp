#include <algorithm>

#include "graph/scene/scene.hpp"

namespace gridbox::graph {
namespace {

/// A cell of the image is at least this many pixels wide, and the image at most this many cells
/// wide.
constexpr double kMinCellPixels = 3;
constexpr double kMaxCellsAcross = 480;

/// A summary uses coarser cells, because counting structs by whole chunks is much faster.
constexpr double kMaxSummaryCellsAcross = 240;

/// Terrain uses coarser cells still, because each cell's surface is looked up on every frame.
constexpr double kMaxTerrainCellsAcross = 160;

/// Returns the base-2 logarithm of a cell's width in tiles. Cells are aligned to the world's grid,
/// so the image does not shimmer while panning.
int cell_shift(const Camera& camera, const Terrain& terrain, bool is_summary) {
  const double max_on_plain = is_summary ? kMaxSummaryCellsAcross : kMaxCellsAcross;
  const double max_across = terrain.is_plain() ? max_on_plain : kMaxTerrainCellsAcross;
  const double least =
      std::max(kMinCellPixels, std::max(camera.screen.x, camera.screen.y) / max_across);
  int shift = 0;
  while (camera.zoom * (1 << shift) < least) ++shift;
  return shift;
}

}  // namespace

GroundImage render_ground(const World& world, const Camera& camera, bool count_structs) {
  const Terrain& terrain = world.rules().terrain;
  const int shift = cell_shift(camera, terrain, count_structs);
  const int step = 1 << shift;
  const Area visible = camera.visible();
  const Area area{.low = {.x = visible.low.x & -step, .y = visible.low.y & -step},
                  .high = {.x = visible.high.x | (step - 1), .y = visible.high.y | (step - 1)}};

  GroundImage ground{{camera.to_screen({.x = area.low.x - 0.5, .y = area.low.y - 0.5}), area.low,
                      step, ((area.high.x - area.low.x) >> shift) + 1,
                      ((area.high.y - area.low.y) >> shift) + 1}};
  ground.cells.resize(static_cast<std::size_t>(ground.columns) * ground.rows);
  const auto cell_at = [cells = ground.cells.data(), columns = ground.columns, low = area.low,
                        shift](Tile tile) -> GroundImage::Cell& {
    return cells[(((tile.y - low.y) >> shift) * columns) + ((tile.x - low.x) >> shift)];
  };

  for (int y = area.low.y; y <= area.high.y && !terrain.is_plain(); y += step) {
    for (int x = area.low.x; x <= area.high.x; x += step) {
      const Tile tile{.x = x + (step / 2), .y = y + (step / 2)};
      cell_at(tile).surface = 1 + static_cast<int>(world.soil().surface(tile, terrain));
    }
  }

  // Each cell samples one tile. A cell that spans several chunks takes the highest of their
  // samples.
  const int stride = std::min(step, kChunkSide);
  world.soil().work().for_each_in(area, [&](Tile corner, const Soil::FarmWorkChunk& chunk) {
    for (int y = stride / 2; y < kChunkSide; y += stride) {
      for (int x = stride / 2; x < kChunkSide; x += stride) {
        const Tile tile{.x = corner.x + x, .y = corner.y + y};
        if (!area.contains(tile)) continue;
        const auto work = static_cast<std::uint8_t>(
            std::min<Currency>(chunk.work[index_in_chunk(tile)], kUnit) * 255 / kUnit);
        cell_at(tile).work = std::max(cell_at(tile).work, work);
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
