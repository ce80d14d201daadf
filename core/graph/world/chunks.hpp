#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>

#include "graph/world/tile.hpp"

namespace gridbox::graph {

inline constexpr int kChunkShift = 4;
inline constexpr int kChunkSide = 1 << kChunkShift;

/// A tile's place within its chunk, row by row.
[[nodiscard]] constexpr std::uint8_t spot_of(Tile tile) {
  constexpr int kMask = kChunkSide - 1;
  return static_cast<std::uint8_t>(((tile.y & kMask) * kChunkSide) + (tile.x & kMask));
}

/// The top left tile of a tile's chunk.
[[nodiscard]] constexpr Tile corner_of(Tile tile) {
  return {.x = tile.x & -kChunkSide, .y = tile.y & -kChunkSide};
}

/// An endless grid that stores only the squares of 16×16 tiles that hold something.
template <class Chunk>
class Chunks {
public:
  [[nodiscard]] const Chunk* find(Tile tile) const {
    const auto found = chunks_.find(corner_of(tile));
    return found == chunks_.end() ? nullptr : &found->second;
  }

  Chunk& obtain(Tile tile) { return chunks_[corner_of(tile)]; }
  void erase(Tile tile) { chunks_.erase(corner_of(tile)); }

  /// Calls `visit(corner, chunk)` for each stored chunk that meets the area, in no set order. The
  /// cost is that of the area or of the world, whichever is smaller.
  void for_each_in(const Area& area, auto&& visit) const {
    const Area corners{.low = corner_of(area.low), .high = corner_of(area.high)};
    const auto across = [](std::int64_t low, int high) { return ((high - low) / kChunkSide) + 1; };
    const std::int64_t count =
        across(corners.low.x, corners.high.x) * across(corners.low.y, corners.high.y);
    if (count > std::ssize(chunks_)) {
      for (const auto& [corner, chunk] : chunks_) {
        if (corners.contains(corner)) visit(corner, chunk);
      }
      return;
    }
    for (int y = corners.low.y; y <= corners.high.y; y += kChunkSide) {
      for (int x = corners.low.x; x <= corners.high.x; x += kChunkSide) {
        const Tile corner{.x = x, .y = y};
        if (const Chunk* const chunk = find(corner)) visit(corner, *chunk);
      }
    }
  }

private:
  struct Hash {
    std::size_t operator()(Tile corner) const noexcept {
      return static_cast<std::uint32_t>(corner.x >> kChunkShift) +
             (static_cast<std::uint32_t>(corner.y >> kChunkShift) * 0x9e3779b1U);
    }
  };

  std::unordered_map<Tile, Chunk, Hash> chunks_;
};

}  // namespace gridbox::graph
