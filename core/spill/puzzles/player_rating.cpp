#include "spill/puzzles/player_rating.hpp"

#include <cmath>

#include "spill/puzzles/rating.hpp"

namespace gridbox::spill::puzzles {
namespace {

// Elo's K-factor: the most that one result can change the rating. It is higher for the first
// results, so that a new player's rating settles quickly.
constexpr int kFirstResults = 10;
constexpr int kFirstKFactor = 120;
constexpr int kKFactor = 40;

}  // namespace

PlayerRating PlayerRating::after(int puzzle_rating, bool is_solved) const {
  const double surprise = (is_solved ? 1 : 0) - expected_score(rating, puzzle_rating);
  const auto change =
      static_cast<int>(std::lround(surprise * (tried < kFirstResults ? kFirstKFactor : kKFactor)));
  return {
      .tried = std::min(tried + 1, kMaxCount),
      .rating = std::clamp(rating + change, kLowestRating, std::max(rating, kHighestEarnedRating))};
}

void validate(const PlayerRating& player, Validator& validator) {
  validator.range<std::int64_t>(0, kMaxCount, player.tried);
  validator.range(kLowestRating, kHighestRating, player.rating);
}

std::vector<PlayerRating> replay_ratings(PlayerRating start,
                                         const std::vector<GameResult>& puzzles) {
  std::vector<PlayerRating> ratings;
  for (const GameResult& puzzle : puzzles) {
    const auto rating = static_cast<int>(std::min<std::int64_t>(puzzle.detail, kHighestRating));
    start = start.after(rating, puzzle.outcome != Outcome::Lost);
    ratings.push_back(start);
  }
  return ratings;
}

}  // namespace gridbox::spill::puzzles
