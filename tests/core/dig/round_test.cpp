#include "dig/rules/round.hpp"

#include <gmock/gmock.h>

#include "dig/rules/view.hpp"
#include "sites.hpp"

namespace gridbox::dig {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

struct TestRound {
  std::vector<std::pair<TileAddress, Pebble>> piles;
  int digs = 10;
  int drop_cost = 0;
  int hit_points = 1;
  Rules rules = {};
};

/// On a stack of 3×3×3.
Round round_of(const TestRound& sketch) {
  PebbleMap land({3, 3, 3});
  for (const auto& [address, amount] : sketch.piles) land[address] = amount;
  const RoundTerms terms{land.size(), summarize(land.all()).pebble,
                         HitPointRange{sketch.hit_points, sketch.hit_points}, sketch.digs,
                         sketch.drop_cost};
  Rules rules = sketch.rules;
  rules.terms = terms;
  return {rules, add_hit_points(land, terms.hardness, 0)};
}

void tap(Round& round, std::initializer_list<int> tiles) {
  for (const int tile : tiles) must(round.play(tap_move(round, tile)));
}

TEST(Round, ATilePaysOnlyWhenItBursts) {
  Round round = round_of({.piles = {{{0, 4}, 7}, {{2, 0}, 1}}, .hit_points = 3});
  tap(round, {4, 4});
  EXPECT_EQ(round.score(), 0);
  EXPECT_EQ(view_layer(round, 0)[4].damage, 2);
  EXPECT_EQ(view_layer(round, 0)[4].pebble, std::nullopt);
  tap(round, {4});
  EXPECT_EQ(round.score(), 7);
  EXPECT_EQ(round.digs_left(), 7);
}

TEST(Round, AHarderPickTakesMoreHitPoints) {
  Round round = round_of({.piles = {{{0, 4}, 7}}, .hit_points = 3, .rules = {.pick = 2}});
  EXPECT_EQ(round.digs_to_burst({0, 4}), 2);
  tap(round, {4, 4});
  EXPECT_EQ(round.score(), 7);
}

TEST(Round, ADropNeedsAHoleAndCostsDigs) {
  Round round = round_of({.piles = {{{2, 0}, 5}}, .drop_cost = 2});
  EXPECT_THAT(refusal(round.play({MoveKind::Drop, 4})), HasSubstr("through a hole"));
  tap(round, {4, 4});
  EXPECT_EQ(round.layer(), 1);
  EXPECT_EQ(round.digs_left(), 7);
  tap(round, {4, 4, 4});
  EXPECT_THAT(refusal(round.play(tap_move(round, 4))), HasSubstr("bottom layer"));
}

TEST(Round, RefusesADropThatWouldSpendTheLastDig) {
  Round round = round_of({.piles = {{{0, 0}, 5}}, .digs = 3, .drop_cost = 2});
  tap(round, {4});
  EXPECT_THAT(refusal(round.play(tap_move(round, 4))), HasSubstr("costs 2 digs"));
}

TEST(Round, SaysWhyItEnded) {
  const auto ending_of = [](const TestRound& sketch, std::initializer_list<int> tiles) {
    Round round = round_of(sketch);
    tap(round, tiles);
    return round.ending();
  };
  EXPECT_EQ(ending_of({.piles = {{{0, 0}, 5}}, .digs = 2}, {1}), std::nullopt);
  EXPECT_EQ(ending_of({.piles = {{{0, 0}, 5}}, .digs = 2}, {1, 2}), EndReason::Spent);
  EXPECT_EQ(ending_of({.piles = {{{0, 0}, 5}}, .digs = 2}, {1, 0}), EndReason::Cleared);
  EXPECT_EQ(ending_of({.piles = {{{0, 0}, 5}}}, {1, 1}), EndReason::Cleared);
  EXPECT_EQ(ending_of({.piles = {}}, {}), EndReason::Cleared);
  EXPECT_EQ(ending_of({.piles = {{{0, 0}, 5}}, .digs = 3, .hit_points = 2}, {1, 1}),
            EndReason::OutOfReach);
  EXPECT_EQ(ending_of({.piles = {{{2, 0}, 5}}, .digs = 5, .drop_cost = 1}, {1}), std::nullopt);
  EXPECT_EQ(ending_of({.piles = {{{2, 0}, 5}}, .digs = 5, .drop_cost = 1}, {1, 2}),
            EndReason::OutOfReach);

  const TestRound hunt{.piles = {{{1, 8}, 5}}, .digs = 3, .rules = {.goal = GoalKind::Hunt}};
  EXPECT_EQ(ending_of(hunt, {0, 0, 0, 8}), EndReason::Found);
  EXPECT_EQ(ending_of(hunt, {0, 0, 0, 0}), EndReason::Passed);
  EXPECT_EQ(ending_of(hunt, {0, 1, 2}), EndReason::Spent);
}

TEST(TileView, ADistanceCountsStepsOnAllThreeAxesAndCarriesDown) {
  Round round = round_of(
      {.piles = {{{2, 8}, 5}}, .rules = {.clue = ClueKind::Distance, .goal = GoalKind::Hunt}});
  tap(round, {0, 5});
  EXPECT_EQ(view_layer(round, 0)[0].clue, 6);
  EXPECT_EQ(view_layer(round, 0)[5].clue, 3);
  EXPECT_EQ(view_layer(round, 0)[8].clue, std::nullopt);
  EXPECT_EQ(view_layer(round, 1)[0].clue, std::nullopt);  // It would give the lode's layer away.
  tap(round, {5});
  EXPECT_EQ(view_layer(round, 1)[0].clue, 5);
  EXPECT_EQ(view_layer(round, 1)[1].clue, std::nullopt);
}

TEST(TileView, AHoleCountsTheNeighboursThatStillHoldPebbleAndLooksBelow) {
  Round round = round_of({.piles = {{{0, 0}, 1}, {{0, 2}, 1}, {{0, 8}, 1}, {{1, 4}, 1}},
                          .rules = {.clue = ClueKind::Neighbours}});
  tap(round, {4, 3});
  EXPECT_EQ(view_layer(round, 0)[4].clue, 3);
  EXPECT_EQ(view_layer(round, 0)[3].clue, 1);  // Not the tile at the end of the row above.
  EXPECT_TRUE(view_layer(round, 0)[4].pebble_below);
  EXPECT_FALSE(view_layer(round, 0)[3].pebble_below);
  tap(round, {0});
  EXPECT_EQ(view_layer(round, 0)[4].clue, 2);
  tap(round, {3});
  EXPECT_EQ(view_layer(round, 1)[4].holds_pebble, true);
  EXPECT_EQ(view_layer(round, 1)[3].holds_pebble, false);
  EXPECT_EQ(view_layer(round, 1)[5].holds_pebble, std::nullopt);
}

TEST(TileView, AScanShowsAPatchAndCostsNoDig) {
  Round round = round_of({.piles = {{{0, 4}, 1}, {{0, 8}, 1}},
                          .rules = {.clue = ClueKind::Neighbours, .tools = {Tool::Scanner}}});
  must(round.play({MoveKind::Scan, 0}));
  EXPECT_EQ(view_layer(round, 0)[4].holds_pebble, true);
  EXPECT_EQ(view_layer(round, 0)[1].holds_pebble, false);
  EXPECT_EQ(view_layer(round, 0)[8].holds_pebble, std::nullopt);
  EXPECT_EQ(round.digs_left(), 10);
  EXPECT_THAT(refusal(round.play({MoveKind::Scan, 8})), HasSubstr("used up"));
}

}  // namespace
}  // namespace gridbox::dig
