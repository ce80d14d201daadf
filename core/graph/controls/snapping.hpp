#pragma once

#include <optional>

#include "graph/controls/tool_context.hpp"

/// Finds the tile that a player of the campaign or Frontier most plausibly meant. A touch near the
/// middle of a tile where the action is allowed always means that tile, whatever stands beside it.
/// A piece is never moved off a tile that was plainly meant, so that the refusal can say why.
namespace gridbox::graph {

/// A position on the screen, and how precisely it was given.
struct PointerPosition : Point {
  bool is_touch = false;
};

/// Returns the struct that a drag or a hold takes, if it starts on one or close to one.
[[nodiscard]] std::optional<Tile> snap_grab(const ToolContext& context, PointerPosition at);

/// Returns the struct that a tap means, or else a tile where the chosen piece can stand.
[[nodiscard]] Tile snap_tap(const ToolContext& context, PointerPosition at);

/// Returns the struct on which a drag from `sender` ends, or else a tile in the sender's reach
/// where the chosen piece can stand.
[[nodiscard]] Tile snap_drag_end(const ToolContext& context, Tile sender, PointerPosition at);

/// Returns the tile where the struct from `origin` is put down.
[[nodiscard]] Tile snap_drop(const ToolContext& context, Tile origin, PointerPosition at);

}  // namespace gridbox::graph
