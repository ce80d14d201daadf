#pragma once

#include <array>
#include <bit>
#include <optional>
#include <vector>

#include "spill/solver/layer.hpp"

namespace gridbox::spill::solver {

/// Plays moves on a board's cells, with a bit for each cell. It does not use the region graph, so
/// it can check the search's solutions. It tells less than a `Flood`, but is several times as fast.
class BitboardFlood {
public:
  explicit BitboardFlood(const Board& board);

  /// Plays one of the colours that the board has.
  void play(Color color);

  /// Returns how many colours still have a cell outside the flood.
  [[nodiscard]] int colors_left() const { return std::popcount(colors_left_); }

  /// Returns the lowest colour that one move would eliminate, if there is one.
  [[nodiscard]] std::optional<Color> finishable_color() const;

private:
  /// A set of cells, row by row. It is padded with a column and some rows that are always empty, so
  /// that it can be shifted by one cell in any direction.
  using Cells = std::vector<Word>;

  /// Returns one word of the set of cells whose neighbour at `step` is in `cells`.
  [[nodiscard]] static Word shifted(const Word* cells, int word, int step);

  [[nodiscard]] const Word* cells_of(int color) const { return &by_color_[color * reach_.size()]; }
  [[nodiscard]] bool has_reached_all(Color color) const;

  /// Adds the rest of every patch of one colour that the reach has a cell of.
  void complete_patches();

  std::array<int, 4> steps_;  ///< From a cell to each of its neighbours.
  int end_;                   ///< The word after the board's last.
  Cells reach_;               ///< The cells of the flood and of the patches that touch it.
  Cells scratch_;
  Cells on_board_;
  Cells by_color_;  ///< One set for each colour, end to end.
  /// For each word and each step, the cells whose neighbour has their colour.
  std::vector<std::array<Word, 4>> joined_;
  Word colors_left_ = 0;
};

}  // namespace gridbox::spill::solver
