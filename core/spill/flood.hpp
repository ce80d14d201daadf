#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "spill/board.hpp"

namespace gridbox::spill {

/// The rules: a board in play. A move costs time in proportion to the flood's border, not to the
/// board. The board must outlive the flood.
class Flood {
public:
  explicit Flood(const Board& board, std::span<const Color> moves = {});
  explicit Flood(Board&&, std::span<const Color> = {}) = delete;

  /// Recolours the flood, which takes every patch of `color` that touches it.
  void play(Color color);

  [[nodiscard]] Color color() const { return color_; }
  [[nodiscard]] int owned() const { return owned_; }
  [[nodiscard]] bool complete() const { return owned_ == board_->size(); }
  [[nodiscard]] bool owns(int cell) const { return standing_[cell] == Standing::Owned; }

  /// Whether playing this cell's colour would take it.
  [[nodiscard]] bool borders(int cell) const { return standing_[cell] == Standing::Border; }

  /// How many cells playing `color` would take.
  [[nodiscard]] int gain(Color color) const { return gain_[color]; }

  /// How many cells of `color` lie outside the flood.
  [[nodiscard]] int remaining(Color color) const { return remaining_[color]; }

  /// A colour that one move would clear from the board, if there is one.
  [[nodiscard]] std::optional<Color> finishable_color() const;

  /// The board as it looks now, which is itself a puzzle.
  [[nodiscard]] Board snapshot() const;

private:
  enum class Standing : std::uint8_t { Beyond, Border, Owned };

  void add_patch_to_border(int first_cell);

  const Board* board_;
  std::vector<Standing> standing_;
  std::vector<int> border_;
  std::array<int, kMaxColors> gain_{};
  std::array<int, kMaxColors> remaining_{};
  int owned_ = 0;
  Color color_ = 0;
};

}  // namespace gridbox::spill
