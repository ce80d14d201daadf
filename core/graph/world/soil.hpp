#pragma once

#include <array>
#include <cstdint>

#include "graph/world/chunks.hpp"
#include "graph/world/setting.hpp"

namespace gridbox::graph {

/// How much work the ACTIVE farms put into each tile, and what that yields.
///
/// The work on a tile is a sum of whole numbers, so it depends only on which farms are there now.
class Soil {
public:
  struct Plot {
    std::array<std::int32_t, kChunkSide * kChunkSide> work{};
    std::int64_t total = 0;
  };

  /// A worker is a farm or a Pump.
  void add_worker(Tile at, Kind kind) { change(at, kind, 1); }
  void remove_worker(Tile at, Kind kind) { change(at, kind, -1); }

  /// Barren ground that a Pump waters counts as soil.
  [[nodiscard]] Surface surface(Tile tile, const Terrain& terrain) const;

  /// What a worker that has been added makes each second. Shares are rounded down, so no tile ever
  /// gives more than 1, or 2 where a Pump waters the plain.
  [[nodiscard]] Currency yield(Tile at, Kind kind, const Setting& setting) const;

  /// A copy of the plots around an area, on which to try something out.
  [[nodiscard]] Soil excerpt(const Area& area) const;

  [[nodiscard]] const Chunks<Plot>& plots() const { return plots_; }

private:
  /// How many Pumps water each tile of a chunk.
  using Watering = std::array<std::uint8_t, kChunkSide * kChunkSide>;

  void change(Tile at, Kind kind, int sign);
  void change_work(Tile at, Kind kind, int sign);

  Chunks<Plot> plots_;
  Chunks<Watering> watering_;
};

}  // namespace gridbox::graph
