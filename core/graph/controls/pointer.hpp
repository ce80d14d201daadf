#pragma once

#include <cstdint>
#include <optional>

#include "graph/controls/camera.hpp"
#include "graph/simulation/actions.hpp"
#include "graph/world/network.hpp"

namespace gridbox::graph {

/// The tool that decides what a click or a tap does. The screen calls it an "action".
enum class Tool : std::uint8_t { Query, Struct, Delete, Chain, Select, Paste };
BOOST_DESCRIBE_ENUM(Tool, Query, Struct, Delete, Chain, Select, Paste)

/// What the pointer and the keyboard cursor need to know to turn a gesture into an action.
struct ToolContext {
  const Network* network;
  const Camera* camera;
  Tool tool;
  StructKind piece;
  const Subgraph* clipboard;
  std::optional<Area> selection;
  bool drags_move;  ///< Whether the Struct tool moves a struct that is dragged to an empty tile.

  /// Whether a drag from this tile moves the selection, which must be a single struct.
  [[nodiscard]] bool carries(Tile from) const {
    return tool == Tool::Select && selection == Area::around(from, 0);
  }

  /// Returns the tool's action for a click on a tile.
  [[nodiscard]] Action click(Tile tile) const;

  /// Returns the tool's action for a drag. With the Struct tool, it must start on a struct.
  [[nodiscard]] Action drag(Tile from, Tile to) const;
};

/// Tracks the mouse or one finger, and turns its clicks and drags into actions.
class PointerTracker {
public:
  void press(const ToolContext& context, Point at, bool is_touch);

  /// Handles a long press. A finger cannot hover, and dragging it pans, so a long press is how it
  /// previews a placement or starts a selection box.
  void long_press(Tool tool);

  /// Handles a movement, and returns the distance by which to pan the camera.
  Point move(Point at);

  /// Ends the gesture, and returns its action if it has one.
  std::optional<Action> release(const ToolContext& context);

  /// Forgets the pointer and its gesture.
  void cancel() { *this = {}; }

  [[nodiscard]] bool is_down() const { return gesture_ != Gesture::None; }
  [[nodiscard]] bool is_touch() const { return is_touch_; }
  void end_gesture() { gesture_ = Gesture::None; }

  /// Returns the tile where the latest press began, if that press became a drag.
  [[nodiscard]] std::optional<Tile> drag_start() const {
    return has_moved_ ? std::optional(pressed_tile_) : std::nullopt;
  }

  /// Returns the action that releasing or clicking would make now, so that the scene can preview
  /// it.
  [[nodiscard]] std::optional<Action> pending_action(const ToolContext& context) const;

private:
  /// What the current press is doing. `Carry` moves the selected struct, `Box` draws a selection or
  /// deletion box, and `Aim` previews a placement that is made on release.
  enum class Gesture : std::uint8_t { None, Pan, Connect, Carry, Chain, Box, Aim };

  [[nodiscard]] Tile drag_end(const ToolContext& context) const;
  [[nodiscard]] Action click(const ToolContext& context) const;

  Gesture gesture_ = Gesture::None;
  Point at_;
  Point pressed_at_;
  Tile pressed_tile_;
  /// The struct near a touch. A drag from that touch is taken to start at this struct.
  std::optional<Tile> near_struct_;
  double slop_ = 0;  ///< How many pixels the pointer may move before a click becomes a drag.
  bool is_present_ = false;
  bool is_touch_ = false;
  bool has_moved_ = false;
};

}  // namespace gridbox::graph
