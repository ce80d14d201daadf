#pragma once

#include <array>
#include <utility>

#include "common/message.hpp"
#include "spill/coach/lesson.hpp"
#include "spill/game/tiles.hpp"

namespace gridbox::spill {

BOOST_DESCRIBE_ENUM(Idea, Idle, Finish, Far, Middle, SetUp, Wait, Most, None)
BOOST_DESCRIBE_STRUCT(Lesson, (), (idea, color, moves, squares))

/// One line of a fork, and its position after the lesson's moves.
struct LineView {
  std::vector<int> moves;
  std::vector<int> tiles;  ///< The two numbers of each `Tile`.
};
BOOST_DESCRIBE_STRUCT(LineView, (), (moves, tiles))

struct LessonView : Lesson {
  LineView best;
  LineView played;
};
BOOST_DESCRIBE_STRUCT(LessonView, (Lesson), (best, played))

[[nodiscard]] inline LessonView view_of(const Flood& flood, const Fork& fork) {
  const Lesson lesson = find_lesson(flood, fork);
  const auto line_of = [&](const Moves& moves) {
    Flood shown = flood;
    for (int move = 0; move < lesson.moves; ++move) shown.play(moves[move]);
    LineView line{.moves = {moves.begin(), moves.end()}, .tiles = {}};
    for (const auto [color, depth] : tiles_of(shown)) {
      line.tiles.insert(line.tiles.end(), {color, depth});
    }
    return line;
  };
  return {lesson, line_of(fork.best), line_of(fork.played)};
}

}  // namespace gridbox::spill
