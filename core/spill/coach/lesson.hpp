#pragma once

#include <cstdint>
#include <vector>

#include "spill/flood.hpp"

namespace gridbox::spill {

/// Two ways to finish from one position. The second begins with a move that loses a step.
struct Fork {
  Moves best;
  Moves played;

  [[nodiscard]] static Fork of(Moves best, Color move, Moves rest) {
    rest.insert(rest.begin(), move);
    return {.best = std::move(best), .played = std::move(rest)};
  }
};

/// What the better move does and the one played does not. The first that holds is the one to teach.
enum class Idea : std::uint8_t {
  Idle,    ///< The move played took nothing.
  Finish,  ///< It takes the last of its colour.
  Far,     ///< It leaves the farthest square fewer moves away.
  Middle,  ///< It leaves the middle of the board fewer moves away.
  SetUp,   ///< It brings the last of another colour within reach.
  Wait,    ///< Its line plays the same colour soon after, when that takes another patch as well.
  Most,    ///< It takes more squares.
  None,
};

struct Lesson {
  Idea idea = Idea::None;
  Color color = 0;                ///< The one that is finished, set up or waited with.
  int moves = 1;                  ///< How many moves of each line it takes to show.
  std::vector<int> squares = {};  ///< Those that make the difference.
};

[[nodiscard]] Lesson find_lesson(const Flood& flood, const Fork& fork);

}  // namespace gridbox::spill
