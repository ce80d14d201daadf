#pragma once

#include <array>
#include <cstdint>

#include "graph/world/chunk_grid.hpp"
#include "graph/world/world_rules.hpp"

namespace gridbox::graph {

/// Tracks how much work the built farms put into each tile and which tiles Pumps water, and
/// computes the farms' yields from that.
///
/// Work is summed in integers, so the result does not depend on the order in which farms were added
/// or removed.
class Soil {
public:
  /// The total work on each tile of one chunk.
  struct FarmWorkChunk {
    std::array<std::int32_t, kChunkSide * kChunkSide> work{};
    std::int64_t total = 0;
  };

  /// Adds the effect of a built farm or Pump. Both are called workers here.
  void add_worker(Tile at, StructKind kind) { change(at, kind, 1); }
  void remove_worker(Tile at, StructKind kind) { change(at, kind, -1); }

  /// Returns the surface of a tile, where barren ground that a Pump waters counts as soil.
  [[nodiscard]] Surface surface(Tile tile, const Terrain& terrain) const;

  /// Returns what a farm makes per second. The farm must already have been added. Shares are
  /// rounded down, so a tile never gives more than 1 in total, or 2 if a Pump waters it in Classic.
  [[nodiscard]] Currency yield(Tile at, StructKind kind, const WorldRules& rules) const;

  /// Returns a copy of the chunks that overlap an area, for trying out a change.
  [[nodiscard]] Soil copy_around(const Area& area) const;

  [[nodiscard]] const ChunkGrid<FarmWorkChunk>& work() const { return work_; }

private:
  /// How many Pumps water each tile of a chunk.
  using PumpCounts = std::array<std::uint8_t, kChunkSide * kChunkSide>;

  void change(Tile at, StructKind kind, int sign);
  void change_work(Tile at, StructKind kind, int sign);

  ChunkGrid<FarmWorkChunk> work_;
  ChunkGrid<PumpCounts> watering_;
};

}  // namespace gridbox::graph
