#pragma once

#include <cstdint>
#include <optional>

#include "graph/game.hpp"
#include "graph/play/camera.hpp"

namespace gridbox::graph {

/// What the main button, or one finger, does. The game's own word is "action".
enum class Tool : std::uint8_t { Query, Struct, Delete, Chain, Select, Paste };

/// Follows the mouse, or one finger, and says what it means.
class Pointer {
public:
  /// What the pointer acts on.
  struct Context {
    const Network* network;
    const Camera* camera;
    Tool tool;
    Kind piece;
    const Patch* clipboard;
    std::optional<Area> selection;
    bool drags_move;  ///< Whether the Struct tool moves a struct that is dragged to an empty tile.

    /// Whether a drag from this tile carries the one struct that is selected.
    [[nodiscard]] bool carries(Tile from) const {
      return tool == Tool::Select && selection == Area::around(from, 0);
    }

    /// What the Struct tool makes of a drag from a struct.
    [[nodiscard]] Action drag(Tile from, Tile to) const;
  };

  void press(const Context& context, Point at, bool is_touch);

  /// A finger has stayed still. It cannot hover and its drag pans, so this is how it previews a
  /// farm or starts a box.
  void hold(Tool tool);

  /// Returns how far to slide the world.
  Point move(Point at);

  /// Lets go, and returns the action that this asks for.
  std::optional<Action> release(const Context& context);

  /// The pointer has left, or a second finger has come down.
  void cancel() { *this = {}; }

  [[nodiscard]] bool is_down() const { return gesture_ != Gesture::None; }
  void end_gesture() { gesture_ = Gesture::None; }

  /// What letting go, or clicking, would do here. The scene shows it in advance.
  [[nodiscard]] std::optional<Action> intent(const Context& context) const;

private:
  enum class Gesture : std::uint8_t { None, Pan, Connect, Carry, Chain, Box, Aim };

  [[nodiscard]] static Gesture gesture_for(Tool tool, bool is_on_struct, bool is_touch);
  [[nodiscard]] Tile drag_end(const Context& context) const;
  [[nodiscard]] bool is_step(const Context& context) const;
  [[nodiscard]] Action click(const Context& context) const;

  Gesture gesture_ = Gesture::None;
  Point at_;
  Point pressed_at_;
  Tile pressed_tile_;
  std::optional<Tile> near_struct_;  ///< A finger that drags from beside a struct means that one.
  double slop_ = 0;  ///< How far this press may wander, in pixels, and still be a click.
  bool is_present_ = false;
  bool is_touch_ = false;
  bool has_moved_ = false;
};

}  // namespace gridbox::graph
