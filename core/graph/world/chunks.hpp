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
    const auto found = places_.find(corner_of(tile));
    return found == places_.end() ? nullptr : &chunks_[found->second];
  }

  Chunk& obtain(Tile tile) {
    const auto [found, is_new] = places_.try_emplace(corner_of(tile), corners_.size());
    if (!is_new) return chunks_[found->second];
    corners_.push_back(found->first);
    return chunks_.emplace_back();
  }

  /// The last chunk moves into the gap.
  void erase(Tile tile) {
    const auto erased = places_.extract(corner_of(tile));
    if (!erased) return;
    if (const std::size_t gap = erased.mapped(); gap + 1 < corners_.size()) {
      corners_[gap] = corners_.back();
      chunks_[gap] = std::move(chunks_.back());
      places_[corners_[gap]] = gap;
    }
    corners_.pop_back();
    chunks_.pop_back();
  }

  /// Calls `visit(corner, chunk)` for each stored chunk that meets the area, in no set order. The
  /// cost is that of the area or of the world, whichever is smaller.
  void for_each_in(const Area& area, auto&& visit) const {
    const Area corners{.low = corner_of(area.low), .high = corner_of(area.high)};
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
  /// About how many corners a scan passes in the time of one lookup.
  static constexpr int kCornersPerLookup = 8;

  struct Hash {
    std::size_t operator()(Tile corner) const noexcept {
      return static_cast<std::uint32_t>(corner.x >> kChunkShift) +
             (static_cast<std::uint32_t>(corner.y >> kChunkShift) * 0x9e3779b1U);
    }
  };

  // Side by side, since a frame of a large world passes over them all.
  std::vector<Tile> corners_;
  std::deque<Chunk> chunks_;
  std::unordered_map<Tile, std::size_t, Hash> places_;
};

}  // namespace gridbox::graph
