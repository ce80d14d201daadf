#pragma once

#include <vector>

#include "progress/game_log.hpp"

namespace gridbox::spill::puzzles {

/// The player's Elo rating. Of two, the one that rests on more puzzles compares as the greater.
struct PlayerRating {
  std::int64_t tried = 0;
  int rating = 1000;

  /// Returns the rating after one more puzzle.
  [[nodiscard]] PlayerRating after(int puzzle_rating, bool is_solved) const;

  auto operator<=>(const PlayerRating&) const = default;
};
BOOST_DESCRIBE_STRUCT(PlayerRating, (), (tried, rating))
void validate(const PlayerRating& player, Validator& validator);

/// Returns the rating after each of the puzzles, as if one device had played them in that order. A
/// result's detail is its puzzle's rating.
[[nodiscard]] std::vector<PlayerRating> replay_ratings(PlayerRating start,
                                                       const std::vector<GameResult>& puzzles);

}  // namespace gridbox::spill::puzzles
