#pragma once

// What the page draws over a picture. All points are in the picture's pixels.

#include <vector>

#include "spill/app/solver_draft.hpp"

namespace gridbox::spill::solver_screen {

/// Points that are joined by straight lines.
using Polyline = std::vector<screenshot::Point>;

/// The part of a picture that a question is about.
struct Highlight {
  std::vector<Polyline> areas = {};  ///< The outlines to highlight.
  Polyline close_up = {};            ///< The points that the magnified view must show.
};
BOOST_DESCRIBE_STRUCT(Highlight, (), (areas, close_up))

/// Returns the lines between an outline's squares, or none if no board has its shape.
[[nodiscard]] std::vector<Polyline> grid_lines(const screenshot::BoardOutline& outline);

/// Returns the cells that show a doubt. For two similar colours, those are a square of each, as
/// close together as possible.
[[nodiscard]] std::vector<int> cells_showing(const screenshot::Doubt& doubt, const Board& board);

[[nodiscard]] Highlight highlight_cells(const std::vector<int>& cells,
                                        const screenshot::BoardOutline& outline);

[[nodiscard]] Highlight highlight_doubt(const screenshot::Doubt& doubt, const Board& board,
                                        const screenshot::BoardOutline& outline);

}  // namespace gridbox::spill::solver_screen
