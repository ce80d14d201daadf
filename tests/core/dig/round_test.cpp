#include "dig/round/round.hpp"

#include <gmock/gmock.h>

#include "dig/round/sight.hpp"
#include "support.hpp"

namespace gridbox::dig {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

struct Sketch {
  std::vector<std::pair<Spot, Pebble>> piles;
  int digs = 10;
  int drop_cost = 0;
  int hit_points = 1;
  Mechanics mechanics = {};
};

/// On a stack of 3×3×3.
Round round_of(const Sketch& sketch) {
  Land land({3, 3, 3});
  for (const auto& [spot, amount] : sketch.piles) land[spot] = amount;
  const Terms terms{land.size(), hoard_of(land.all()).pebble,
                    Hardness{sketch.hit_points, sketch.hit_points}, sketch.digs, sketch.drop_cost};
  return {terms, sketch.mechanics, harden(land, terms.hardness, 0)};
}

void tap(Round& round, std::initializer_list<int> tiles) {
  for (const int tile : tiles) must(round.play(round.tap(tile)));
}

TEST(Round, ATilePaysOnlyWhenItBursts) {
  Round round = round_of({.piles = {{{0, 4}, 7}, {{2, 0}, 1}}, .hit_points = 3});
  tap(round, {4, 4});
  EXPECT_EQ(round.won(), 0);
  EXPECT_EQ(look_at(round, 0)[4].damage, 2);
  EXPECT_EQ(look_at(round, 0)[4].pebble, std::nullopt);
  tap(round, {4});
  EXPECT_EQ(round.won(), 7);
  EXPECT_EQ(round.digs_left(), 7);
}

TEST(Round, AHarderPickTakesMoreHitPoints) {
  Round round = round_of({.piles = {{{0, 4}, 7}}, .hit_points = 3, .mechanics = {.pick = 2}});
  EXPECT_EQ(round.digs_to_burst({0, 4}), 2);
  tap(round, {4, 4});
  EXPECT_EQ(round.won(), 7);
}

TEST(Round, ATapOnAHoleDropsAndCostsDigs) {
  Round round = round_of({.piles = {{{2, 0}, 5}}, .drop_cost = 2});
  EXPECT_THAT(refusal(round.play({Act::Drop, 4})), HasSubstr("only a burst tile"));
  tap(round, {4, 4});
  EXPECT_EQ(round.layer(), 1);
  EXPECT_EQ(round.digs_left(), 7);
  tap(round, {4, 4, 4});
  EXPECT_THAT(refusal(round.play(round.tap(4))), HasSubstr("bottom layer"));
}

TEST(Round, RefusesADropThatWouldSpendTheLastDig) {
  Round round = round_of({.piles = {{{0, 0}, 5}}, .digs = 3, .drop_cost = 2});
  tap(round, {4});
  EXPECT_THAT(refusal(round.play(round.tap(4))), HasSubstr("costs 2 digs"));
}

TEST(Round, SaysWhyItEnded) {
  const auto ending_of = [](const Sketch& sketch, std::initializer_list<int> tiles) {
    Round round = round_of(sketch);
    tap(round, tiles);
    return round.ending();
  };
  EXPECT_EQ(ending_of({.piles = {{{0, 0}, 5}}, .digs = 2}, {1}), std::nullopt);
  EXPECT_EQ(ending_of({.piles = {{{0, 0}, 5}}, .digs = 2}, {1, 2}), Ending::Spent);
  EXPECT_EQ(ending_of({.piles = {{{0, 0}, 5}}, .digs = 2}, {1, 0}), Ending::Cleared);
  EXPECT_EQ(ending_of({.piles = {{{0, 0}, 5}}}, {1, 1}), Ending::Cleared);
  EXPECT_EQ(ending_of({.piles = {}}, {}), Ending::Cleared);
  EXPECT_EQ(ending_of({.piles = {{{0, 0}, 5}}, .digs = 3, .hit_points = 2}, {1, 1}),
            Ending::OutOfReach);
  EXPECT_EQ(ending_of({.piles = {{{2, 0}, 5}}, .digs = 5, .drop_cost = 1}, {1}), std::nullopt);
  EXPECT_EQ(ending_of({.piles = {{{2, 0}, 5}}, .digs = 5, .drop_cost = 1}, {1, 2}),
            Ending::OutOfReach);

  const Sketch hunt{.piles = {{{1, 8}, 5}}, .digs = 3, .mechanics = {.aim = Aim::Hunt}};
  EXPECT_EQ(ending_of(hunt, {0, 0, 0, 8}), Ending::Found);
  EXPECT_EQ(ending_of(hunt, {0, 0, 0, 0}), Ending::Passed);
  EXPECT_EQ(ending_of(hunt, {0, 1, 2}), Ending::Spent);
}

TEST(Sight, ADistanceCountsStepsOnAllThreeAxesAndCarriesDown) {
  Round round = round_of({.piles = {{{2, 8}, 5}}, .mechanics = {Clue::Distance, Aim::Hunt}});
  tap(round, {0, 5});
  EXPECT_EQ(look_at(round, 0)[0].clue, 6);
  EXPECT_EQ(look_at(round, 0)[5].clue, 3);
  EXPECT_EQ(look_at(round, 0)[8].clue, std::nullopt);
  EXPECT_EQ(hoard_left(round, 2), std::nullopt);
  tap(round, {5});
  EXPECT_EQ(look_at(round, 1)[0].clue, 5);
  EXPECT_EQ(look_at(round, 1)[1].clue, std::nullopt);
}

TEST(Sight, AHoleCountsTheNeighboursThatStillHoldPebbleAndLooksBelow) {
  Round round = round_of({.piles = {{{0, 0}, 1}, {{0, 2}, 1}, {{0, 8}, 1}, {{1, 4}, 1}},
                          .mechanics = {.clue = Clue::Neighbours}});
  tap(round, {4, 3});
  EXPECT_EQ(look_at(round, 0)[4].clue, 3);
  EXPECT_EQ(look_at(round, 0)[3].clue, 1);  // Not the tile at the end of the row above.
  EXPECT_TRUE(look_at(round, 0)[4].pebble_below);
  EXPECT_FALSE(look_at(round, 0)[3].pebble_below);
  tap(round, {0});
  EXPECT_EQ(look_at(round, 0)[4].clue, 2);
  tap(round, {3});
  EXPECT_EQ(look_at(round, 1)[4].holds_pebble, true);
  EXPECT_EQ(look_at(round, 1)[3].holds_pebble, false);
  EXPECT_EQ(look_at(round, 1)[5].holds_pebble, std::nullopt);
}

TEST(Sight, AScanShowsAPatchAndCostsNoDig) {
  Round round = round_of(
      {.piles = {{{0, 4}, 1}, {{0, 8}, 1}}, .mechanics = {.clue = Clue::Neighbours, .scans = 1}});
  must(round.play({Act::Scan, 0}));
  EXPECT_EQ(look_at(round, 0)[4].holds_pebble, true);
  EXPECT_EQ(look_at(round, 0)[1].holds_pebble, false);
  EXPECT_EQ(look_at(round, 0)[8].holds_pebble, std::nullopt);
  EXPECT_EQ(round.digs_left(), 10);
  EXPECT_THAT(refusal(round.play({Act::Scan, 8})), HasSubstr("no scans"));
}

}  // namespace
}  // namespace gridbox::dig
