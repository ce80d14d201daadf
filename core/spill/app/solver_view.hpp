#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "spill/app/solver_job.hpp"
#include "spill/app/solver_overlay.hpp"

namespace gridbox::spill::solver_screen {

/// The doubt to ask about now. Its `cells` are those that show it.
struct DoubtView : screenshot::Doubt {
  int remaining = 0;  ///< How many doubts are left, this one included.
  bool needs_picture = false;
  Highlight highlight = {};
};
BOOST_DESCRIBE_STRUCT(DoubtView, (screenshot::Doubt), (remaining, needs_picture, highlight))

/// A board and its solution, in the forms that the page uses. A board with a doubt has no moves.
struct BoardWithSolutionView {
  int width = 0;
  int height = 0;
  Board board;  ///< It is the board before any move.
  std::vector<NamedPaint> paints;
  /// Where the board is in the picture, if that picture is in memory.
  std::optional<screenshot::BoardOutline> outline = std::nullopt;
  std::optional<DoubtView> doubt = std::nullopt;
  std::optional<std::vector<int>> moves = std::nullopt;
  bool is_proven = false;  ///< Whether the solution is proven to be the shortest.
  int step = 0;
  /// Whether it is a picture of a board that two-player apps deal, so that it opens as a duel.
  bool looks_like_duel = false;
};
BOOST_DESCRIBE_STRUCT(BoardWithSolutionView, (),
                      (width, height, board, paints, outline, doubt, moves, is_proven, step,
                       looks_like_duel))

/// Everything that the solver screen displays.
struct SolverView {
  std::optional<BoardWithSolutionView> job = std::nullopt;
  std::optional<SolverInput> question = std::nullopt;
  bool is_under_way = false;  ///< Whether there is a board whose last step is still to come.
  std::array<int, 2> side_range = {1, kMaxSide};
  std::array<int, 2> color_range = {2, kMaxColors};
  std::string data = {};  ///< The board on screen, as packed `CellDisplay` values.
};
BOOST_DESCRIBE_STRUCT(SolverView, (), (job, question, is_under_way, side_range, color_range))

[[nodiscard]] SolverView view_of(const BoardWithSolution& job, bool has_picture);

}  // namespace gridbox::spill::solver_screen
