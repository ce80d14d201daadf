#pragma once

#include <map>
#include <set>
#include <utility>

#include "spill/screenshot/lattice.hpp"
#include "spill/screenshot/sampling.hpp"

namespace gridbox::spill::screenshot {

/// Scores how much a rectangle of a lattice looks like the board. A rectangle's score is the sum of
/// its cells' scores and its outline's.
class RectangleScorer {
public:
  /// The board's colours are learned from `known`, a rectangle that is probably on the board.
  RectangleScorer(const CellSampler& sampler, const Lattice& lattice, const CellRectangle& known);

  /// A tile in one of the board's colours adds 1, a cell of a plain area in such a colour adds
  /// about 0, and any other cell takes 1.
  [[nodiscard]] double sum_of_cells(const CellRectangle& part);

  /// Returns the mean score of a row's or column's cells.
  [[nodiscard]] double line_score(const CellRectangle& line) {
    return sum_of_cells(line) / line.area();
  }

  /// A stretch of the outline where the picture shows no edge takes from the score, which tells
  /// the flood from a background of the same colour. A square gets a bonus.
  [[nodiscard]] double outline_score(const CellRectangle& board);

  /// Returns the share of one side along which the picture shows no edge.
  [[nodiscard]] double open_share(const CellRectangle& board, Side side);

private:
  [[nodiscard]] bool is_known(CellPosition cell);
  [[nodiscard]] bool has_flood_color(CellPosition cell) const;
  [[nodiscard]] double cell_score(CellPosition cell);
  [[nodiscard]] double side_score(const CellRectangle& line, Side side);
  [[nodiscard]] double edge_score(CellPosition cell, Side side) const;

  const CellSampler* sampler_;
  std::set<CellPosition> tiles_;
  std::vector<const CellLook*> models_;  ///< Some cells of each of the board's colours.
  std::vector<ColorVector> flood_colors_;

  // These cache the results of the functions above.
  std::map<CellPosition, bool> known_;
  std::map<CellPosition, double> cell_scores_;
  std::map<CellRectangle, double> sums_;
  std::map<std::pair<CellPosition, Side>, double> edge_scores_;
  std::map<std::pair<CellRectangle, Side>, double> side_scores_;
};

}  // namespace gridbox::spill::screenshot
