#pragma once

#include <cstdint>
#include <span>

#include "dig/grid/stack_size.hpp"

namespace gridbox::dig {

/// How a clue of the kind `Neighbours` counts. Expedition's bosses use all but the first.
enum class ClueStyle : std::uint8_t {
  Around,      ///< It counts the eight tiles around.
  Lines,       ///< It counts the tiles in the same row or column.
  Knight,      ///< It counts the tiles that are a knight's move away.
  Parity,      ///< It shows only whether the count around is odd or even.
  MissesOnly,  ///< It counts the tiles around, but a tile with pebble has no clue.
};

/// The way from one tile to another in the same layer.
struct TileOffset {
  int x = 0;
  int y = 0;
};

/// Returns the ways from a clue to the tiles that it counts. Some may lead off the layer.
[[nodiscard]] std::span<const TileOffset> counted_offsets(ClueStyle style);

/// Visits the address of each tile that a clue at `centre` counts.
void for_each_counted(ClueStyle style, StackSize size, TileAddress centre, auto visit) {
  for (const TileOffset offset : counted_offsets(style)) {
    const int x = size.x_of(centre.tile) + offset.x;
    const int y = size.y_of(centre.tile) + offset.y;
    if (size.has(x, y)) visit(TileAddress{.layer = centre.layer, .tile = size.tile_at(x, y)});
  }
}

}  // namespace gridbox::dig
