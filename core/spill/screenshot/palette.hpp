#pragma once

#include <optional>
#include <span>
#include <vector>

#include "spill/screenshot/lighting.hpp"
#include "spill/screenshot/reading.hpp"

namespace gridbox::spill::screenshot {

/// The measured colours of a board's cells, in row-major order.
struct MeasuredCells {
  BoardSize size;
  std::vector<LitCell> as_seen;
  std::vector<ColorVector> colors;  ///< In even light.
};

/// Which of a few colours each cell has.
struct Classification {
  Board board;
  std::vector<ColorVector> palette;  ///< In the order in which the colours first appear.
  /// The cells that were taken to be a lighter or darker form of their colour.
  std::vector<int> tinted;
  std::vector<int> unclear;  ///< The cells whose colour is only a guess.
};

/// Finds the board's colours, and gives each cell one of them. `clusters` is what
/// `cluster_colors` makes of the cells' colours.
///
/// A colour that is too rare to have been dealt is not one of the board's, unless it is on one of
/// the app's `buttons`. Its cells are read as a common colour under a highlight, gloss or shadow.
/// `count` is the number of colours, if it is known.
[[nodiscard]] Classification classify_cells(const MeasuredCells& cells,
                                            std::span<const ColorVector> clusters,
                                            std::span<const ColorVector> buttons,
                                            std::optional<int> count);

/// Returns how far a colour is from being `base` under a highlight, gloss or shadow.
[[nodiscard]] double distance_to_tint(ColorVector color, ColorVector base);

/// Returns the number of each cell's patch. A patch is a connected area of one colour.
[[nodiscard]] std::vector<int> number_patches(const Board& board);

/// Returns the number of patches of each colour.
[[nodiscard]] std::vector<int> count_patches(const Board& board);

}  // namespace gridbox::spill::screenshot
