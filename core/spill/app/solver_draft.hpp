#pragma once

// A board as it was read, and the corrections that the player can make to it.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "spill/app/board_editor.hpp"
#include "spill/app/solver_reading_json.hpp"

namespace gridbox::spill::solver_screen {

/// A board to solve, and the cell from which its flood starts.
struct SolverInput {
  Board board;
  int start = 0;  ///< The start cell's index.

  [[nodiscard]] static SolverInput of(Board puzzle);
  [[nodiscard]] Board puzzle() const;

  bool operator==(const SolverInput&) const = default;
};
BOOST_DESCRIBE_STRUCT(SolverInput, (), (board, start))
void validate(const SolverInput& question, Validator& validator);

/// Two colours, written as for CSS, that the player has said are the same.
struct ColorMerge {
  std::string from;
  std::string into;

  bool operator==(const ColorMerge&) const = default;
};
BOOST_DESCRIBE_STRUCT(ColorMerge, (), (from, into))

/// Where a board lies in its picture, and what the player has said about it. That is applied again
/// whenever the picture is read again.
struct PictureSource {
  std::uint32_t fingerprint = 0;  ///< A hash of the pixels, which are never saved.
  screenshot::BoardOutline outline;
  std::optional<int> colors = std::nullopt;  ///< How many colours the player counted.
  std::vector<int> settled = {};             ///< The cells whose colours the player has given.
  std::vector<ColorMerge> merges = {};

  bool operator==(const PictureSource&) const = default;
};
BOOST_DESCRIBE_STRUCT(PictureSource, (), (fingerprint, outline, colors, settled, merges))

/// Everything that a correction can change.
struct BoardDraft {
  SolverInput question;
  /// The board's colours as they appear in the screenshot or file.
  std::vector<NamedPaint> paints;
  /// What the player has yet to settle, in the order of asking. Each `UnclearSquare` has one cell.
  /// A `CoveredSquares` only warns of a large covered area, whose squares follow it one by one.
  std::vector<screenshot::Doubt> doubts = {};
  std::optional<PictureSource> source = std::nullopt;

  [[nodiscard]] int colors() const { return static_cast<int>(paints.size()); }

  bool operator==(const BoardDraft&) const = default;
};
BOOST_DESCRIBE_STRUCT(BoardDraft, (), (question, paints, doubts, source))
void validate(const BoardDraft& draft, Validator& validator);

/// Gives a cell a colour, which settles any doubt about that cell.
void settle_cell(BoardDraft& draft, int cell, Color color);

/// Gives all the cells of one colour another.
void merge_colors(BoardDraft& draft, Color from, Color into);

/// Adds a colour that no cell has yet, and returns it.
[[nodiscard]] Result<Color> add_color(BoardDraft& draft, Rgb rgb);

/// Removes the colours that no cell has, and the doubts about them. The others are renumbered.
void drop_unused_colors(BoardDraft& draft);

}  // namespace gridbox::spill::solver_screen
