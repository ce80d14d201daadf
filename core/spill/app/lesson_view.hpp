#pragma once

#include "common/message.hpp"
#include "spill/app/tiles.hpp"
#include "spill/coach/lesson.hpp"

namespace gridbox::spill {

BOOST_DESCRIBE_ENUM(MistakeReason, Idle, Finish, Far, Middle, SetUp, Wait, Most, None)
BOOST_DESCRIBE_STRUCT(MistakeExplanation, (), (idea, color, moves, squares))

/// One of the two solutions that a lesson compares, and the board after its first moves.
struct ComparedSolutionView {
  std::vector<int> moves;
  std::vector<int> tiles;  ///< The colour and the depth of each `CellDisplay`, interleaved.
};
BOOST_DESCRIBE_STRUCT(ComparedSolutionView, (), (moves, tiles))

/// The explanation of a mistake, with the two boards that the page shows side by side.
struct MistakeView : MistakeExplanation {
  ComparedSolutionView best;
  ComparedSolutionView played;
};
BOOST_DESCRIBE_STRUCT(MistakeView, (MistakeExplanation), (best, played))

[[nodiscard]] inline MistakeView view_of(const Flood& flood, const MoveComparison& comparison) {
  const MistakeExplanation lesson = explain_mistake(flood, comparison);
  const auto line_of = [&](const Moves& moves) {
    Flood shown = flood;
    for (int move = 0; move < lesson.moves; ++move) shown.play(moves[move]);
    ComparedSolutionView line{.moves = {moves.begin(), moves.end()}, .tiles = {}};
    for (const auto [color, depth] : tiles_of(shown)) {
      line.tiles.insert(line.tiles.end(), {color, depth});
    }
    return line;
  };
  return {lesson, line_of(comparison.best), line_of(comparison.played)};
}

}  // namespace gridbox::spill
