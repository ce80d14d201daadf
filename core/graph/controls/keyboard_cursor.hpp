#pragma once

#include <optional>

#include "graph/controls/tool_context.hpp"

namespace gridbox::graph {

/// A cursor that the arrow keys move from tile to tile. It replaces a mouse drag by one key press
/// at each end of the drag.
class KeyboardCursor {
public:
  explicit KeyboardCursor(Tile at) : at_(at) {}

  [[nodiscard]] Tile at() const { return at_; }

  /// Returns the tile of the first press, while the cursor waits for the second one.
  [[nodiscard]] std::optional<Tile> anchor() const { return anchor_; }

  void move_by(Tile step) { at_ = kWholeGrid.clamp(at_ + step); }
  void drop_anchor() { *this = KeyboardCursor(at_); }

  /// Returns the tile of the struct that is being moved.
  [[nodiscard]] std::optional<Tile> lifted() const { return is_lifting_ ? anchor_ : std::nullopt; }

  /// Lifts the struct under the cursor. The next press puts it down.
  void lift() {
    anchor_ = at_;
    is_lifting_ = true;
  }

  /// Handles a press of Enter. Returns its action, or nothing if it is the first of two presses.
  std::optional<Action> press(const ToolContext& context) {
    if (!anchor_ && needs_two_presses(context)) {
      anchor_ = at_;
      return std::nullopt;
    }
    Action action = pending_action(context);
    drop_anchor();
    return action;
  }

  /// Returns the action that the cursor is about to make, so that the scene can preview it.
  [[nodiscard]] Action pending_action(const ToolContext& context) const {
    const Tile from = anchor_.value_or(at_);
    const bool is_classic_drag =
        anchor_ && context.tool == Tool::Struct && !context.has_puzzle_gestures;
    if (from == at_ && !is_classic_drag) return context.click(at_);
    if (context.tool == Tool::Delete) return action::Disconnect{{.from = from, .to = at_}};
    if (is_lifting_ || context.carries(from)) return action::MoveStruct{.from = from, .to = at_};
    return context.drag(from, at_);
  }

private:
  [[nodiscard]] bool needs_two_presses(const ToolContext& context) const {
    if (context.tool == Tool::Chain || context.tool == Tool::Select) return true;
    return context.has_struct(at_) &&
           (context.tool == Tool::Struct || context.tool == Tool::Delete);
  }

  Tile at_;
  std::optional<Tile> anchor_;
  bool is_lifting_ = false;
};

}  // namespace gridbox::graph
