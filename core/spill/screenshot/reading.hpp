#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "spill/color/rgb.hpp"
#include "spill/rules/board.hpp"
#include "spill/screenshot/geometry.hpp"

namespace gridbox::spill::screenshot {

/// What is uncertain about a reading. The kinds are in the order in which to settle them, because
/// the answer to one can change those after it.
enum class DoubtKind : std::uint8_t {
  Grid,            ///< The grid may not fit the picture, so its corners and size need a look.
  ExtraLine,       ///< The outermost row or column on one side may not be part of the board.
  MissingLine,     ///< The row or column just outside one side may be part of the board.
  ColorCount,      ///< What was read as one colour may be two, or the reverse.
  SimilarColors,   ///< Two of the colours may be the same one.
  CoveredSquares,  ///< Something lies over a group of adjacent squares.
  UnclearSquare,   ///< One square's colour is not clearly any of the board's colours.
};

/// One thing that a person has to settle before a reading is solved.
struct Doubt {
  DoubtKind kind = DoubtKind::Grid;
  std::optional<Side> side = std::nullopt;  ///< For `ExtraLine` and `MissingLine`.
  std::vector<int> cells = {};              ///< For `CoveredSquares` and `UnclearSquare`.
  std::vector<int> colors = {};             ///< For `SimilarColors`: two indexes in the palette.

  auto operator<=>(const Doubt&) const = default;
};

/// A board that was read from a picture.
struct Reading {
  Board board;               ///< The best guess, even for the squares that are in doubt.
  std::vector<Rgb> palette;  ///< In the order in which the colours first appear.
  BoardOutline outline;
  std::vector<Doubt> doubts;  ///< In the order of their kinds.

  [[nodiscard]] bool is_sure() const { return doubts.empty(); }
};

/// What a person has said about a picture. The reader works out whatever is left out.
struct ReadingOptions {
  /// The corners need only be within about a third of a square. They rule out `ExtraLine` and
  /// `MissingLine` doubts, and together with the size they rule out a `Grid` doubt.
  std::optional<Corners> corners = std::nullopt;
  std::optional<BoardSize> size = std::nullopt;
  /// The number of colours rules out `ColorCount` and `SimilarColors` doubts.
  std::optional<int> colors = std::nullopt;
};

}  // namespace gridbox::spill::screenshot
