#include "progress/trend.hpp"

#include <gtest/gtest.h>

#include "common/random.hpp"
#include "spill/puzzles/usual_mistake.hpp"
#include "spill/rules/deal.hpp"
#include "spill/rules/players.hpp"

namespace gridbox {
namespace {

/// Returns a game a day, with a spread of about 1.7 moves. The later half is higher by `step`.
std::vector<DatedValue> simulated_games(Random& random, int count, int step) {
  std::vector<DatedValue> games(count);
  for (int day = 0; day < count; ++day) {
    games[day] = {day, random.below(6) + (day >= count / 2 ? 1.0 * step : 0)};
  }
  return games;
}

int changes_reported(int count, int step, TrendDirection direction) {
  Random random(count);
  int reported = 0;
  for (int player = 0; player < 1000; ++player) {
    reported +=
        trend_of(simulated_games(random, count, step), count).direction == direction ? 1 : 0;
  }
  return reported;
}

TEST(Trends, NeedEnoughRecentGames) {
  Random random(1);
  EXPECT_EQ(trend_of({}, 0).direction, TrendDirection::TooFewGames);
  EXPECT_EQ(trend_of(simulated_games(random, 11, 50), 11).direction, TrendDirection::TooFewGames);
  EXPECT_EQ(trend_of(simulated_games(random, 12, 50), 12).direction, TrendDirection::Rising);
  EXPECT_EQ(trend_of(simulated_games(random, 12, 50), 50).direction, TrendDirection::TooFewGames);
}

TEST(Trends, LuckIsSeldomCalledAChangeAndARealOneIsFound) {
  for (const int count : {12, 24, 60}) {
    EXPECT_GE(changes_reported(count, 0, TrendDirection::Steady), 940) << count;
  }
  EXPECT_GE(changes_reported(60, -2, TrendDirection::Falling), 950);
}

TEST(UsualMistakes, OneIsNamedOnlyIfItStandsOutOrIsFrequent) {
  using spill::puzzles::PuzzleTheme;
  const auto usual = [](int far, int wait) {
    spill::puzzles::MistakeCounts counts;
    for (int i = 0; i < far + wait; ++i) counts.add(i < far ? PuzzleTheme::Far : PuzzleTheme::Wait);
    return counts.usual();
  };
  EXPECT_EQ(usual(4, 0), std::nullopt);
  EXPECT_EQ(usual(7, 6), std::nullopt);
  EXPECT_EQ(usual(12, 10), PuzzleTheme::Far);
  EXPECT_EQ(usual(3, 9), PuzzleTheme::Wait);
}

TEST(UsualMistakes, AGameHasOneForEachMoveOverPar) {
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    const spill::Board board = spill::deal({8, 8, 5}, seed);
    spill::Moves moves;
    for (spill::Flood flood(board); !flood.complete(); flood.play(moves.back())) {
      moves.push_back(spill::greedy_player(flood));
    }
    spill::puzzles::MistakeCounts counts;
    counts.add_game(board, moves);
    EXPECT_EQ(counts.total(), std::ssize(moves) - spill::find_par(board).length());
  }
}

}  // namespace
}  // namespace gridbox
