#include <gmock/gmock.h>

#include "dig/rules/view.hpp"
#include "sites.hpp"

namespace gridbox::dig {
namespace {

using ::testing::ElementsAre;
using testing::must;
using ::testing::Pair;

std::vector<std::pair<EventKind, int>> multiplier_changes(const Events& events) {
  std::vector<std::pair<EventKind, int>> changes;
  for (const Event& event : events) {
    if (event.multiplier != 0) changes.emplace_back(event.kind, event.multiplier);
  }
  return changes;
}

int multiplier_after(ToolBelt belt, std::initializer_list<int> tiles) {
  Round site = pit(std::move(belt));
  dig_all(site, tiles);
  return site.scoring().multiplier;
}

TEST(Multiplier, RisesForFindsInARowAndForAClearedLayer) {
  Round site = pit();
  EXPECT_THAT(multiplier_changes(dig_all(site, {15, 0, 1, 4})),
              ElementsAre(Pair(EventKind::Streak, 1)));
  EXPECT_THAT(multiplier_changes(dig_all(site, {5})),
              ElementsAre(Pair(EventKind::Cleared, 1), Pair(EventKind::Flawless, 2)));
  EXPECT_EQ(site.score(), 12 * 5);
}

TEST(Multiplier, AMissEndsTheStreakAndFlawsTheLayerButALandingDoesNot) {
  EXPECT_EQ(multiplier_after({}, {0, 1, 15, 4, 5}), 2);

  Round site = pit();
  dig_all(site, {0, 1});
  must(site.play({MoveKind::Drop, 0}));
  EXPECT_THAT(multiplier_changes(dig_all(site, {5})), ElementsAre(Pair(EventKind::Streak, 1)));
}

TEST(Multiplier, AHazardPutsItBackToOneUnlessThereIsAHelmet) {
  const Hazard gas{HazardKind::Gas, tiles_in(".... .... ..## ..##"), 10};
  Round site = pit({}, gas);
  EXPECT_THAT(multiplier_changes(dig_all(site, {0, 1, 4, 10})),
              ElementsAre(Pair(EventKind::Gas, -1)));
  EXPECT_EQ(site.score(), 9);

  Round safe = pit({Tool::Helmet}, gas);
  dig_all(safe, {0, 1, 4, 10});
  EXPECT_EQ(safe.scoring().multiplier, 3);
}

TEST(Multiplier, StaysAtOneInModesWithoutIt) {
  Random random(1);
  for (int trial = 0; trial < 50; ++trial) {
    Round round = without_multiplier(pit(random_belt(random)));
    while (!round.is_over()) {
      EXPECT_THAT(multiplier_changes(must(round.play(random_move(round, random)))), ElementsAre());
    }
    EXPECT_EQ(round.score(), round.scoring().pebble);
  }
}

TEST(Multiplier, TheEventsAccountForTheWholeScore) {
  Random random(2);
  for (int trial = 0; trial < 200; ++trial) {
    const SiteSpec& spec = every_site()[trial % every_site().size()];
    ToolBelt belt = random_belt(random);
    belt.push_back(belt[0]);
    Round site = round_at(spec, deal_layers(spec, random), {belt});
    Scoring told;
    while (!site.is_over()) {
      for (const Event& event : must(site.play(random_move(site, random)))) {
        told.pebble += event.pebble;
        told.multiplier += event.multiplier;
      }
    }
    EXPECT_EQ(told.score(), site.score()) << trial;
  }
}

TEST(ScoringTools, AddToTheMultiplierByTheirLevels) {
  constexpr int kWithoutTools = 5;
  const auto bonus_of = [](ToolBelt belt) {
    return multiplier_after(std::move(belt), {0, 1, 4, 5}) - kWithoutTools;
  };
  EXPECT_EQ(bonus_of({Tool::Drum, Tool::Drum}), 2);
  EXPECT_EQ(bonus_of({Tool::Crown, Tool::Crown, Tool::Crown}), 6);
  EXPECT_EQ(bonus_of({Tool::Broom, Tool::Broom}), 2);
  EXPECT_EQ(bonus_of({Tool::Bell}), 0);
  EXPECT_EQ(bonus_of({Tool::Broom, Tool::Charm, Tool::Bell}), 1 + 2 + 1 + 2);
}

TEST(ScoringTools, AnAimedToolPaysOnlyForFindsThatAreNew) {
  Round site = pit({Tool::Scanner, Tool::Scanner, Tool::Charge});
  must(site.play({MoveKind::Scan, 5}));
  EXPECT_EQ(site.scoring().multiplier, 1 + 4);
  must(site.play({MoveKind::Scan, 5}));
  EXPECT_EQ(site.scoring().multiplier, 1 + 4);
  must(site.play({MoveKind::Charge, 0}));
  EXPECT_EQ(site.scoring().multiplier, 1 + 4 + 2);
}

TEST(ScoringTools, MultiplyTheFindsThatTheyAreFor) {
  const auto landing_with = [](ToolBelt belt) {
    Round site = pit(std::move(belt));
    dig_all(site, {5});
    must(site.play({MoveKind::Drop, 5}));
    return site.scoring().pebble - 3;
  };
  EXPECT_EQ(landing_with({}), 5);
  EXPECT_EQ(landing_with({Tool::Magnifier}), 10);
  EXPECT_EQ(landing_with({Tool::Basket, Tool::Basket}), 25);
  EXPECT_EQ(landing_with({Tool::Magnifier, Tool::Basket, Tool::Anchor}), 5 * 2 * 3 * 2);
}

std::optional<int> number_with(expedition::Boss boss, int tile) {
  SiteSpec spec = pit_spec();
  spec.boss = boss;
  Round site = round_at(spec, pit_layers(), {});
  dig_all(site, {tile});
  return view_layer(site, 0)[tile].clue;
}

TEST(Bosses, BendWhatTheNumbersCount) {
  using enum expedition::Boss;
  EXPECT_EQ(number_with(Crab, 3), 2);
  EXPECT_EQ(number_with(Crab, 10), 0);
  EXPECT_EQ(number_with(Horse, 10), 2);
  EXPECT_EQ(number_with(Bat, 2), 0);
  EXPECT_EQ(number_with(Bat, 0), 1);
  EXPECT_EQ(number_with(Ghost, 0), std::nullopt);
  EXPECT_EQ(number_with(Ghost, 2), 2);
}

TEST(Bosses, NoTileWithPebbleIsEverMarkedEmpty) {
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    const SiteSpec& spec = every_site()[trial % every_site().size()];
    Round site = round_at(spec, deal_layers(spec, random), {random_belt(random)});
    for (; !site.is_over(); must(site.play(random_move(site, random)))) {
      const std::vector<TileView> tiles = view_layer(site, site.layer());
      for (int tile = 0; tile < site.size().area(); ++tile) {
        const bool has_pebble = site.pebble_left({site.layer(), tile}) > 0;
        ASSERT_EQ(tiles[tile].holds_pebble.value_or(has_pebble), has_pebble) << trial;
      }
    }
  }
}

TEST(Bosses, TheWormTurnsItsHoardClockwise) {
  const SiteSpec spec{.pattern = {ShapeMethod::Worm, 6, 0}, .worths = {1, 1, 1}};
  Random random(4);
  for (int trial = 0; trial < 20; ++trial) {
    const std::vector<SiteLayer> layers = deal_layers(spec, random);
    for (int z = 1; z < 3; ++z) {
      TileSet turned;
      for (const int tile : layers[z - 1].pebble) {
        turned |= TileSet::of((6 * (tile % 6)) + 5 - (tile / 6));
      }
      EXPECT_EQ(layers[z].pebble, turned);
      EXPECT_EQ(turned.count(), 6);
    }
  }
}

}  // namespace
}  // namespace gridbox::dig
