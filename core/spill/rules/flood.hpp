#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "spill/rules/board.hpp"

namespace gridbox::spill {

/// The rules of Flood-It: tracks the flooded area of a board as moves are played. A move takes time
/// proportional to the length of the flood's border. The board must outlive this object.
class Flood {
public:
  explicit Flood(const Board& board, std::span<const Color> moves = {});
  explicit Flood(Board&&, std::span<const Color> = {}) = delete;

  /// Plays a move: the flood changes to `color`, and absorbs every adjacent patch of that colour.
  void play(Color color);

  /// Returns a copy of this flood with one more move played.
  [[nodiscard]] Flood after(Color color) const;

  [[nodiscard]] Color color() const { return color_; }
  [[nodiscard]] int owned() const { return owned_; }
  [[nodiscard]] bool complete() const { return owned_ == board_->size(); }
  [[nodiscard]] bool owns(int cell) const { return cell_states_[cell] == CellState::Owned; }

  /// Whether playing this cell's colour would take it.
  [[nodiscard]] bool borders(int cell) const { return cell_states_[cell] == CellState::Border; }

  /// How many cells playing `color` would take.
  [[nodiscard]] int gain(Color color) const { return gain_[color]; }

  /// How many cells of `color` lie outside the flood.
  [[nodiscard]] int remaining(Color color) const { return remaining_[color]; }

  /// Returns a colour whose remaining cells would all be absorbed by one move, if there is one.
  [[nodiscard]] std::optional<Color> finishable_color() const;

  /// Returns the current position as a new board, with the flooded cells in the flood's colour.
  [[nodiscard]] Board snapshot() const;

private:
  enum class CellState : std::uint8_t { Beyond, Border, Owned };

  void add_patch_to_border(int first_cell);

  const Board* board_;
  std::vector<CellState> cell_states_;
  std::vector<int> border_;
  std::array<int, kMaxColors> gain_{};
  std::array<int, kMaxColors> remaining_{};
  int owned_ = 0;
  Color color_ = 0;
};

}  // namespace gridbox::spill
