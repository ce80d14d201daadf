#include <gmock/gmock.h>

#include "common/message_json.hpp"
#include "dig/site/view.hpp"
#include "sites.hpp"

namespace gridbox::dig {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

/// Two layers of 4×4, worth 3 and 5 a find, with 10 digs for a quota of 10.
Site pit(Belt belt = {}, std::optional<Hazard> hazard = std::nullopt) {
  const Plot plot{.pattern = {Method::Pockets, 4, 1},
                  .worths = {3, 5},
                  .digs = 10,
                  .quota = 10,
                  .most_spared = 6};
  return {plot,
          {{.pebble = tiles_in("##.. ##.. .... ...."), .boulder = {}, .hazard = hazard},
           {.pebble = tiles_in(".... .##. .##. ...."), .boulder = {}}},
          {.belt = std::move(belt)}};
}

Effects dig_all(Site& site, std::initializer_list<int> tiles) {
  Effects last;
  for (const int tile : tiles) last = must(site.play({Act::Dig, tile}));
  return last;
}

SiteTile seen(const Site& site, int layer, int tile) {
  return view_of(site).layers[layer].tiles[tile];
}

TEST(Site, AHoleCountsWhatIsLeftAroundItAndTellsOfTheTileBelow) {
  Site site = pit();
  dig_all(site, {6});
  EXPECT_EQ(seen(site, 0, 6).clue, 2);
  EXPECT_TRUE(seen(site, 0, 6).pebble_below);
  EXPECT_EQ(seen(site, 1, 6).holds_pebble, true);
  dig_all(site, {1, 15});
  EXPECT_EQ(seen(site, 0, 6).clue, 1);
  EXPECT_EQ(seen(site, 0, 10).holds_pebble, false);
  EXPECT_EQ(seen(site, 0, 0).holds_pebble, std::nullopt);
  EXPECT_EQ(site.won(), 3);
  EXPECT_EQ(site.digs_left(), 7);
}

TEST(Site, ADropGoesThroughAHoleDigsWhereItLandsAndIsForGood) {
  Site site = pit();
  EXPECT_THAT(refusal(site.play({Act::Drop, 6})), HasSubstr("burst tile"));
  dig_all(site, {6});
  must(site.play({Act::Drop, 6}));
  EXPECT_EQ(std::tuple(site.layer(), site.won(), site.digs_left()), std::tuple(1, 5, 8));
  EXPECT_THAT(refusal(site.play({Act::Climb})), HasSubstr("not on your belt"));
  EXPECT_THAT(refusal(site.play({Act::Drop, 6})), HasSubstr("bottom"));
}

TEST(Site, CanBeLeftOnlyWithItsQuotaAndThenSparesDigsUpToALimit) {
  Site site = pit();
  dig_all(site, {5});
  must(site.play({Act::Drop, 5}));
  EXPECT_THAT(refusal(site.play({Act::Leave})), HasSubstr("quota"));
  EXPECT_EQ(site.spared(), 0);
  dig_all(site, {6});
  must(site.play({Act::Leave}));
  EXPECT_TRUE(site.is_over());
  EXPECT_EQ(std::pair(site.digs_left(), site.spared()), std::pair(7, 6));
}

TEST(Site, WarnsOfADropThatWouldLoseTheQuota) {
  Plot plot = pit().plot();
  plot.quota = 24;
  Site site(plot, pit().beds(), {});
  dig_all(site, {0});
  EXPECT_TRUE(view_of(site).drop_forfeits);
  dig_all(site, {1});
  EXPECT_FALSE(view_of(site).drop_forfeits);
}

TEST(Hazards, GasHissesInTheHolesBesideIt) {
  Site site = pit({}, Hazard{Danger::Gas, tiles_in(".... .... ..## ..##"), 10});
  dig_all(site, {5, 7});
  EXPECT_EQ(seen(site, 0, 5).sign, std::nullopt);
  EXPECT_EQ(site.position().here().threat.suspects, tiles_in(".... .... ..#. ..##"));
  dig_all(site, {6});
  EXPECT_EQ(seen(site, 0, 6).sign, Sign::Hiss);
  EXPECT_TRUE(seen(site, 0, 10).is_trap);
  EXPECT_EQ(dig_all(site, {10}).set_off, Danger::Gas);
  EXPECT_EQ(site.digs_left(), 10 - 4 - 3);
  EXPECT_FALSE(seen(site, 0, 11).is_in_zone);
  EXPECT_TRUE(seen(site, 0, 10).is_spent);
}

TEST(Hazards, HolesInADampRowPointToTheWater) {
  Site site = pit({}, Hazard{Danger::Water, tiles_in(".... .... #### ...."), 9});
  dig_all(site, {8, 11});
  EXPECT_EQ(seen(site, 0, 8).sign, Sign::WaterEast);
  EXPECT_EQ(seen(site, 0, 11).sign, Sign::WaterWest);
  EXPECT_EQ(dig_all(site, {9}).set_off, Danger::Water);
  EXPECT_EQ(site.digs_left(), 10 - 3 - 2);
}

TEST(Hazards, OnlyTheSecondCrackedTileCavesIn) {
  Site site = pit({}, Hazard{Danger::CaveIn, tiles_in("###. .... .... ...."), 0});
  EXPECT_EQ(dig_all(site, {2}).set_off, std::nullopt);
  EXPECT_EQ(dig_all(site, {0}).set_off, Danger::CaveIn);
  EXPECT_EQ(dig_all(site, {1}).set_off, std::nullopt);
}

TEST(Hazards, NoneGoesOffUnannounced) {
  Random random(1);
  int mishaps = 0;
  for (int trial = 0; trial < 300; ++trial) {
    Plot plot = every_plot()[trial % 12];
    plot.danger = static_cast<Danger>(random.below(3));
    for (Site site(plot, bury(plot, random), {random_belt(random)}); !site.is_over();) {
      const Site before = site;
      const Move move = random_move(site, random);
      if (!must(site.play(move)).set_off) continue;
      ++mishaps;
      EXPECT_EQ(move.act, Act::Dig);
      EXPECT_TRUE(seen(before, before.layer(), move.tile).is_in_zone);
      EXPECT_TRUE(before.position().here().threat.suspects.has(move.tile));
    }
  }
  EXPECT_GT(mishaps, 30);
}

TEST(Tools, ThoseThatLookCostNoDigAndWorkOnce) {
  Site site = pit({Tool::Scanner, Tool::Core, Tool::Rod});
  must(site.play({Act::Dowse, 3}));
  EXPECT_EQ(site.position().here().shown, tiles_in(".### ..## ...# ...."));
  EXPECT_EQ(site.position().here().full, Tiles::of(1));
  must(site.play({Act::Scan, 8}));
  EXPECT_EQ(site.position().here().full, tiles_in(".#.. ##.. .... ...."));
  must(site.play({Act::Core, 10}));
  EXPECT_EQ(seen(site, 0, 10).clue, 1);
  EXPECT_EQ(std::pair(seen(site, 1, 10).clue, seen(site, 1, 10).holds_pebble),
            std::pair(std::optional(3), std::optional(true)));
  EXPECT_EQ(site.digs_left(), 10);
  for (const Act act : {Act::Scan, Act::Core, Act::Dowse}) {
    EXPECT_THAT(refusal(site.play({act, 0})), HasSubstr("used up"));
  }
}

TEST(Tools, AChargeBurstsARowAndItsHazardAndTheAugerTakesWhatIsUnderIt) {
  Site site =
      pit({Tool::Charge, Tool::Auger}, Hazard{Danger::Water, tiles_in(".... #### .... ...."), 7});
  const Effects effects = must(site.play({Act::Charge, 6}));
  EXPECT_EQ(effects.burst, tiles_in(".... #### .... ...."));
  EXPECT_EQ(effects.set_off, std::nullopt);
  EXPECT_EQ(std::pair(site.won(), site.digs_left()), std::pair(3 + 3 + 5 + 5, 8));
}

TEST(Tools, ALadderMakesDropsFreeAndGoesBackOnce) {
  Site site = pit({Tool::Ladder});
  EXPECT_THAT(refusal(site.play({Act::Climb})), HasSubstr("top layer"));
  dig_all(site, {5, 6});
  for (const Move move : {Move{Act::Drop, 5}, {Act::Climb}, {Act::Drop, 6}}) must(site.play(move));
  EXPECT_EQ(std::pair(site.won(), site.digs_left()), std::pair(3 + 5 + 5, 8));
  EXPECT_THAT(refusal(site.play({Act::Climb})), HasSubstr("used up"));
}

TEST(Tools, TheTrowelCrumblesRoundAZeroAndTheEchoNumbersAllOfItBelow) {
  Site site = pit({Tool::Trowel, Tool::Echo});
  EXPECT_EQ(dig_all(site, {15}).burst, tiles_in(".... .... ..## ..##"));
  EXPECT_EQ(site.digs_left(), 9);
  EXPECT_EQ(seen(site, 1, 14).clue, 2);
  EXPECT_EQ(dig_all(site, {2}).burst, Tiles::of(2));
}

TEST(Tools, TheTrowelGoesByTheNumberThatIsShownAndWorksOnLanding) {
  Site site = pit({Tool::Trowel});
  EXPECT_EQ(dig_all(site, {0, 1, 4, 5}).burst, tiles_in("..#. .##. ###. ...."));

  std::vector<Bed> beds = pit().beds();
  beds[1].pebble = tiles_in(".... .... ..## ..##");
  Site landing(site.plot(), beds, site.outfit());
  dig_all(landing, {0});
  EXPECT_EQ(must(landing.play({Act::Drop, 0})).burst, tiles_in("##.. ##.. .... ...."));
}

TEST(Tools, TheLanternLightsOnlyALayersFirstHole) {
  Site site = pit({Tool::Lantern});
  dig_all(site, {2, 8});
  EXPECT_EQ(site.position().here().full, tiles_in(".#.. .#.. .... ...."));
}

TEST(Tools, TheCanaryFindsTheHazardThatTheHelmetTurnsIntoDigs) {
  Site site =
      pit({Tool::Canary, Tool::Helmet}, Hazard{Danger::Gas, tiles_in(".... .##. .##. ...."), 10});
  EXPECT_TRUE(seen(site, 0, 10).is_trap);
  EXPECT_EQ(seen(site, 0, 5).holds_pebble, true);
  EXPECT_THAT(dig_all(site, {10}).helped, ElementsAre(Tool::Helmet));
  EXPECT_EQ(site.digs_left(), 10 - 1 + kHelmetDigs);
}

TEST(Tools, TheCharmPaysForAStreakAndTheBroomForALayer) {
  Site site = pit({Tool::Charm, Tool::Broom});
  EXPECT_THAT(dig_all(site, {0, 1, 4, 5}).helped, ElementsAre(Tool::Charm, Tool::Broom));
  EXPECT_EQ(site.digs_left(), 10 - 4 + 1 + kBroomDigs);
  Site broken = pit({Tool::Charm});
  EXPECT_THAT(dig_all(broken, {0, 1, 15, 4, 5}).helped, ElementsAre());
}

TEST(Site, AFlagIsAFreeNoteThatGoesWithItsTile) {
  Site site = pit();
  must(site.toggle_flag(4));
  EXPECT_TRUE(seen(site, 0, 4).flagged);
  EXPECT_EQ(site.position(), pit().position());
  dig_all(site, {4});
  EXPECT_FALSE(seen(site, 0, 4).flagged);
  EXPECT_THAT(refusal(site.toggle_flag(4)), HasSubstr("burst"));
}

TEST(Site, TheViewIsTheSameWhateverLiesHidden) {
  std::vector<Bed> beds = pit().beds();
  beds[0].pebble = tiles_in(".... .... ##.. ##..");
  beds[1].pebble = tiles_in("##.. ##.. .... ....");
  Site one = pit();
  Site other(one.plot(), beds, {});
  for (Site* const site : {&one, &other}) dig_all(*site, {3, 15});
  EXPECT_EQ(json_of(view_of(one)), json_of(view_of(other)));
}

}  // namespace
}  // namespace gridbox::dig
