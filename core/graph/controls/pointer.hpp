#pragma once

#include <cstdint>
#include <optional>

#include "graph/controls/snapping.hpp"

namespace gridbox::graph {

/// Tracks the mouse or one finger, and turns its clicks and drags into actions.
class PointerTracker {
public:
  /// `is_repeat` says that the press may be the second half of a double tap.
  void press(const ToolContext& context, PointerPosition at, bool is_repeat);

  /// Handles a long press. A finger cannot hover, and dragging it pans, so a long press is how it
  /// previews a placement or starts a selection box.
  void long_press(Tool tool);

  /// Lifts the struct on which the pointer is resting, so that the rest of the drag moves it.
  void lift(const ToolContext& context);

  /// Handles a movement, and returns the distance by which to pan the camera.
  Point move(Point at);

  /// Ends the gesture, and returns its action if it has one.
  std::optional<Action> release(const ToolContext& context);

  /// Forgets the pointer and its gesture.
  void cancel() { *this = {}; }

  [[nodiscard]] bool is_down() const { return gesture_ != Gesture::None; }
  [[nodiscard]] bool is_touch() const { return is_touch_; }
  [[nodiscard]] Point at() const { return at_; }
  void end_gesture() { gesture_ = Gesture::None; }

  /// Whether the pointer is down and is choosing a tile, as opposed to tapping or panning.
  [[nodiscard]] bool is_aiming() const {
    if (gesture_ == Gesture::Aim || gesture_ == Gesture::Carry) return true;
    return has_moved_ && is_down() && gesture_ != Gesture::Pan;
  }

  /// Whether the pointer is dragging from empty ground, over a map that has no need to pan.
  [[nodiscard]] bool is_stray_drag() const {
    return gesture_ == Gesture::Pan && has_moved_ && !can_pan_;
  }

  /// Returns the tile of the struct that is being moved.
  [[nodiscard]] std::optional<Tile> lifted() const {
    return gesture_ == Gesture::Carry ? std::optional(pressed_tile_) : std::nullopt;
  }

  /// Returns the tile where the latest press began, if that press became a drag.
  [[nodiscard]] std::optional<Tile> drag_start() const {
    return has_moved_ ? std::optional(pressed_tile_) : std::nullopt;
  }

  /// Returns the action that releasing or clicking would make now, so that the scene can preview
  /// it.
  [[nodiscard]] std::optional<Action> pending_action(const ToolContext& context) const;

private:
  /// What the current press is doing. `Carry` moves a struct, `Box` draws a selection or
  /// deletion box, and `Aim` previews a placement that is made on release.
  enum class Gesture : std::uint8_t { None, Pan, Connect, Carry, Chain, Box, Aim };

  [[nodiscard]] PointerPosition position(Point at) const { return {at, is_touch_}; }
  [[nodiscard]] std::optional<Action> puzzle_release(const ToolContext& context) const;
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
  bool is_repeat_ = false;
  bool has_moved_ = false;
  bool can_pan_ = true;
};

}  // namespace gridbox::graph
