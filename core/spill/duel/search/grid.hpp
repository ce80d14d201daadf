#pragma once

#include <algorithm>
#include <vector>

#include "spill/duel/search/cell_set.hpp"
#include "spill/duel/search/work_meter.hpp"
#include "spill/rules/board.hpp"

namespace gridbox::spill::duel::search {

/// How the contested cells lie between one player and the other.
struct Territory {
  int nearer = 0;         ///< The cells that are fewer steps from this player.
  int tied = 0;           ///< The cells that are as many steps from each.
  int contested = 0;      ///< All the cells that both can reach.
  int frontier_lead = 0;  ///< The cells next to this player, less those next to the other.
};

/// A board as bitboards, with the flood fills that the searches need. It charges the meter for
/// each step of a fill, since those take most of the time.
///
/// A player's *secured* cells are those that they own, and those that the other cannot reach. The
/// cells that neither has secured are *contested*.
template <int Words>
class Grid {
public:
  using Cells = CellSet<Words>;

  /// The meter must outlive the grid.
  Grid(const Board& board, int colors, WorkMeter& meter)
      : width_(board.width),
        height_(board.height),
        stride_(std::min(width_, height_)),
        by_color_(colors),
        meter_(&meter) {
    for (int cell = 0; cell < board.size(); ++cell) {
      const int bit = bit_of(cell);
      all_.add(bit);
      by_color_[board.cells[cell]].add(bit);
      if (bit % stride_ == 0) line_starts_.add(bit);
    }
    has_patches_ = std::ranges::any_of(
        by_color_, [this](const Cells& cells) { return (neighbors(cells) & cells).any(); });
  }

  /// Lines of bits run along the board's shorter side, which keeps the shifts short.
  [[nodiscard]] int bit_of(int cell) const {
    return width_ <= height_ ? cell : (cell % width_ * height_) + (cell / width_);
  }

  [[nodiscard]] int size() const { return width_ * height_; }
  [[nodiscard]] int colors() const { return static_cast<int>(by_color_.size()); }
  [[nodiscard]] const Cells& cells_of(Color color) const { return by_color_[color]; }

  /// Returns the cells that are in neither set.
  [[nodiscard]] Cells outside(const Cells& one, const Cells& other) const {
    return all_ - (one | other);
  }

  /// Returns the cells that share a side with any of `cells`. It may add bits beyond the board.
  [[nodiscard]] Cells neighbors(const Cells& cells) const {
    meter_->add_work(Words);
    const Cells along = ((cells << 1) - line_starts_) | ((cells - line_starts_) >> 1);
    if constexpr (Words >= kWordBits) {
      // Only the widest bitboards can have lines of 64 bits or more, which need two shifts.
      if (stride_ >= kWordBits) {
        const int half = stride_ / 2;
        return along | (cells << half << (stride_ - half)) | (cells >> half >> (stride_ - half));
      }
    }
    return along | (cells << stride_) | (cells >> stride_);
  }

  /// Returns the `open` cells that a player with this frontier would take by picking `color`.
  [[nodiscard]] Cells taken_by(Color color, const Cells& frontier, const Cells& open) const {
    meter_->add_work(Words);
    const Cells touched = frontier & by_color_[color];
    return has_patches_ && touched.any() ? fill(touched, open & by_color_[color]) : touched;
  }

  /// Returns `cells`, with every cell that they cut off from `rival`.
  [[nodiscard]] Cells secure(const Cells& cells, const Cells& rival) const {
    return all_ - fill(rival, all_ - cells);
  }

  /// Measures the territory of the player who has secured `own`, by growing both sides in step.
  [[nodiscard]] Territory territory(const Cells& own, const Cells& rival) const {
    Cells open = outside(own, rival);
    Cells ours = neighbors(own) & open;
    Cells theirs = neighbors(rival) & open;
    Territory result{.contested = open.count(), .frontier_lead = ours.count() - theirs.count()};
    Cells nearer;
    Cells tied;
    while (ours.any()) {
      nearer = nearer | (ours - theirs);
      tied = tied | (ours & theirs);
      open = open - (ours | theirs);
      ours = neighbors(ours) & open;
      theirs = neighbors(theirs) & open;
    }
    result.nearer = nearer.count();
    result.tied = tied.count();
    return result;
  }

private:
  /// Returns the cells of `within` that are joined to `cells`, which must be among them.
  [[nodiscard]] Cells fill(Cells cells, const Cells& within) const {
    while (true) {
      const Cells grown = (cells | neighbors(cells)) & within;
      if (grown == cells) return cells;
      cells = grown;
    }
  }

  int width_;
  int height_;
  int stride_;
  bool has_patches_ = false;  ///< Whether any two neighbours have the same colour.
  Cells all_;
  Cells line_starts_;
  std::vector<Cells> by_color_;
  WorkMeter* meter_;
};

}  // namespace gridbox::spill::duel::search
