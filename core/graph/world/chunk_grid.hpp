#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <unordered_map>
#include <utility>
#include <vector>

#include "graph/world/tile.hpp"

namespace gridbox::graph {

inline constexpr int kChunkShift = 4;
inline constexpr int kChunkSide = 1 << kChunkShift;

/// Returns a tile's index within its chunk, counting row by row.
[[nodiscard]] constexpr std::uint8_t index_in_chunk(Tile tile) {
  constexpr int kMask = kChunkSide - 1;
  return static_cast<std::uint8_t>(((tile.y & kMask) * kChunkSide) + (tile.x & kMask));
}

/// Returns the top left tile of the chunk that contains `tile`.
[[nodiscard]] constexpr Tile chunk_corner(Tile tile) {
  return {.x = tile.x & -kChunkSide, .y = tile.y & -kChunkSide};
}

/// An unbounded, sparse grid. It is divided into chunks of 16×16 tiles, and stores only the chunks
/// that are in use.
template <class Chunk>
class ChunkGrid {
public:
  [[nodiscard]] const Chunk* find(Tile tile) const {
    const auto found = indexes_.find(chunk_corner(tile));
    return found == indexes_.end() ? nullptr : &chunks_[found->second];
  }

  /// Returns the chunk that contains `tile`, and creates it if it does not exist.
  Chunk& obtain(Tile tile) {
    const auto [found, is_new] = indexes_.try_emplace(chunk_corner(tile), corners_.size());
    if (!is_new) return chunks_[found->second];
    corners_.push_back(found->first);
    return chunks_.emplace_back();
  }

  /// Removes the chunk that contains `tile`. The last stored chunk is moved into its slot.
  void erase(Tile tile) {
    const auto erased = indexes_.extract(chunk_corner(tile));
    if (!erased) return;
    if (const std::size_t gap = erased.mapped(); gap + 1 < corners_.size()) {
      corners_[gap] = corners_.back();
      chunks_[gap] = std::move(chunks_.back());
      indexes_[corners_[gap]] = gap;
    }
    corners_.pop_back();
    chunks_.pop_back();
  }

  /// Calls `visit(corner, chunk)` for each stored chunk that overlaps the area, in no particular
  /// order. It scans either the area or all stored chunks, whichever is quicker.
  void for_each_in(const Area& area, auto&& visit) const {
    const Area corners{.low = chunk_corner(area.low), .high = chunk_corner(area.high)};
    const auto across = [](std::int64_t low, int high) { return ((high - low) / kChunkSide) + 1; };
    const std::int64_t count =
        across(corners.low.x, corners.high.x) * across(corners.low.y, corners.high.y);
    if (count * kCornersPerLookup > std::ssize(corners_)) {
      for (std::size_t i = 0; i < corners_.size(); ++i) {
        if (corners.contains(corners_[i])) visit(corners_[i], chunks_[i]);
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
  /// One hash lookup takes about as long as scanning this many entries of `corners_`.
  static constexpr int kCornersPerLookup = 8;

  struct CornerHash {
    std::size_t operator()(Tile corner) const noexcept {
      return static_cast<std::uint32_t>(corner.x >> kChunkShift) +
             (static_cast<std::uint32_t>(corner.y >> kChunkShift) * 0x9e3779b1U);
    }
  };

  // The corners are stored contiguously, because drawing a large world scans all of them.
  std::vector<Tile> corners_;
  std::deque<Chunk> chunks_;
  std::unordered_map<Tile, std::size_t, CornerHash> indexes_;
};

}  // namespace gridbox::graph
