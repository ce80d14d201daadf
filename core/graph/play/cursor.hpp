#pragma once

#include <optional>

#include "graph/play/pointer.hpp"

namespace gridbox::graph {

/// The keyboard's pointer: it stands on a tile. What a mouse does by dragging, it does with a press
/// at each end.
class Cursor {
public:
  explicit Cursor(Tile at) : at_(at) {}

  [[nodiscard]] Tile at() const { return at_; }

  /// Where the first of two presses was.
  [[nodiscard]] std::optional<Tile> anchor() const { return anchor_; }

  void move_by(int x, int y);
  void drop_anchor() { anchor_.reset(); }

  /// Returns the action that this asks for, unless it is the first of two presses.
  std::optional<Action> press(const Pointer::Context& context);

  /// What the next action would be. The scene shows it in advance.
  [[nodiscard]] Action intent(const Pointer::Context& context) const;

private:
  [[nodiscard]] bool needs_two_presses(const Pointer::Context& context) const;

  Tile at_;
  std::optional<Tile> anchor_;
};

}  // namespace gridbox::graph
