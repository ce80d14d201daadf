#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "spill/coach/lesson.hpp"
#include "spill/solver/solve.hpp"

namespace gridbox::spill {

/// No move makes a board harder, so each either shortens the shortest finish by one or leaves it
/// as it was, and so loses a step.
enum class Verdict : std::uint8_t { Best, Lost, Unproved };

/// Judges each move of a game by solving the positions before and after it.
///
/// Like a game, it has a `question` for the solver and takes the `answer`. It works from the end,
/// where proofs are quick, and gives up at the first position that is too hard to prove.
class Review {
public:
  /// `par` solves the board, and the moves are legal on it.
  Review(Board board, Moves moves, const Solution& par);

  [[nodiscard]] std::optional<Board> question() const;

  /// The solution must solve `question()`.
  void answer(const Solution& solution);

  /// Moves count from 0.
  [[nodiscard]] Verdict verdict(int move) const;

  /// For a move that lost a step, one that is proved to leave a shorter finish.
  [[nodiscard]] std::optional<Color> better(int move) const;

  /// For the same, the two lines: that of the better move, and the best after the one played.
  [[nodiscard]] std::optional<Fork> fork(int move) const;

  /// The shortest finish that is known from the position before a move, or after the last.
  [[nodiscard]] const std::optional<Solution>& finish(int position) const {
    return positions_[position].finish;
  }

private:
  /// The position before a move, or after the last.
  struct Position {
    bool after_idle_move = false;  ///< The move before took nothing, so it is the same puzzle.
    bool was_asked = false;
    std::optional<Solution> finish = std::nullopt;
  };

  [[nodiscard]] std::optional<int> next_to_ask() const;
  void learn(int position, const Solution& finish);

  Board board_;
  Moves moves_;
  std::vector<Position> positions_;
};

}  // namespace gridbox::spill
