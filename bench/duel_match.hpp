#pragma once

// Simulated games between Duel's opponents, for the benchmark and the tests.

#include <cstdint>

#include "common/random.hpp"
#include "spill/duel/deal.hpp"
#include "spill/duel/opponent.hpp"

namespace gridbox::spill::duel::simulated {

/// Returns the start of a game on one of the boards that the page deals.
inline Position fair_start(BoardSize size, std::uint32_t index) {
  return *Position::start(deal(size, fair_seed(size, index)));
}

/// The results of one player in a series of games.
struct MatchScore {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  /// A win is worth a point, and a draw half a point.
  [[nodiscard]] double share() const { return (wins + (draws / 2.0)) / (wins + draws + losses); }
};

/// Plays two games on each of the first `boards` fair boards, with the sides swapped.
inline MatchScore play_match(Strength player, Strength rival, BoardSize size, int boards) {
  MatchScore score;
  Random random(1);
  for (int game = 0; game < 2 * boards; ++game) {
    const Side side = game % 2 == 0 ? Side::First : Side::Second;
    Position position = fair_start(size, game / 2);
    while (!position.is_over()) {
      const Strength strength = position.to_move() == side ? player : rival;
      position.play(choose_move(position, strength, static_cast<std::uint32_t>(random.next())));
    }
    const int lead = position.area(side) - position.area(other(side));
    score.wins += lead > 0 ? 1 : 0;
    score.draws += lead == 0 ? 1 : 0;
    score.losses += lead < 0 ? 1 : 0;
  }
  return score;
}

}  // namespace gridbox::spill::duel::simulated
