#include <gmock/gmock.h>

#include "common/message_json.hpp"
#include "dig/rules/json.hpp"
#include "sites.hpp"

namespace gridbox::dig {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

std::optional<EventKind> hazard_in(const Events& events) {
  for (const EventKind kind : {EventKind::Gas, EventKind::Water, EventKind::CaveIn}) {
    if (std::ranges::count(events, kind, &Event::kind) > 0) return kind;
  }
  return std::nullopt;
}

std::vector<Tool> tools_in(const Events& events) {
  std::vector<Tool> tools;
  for (const Event& event : events) {
    if (event.tool) tools.push_back(*event.tool);
  }
  return tools;
}

TileView seen(const Round& site, int layer, int tile) { return view_layer(site, layer)[tile]; }

TEST(Site, AHoleCountsWhatIsLeftAroundItAndTellsOfTheTileBelow) {
  Round site = pit();
  dig_all(site, {6});
  EXPECT_EQ(seen(site, 0, 6).clue, 2);
  EXPECT_TRUE(seen(site, 0, 6).pebble_below);
  EXPECT_EQ(seen(site, 1, 6).holds_pebble, true);
  dig_all(site, {1, 15});
  EXPECT_EQ(seen(site, 0, 6).clue, 1);
  EXPECT_EQ(seen(site, 0, 10).holds_pebble, false);
  EXPECT_EQ(seen(site, 0, 0).holds_pebble, std::nullopt);
  EXPECT_EQ(site.score(), 3);
  EXPECT_EQ(site.digs_left(), 7);
}

TEST(Site, ADropGoesThroughAHoleDigsWhereItLandsAndIsForGood) {
  Round site = pit();
  EXPECT_THAT(refusal(site.play({MoveKind::Drop, 6})), HasSubstr("through a hole"));
  dig_all(site, {6});
  must(site.play({MoveKind::Drop, 6}));
  EXPECT_EQ(std::tuple(site.layer(), site.score(), site.digs_left()), std::tuple(1, 5, 8));
  EXPECT_THAT(refusal(site.play({MoveKind::Climb})), HasSubstr("do not have it"));
  EXPECT_THAT(refusal(site.play({MoveKind::Drop, 6})), HasSubstr("bottom"));
}

TEST(Site, WarnsToDropWhileTheDigsCanStillMeetTheQuotaBelow) {
  SiteSpec spec = pit_spec();
  spec.quota = 100;  // This takes all four finds of the lower layer, in a row.
  Round site = round_at(spec, pit_layers(), {});
  dig_all(site, {15, 14, 13});
  EXPECT_FALSE(expedition::should_drop_soon(site));
  dig_all(site, {12});
  EXPECT_TRUE(expedition::should_drop_soon(site));
}

TEST(Site, DoesNotWarnToDropIfThisLayerIsEnoughOrIsStillNeeded) {
  for (const int quota : {10, 120}) {
    SiteSpec spec = pit_spec();
    spec.quota = quota;
    Round site = round_at(spec, pit_layers(), {});
    dig_all(site, {15, 14, 13, 12, 11, 10});
    EXPECT_FALSE(expedition::should_drop_soon(site)) << quota;
  }
}

TEST(Site, CanBeLeftOnlyWithItsQuotaAndThenSparesDigsUpToALimit) {
  Round site = pit();
  dig_all(site, {5});
  must(site.play({MoveKind::Drop, 5}));
  EXPECT_THAT(refusal(site.play({MoveKind::Leave})), HasSubstr("Reach the target"));
  EXPECT_EQ(site.spared(), 0);
  dig_all(site, {6});
  must(site.play({MoveKind::Leave}));
  EXPECT_TRUE(site.is_over());
  EXPECT_EQ(std::pair(site.digs_left(), site.spared()), std::pair(7, 6));
}

TEST(Site, WarnsOfADropThatWouldLoseTheQuota) {
  SiteSpec spec = pit_spec();
  spec.quota = 140;
  Round site = round_at(spec, pit_layers(), {});
  dig_all(site, {0});
  EXPECT_TRUE(view_of(site).drop_forfeits);
  dig_all(site, {1});
  EXPECT_FALSE(view_of(site).drop_forfeits);
}

TEST(Hazards, GasHissesInTheHolesBesideIt) {
  Round site = pit({}, Hazard{HazardKind::Gas, tiles_in(".... .... ..## ..##"), 10});
  dig_all(site, {5, 7});
  EXPECT_EQ(seen(site, 0, 5).sign, std::nullopt);
  EXPECT_EQ(position_of(site).here().hazard_risk.suspects, tiles_in(".... .... ..#. ..##"));
  dig_all(site, {6});
  EXPECT_EQ(seen(site, 0, 6).sign, HazardSign::Hiss);
  EXPECT_TRUE(seen(site, 0, 10).is_trap);
  EXPECT_EQ(hazard_in(dig_all(site, {10})), EventKind::Gas);
  EXPECT_EQ(site.digs_left(), 10 - 4 - 3);
  EXPECT_FALSE(seen(site, 0, 11).is_in_zone);
  EXPECT_TRUE(seen(site, 0, 10).is_spent);
}

TEST(Hazards, HolesInADampRowPointToTheWater) {
  Round site = pit({}, Hazard{HazardKind::Water, tiles_in(".... .... #### ...."), 9});
  dig_all(site, {8, 11});
  EXPECT_EQ(seen(site, 0, 8).sign, HazardSign::WaterEast);
  EXPECT_EQ(seen(site, 0, 11).sign, HazardSign::WaterWest);
  EXPECT_EQ(hazard_in(dig_all(site, {9})), EventKind::Water);
  EXPECT_EQ(site.digs_left(), 10 - 3 - 2);
}

TEST(Hazards, OnlyTheSecondCrackedTileCavesIn) {
  Round site = pit({}, Hazard{HazardKind::CaveIn, tiles_in("###. .... .... ...."), 0});
  EXPECT_EQ(hazard_in(dig_all(site, {2})), std::nullopt);
  EXPECT_EQ(hazard_in(dig_all(site, {0})), EventKind::CaveIn);
  EXPECT_EQ(hazard_in(dig_all(site, {1})), std::nullopt);
}

TEST(Hazards, NoneGoesOffUnannounced) {
  Random random(1);
  int mishaps = 0;
  for (int trial = 0; trial < 300; ++trial) {
    SiteSpec spec = every_site()[trial % every_site().size()];
    spec.danger = static_cast<HazardKind>(random.below(3));
    for (Round site = round_at(spec, deal_layers(spec, random), {random_belt(random)});
         !site.is_over();) {
      const Round before = site;
      const Move move = random_move(site, random);
      if (!hazard_in(must(site.play(move)))) continue;
      ++mishaps;
      EXPECT_EQ(move.act, MoveKind::Dig);
      EXPECT_TRUE(seen(before, before.layer(), move.tile).is_in_zone);
      EXPECT_TRUE(position_of(before).here().hazard_risk.suspects.has(move.tile));
    }
  }
  EXPECT_GT(mishaps, 30);
}

TEST(Tools, ThoseThatLookCostNoDigAndWorkOnce) {
  Round site = pit({Tool::Scanner, Tool::Core, Tool::Rod});
  must(site.play({MoveKind::Dowse, 3}));
  EXPECT_EQ(position_of(site).here().revealed, tiles_in(".### ..## ...# ...."));
  EXPECT_EQ(position_of(site).here().with_pebble, TileSet::of(1));
  must(site.play({MoveKind::Scan, 8}));
  EXPECT_EQ(position_of(site).here().with_pebble, tiles_in(".#.. ##.. .... ...."));
  must(site.play({MoveKind::Core, 10}));
  EXPECT_EQ(seen(site, 0, 10).clue, 1);
  EXPECT_EQ(std::pair(seen(site, 1, 10).clue, seen(site, 1, 10).holds_pebble),
            std::pair(std::optional(3), std::optional(true)));
  EXPECT_EQ(site.digs_left(), 10);
  for (const MoveKind act : {MoveKind::Scan, MoveKind::Core, MoveKind::Dowse}) {
    EXPECT_THAT(refusal(site.play({act, 0})), HasSubstr("used up"));
  }
}

TEST(Tools, AChargeBurstsARowAndItsHazardAndTheAugerTakesWhatIsUnderIt) {
  Round site = pit({Tool::Charge, Tool::Auger},
                   Hazard{HazardKind::Water, tiles_in(".... #### .... ...."), 7});
  const Events effects = must(site.play({MoveKind::Charge, 6}));
  EXPECT_EQ(burst_in(effects), tiles_in(".... #### .... ...."));
  EXPECT_EQ(hazard_in(effects), std::nullopt);
  EXPECT_EQ(std::tuple(site.scoring().pebble, site.digs_left()), std::tuple(3 + 3 + 5 + 5, 8));
}

TEST(Tools, TheAugerReportsEachFindOnceWhenTheTrowelOpensMoreTiles) {
  Round site = pit({Tool::Trowel, Tool::Auger});
  dig_all(site, {5});
  const Pebble before = site.scoring().pebble;
  Pebble reported = 0;
  for (const Event& event : dig_all(site, {10})) reported += event.pebble;
  EXPECT_EQ(reported, 15);
  EXPECT_EQ(site.scoring().pebble - before, 15);
}

TEST(Tools, ALadderMakesDropsFreeAndGoesBackOnce) {
  Round site = pit({Tool::Ladder});
  EXPECT_THAT(refusal(site.play({MoveKind::Climb})), HasSubstr("top layer"));
  dig_all(site, {5, 6});
  for (const Move move : {Move{MoveKind::Drop, 5}, {MoveKind::Climb}, {MoveKind::Drop, 6}}) {
    must(site.play(move));
  }
  EXPECT_EQ(std::tuple(site.scoring().pebble, site.digs_left()), std::tuple(3 + 5 + 5, 8));
  EXPECT_THAT(refusal(site.play({MoveKind::Climb})), HasSubstr("used up"));
}

TEST(Tools, TheTrowelCrumblesRoundAZeroAndTheEchoNumbersAllOfItBelow) {
  Round site = pit({Tool::Trowel, Tool::Echo});
  EXPECT_EQ(burst_in(dig_all(site, {15})), tiles_in(".... .... ..## ..##"));
  EXPECT_EQ(site.digs_left(), 9);
  EXPECT_EQ(seen(site, 1, 14).clue, 2);
  EXPECT_EQ(burst_in(dig_all(site, {2})), TileSet::of(2));
}

TEST(Tools, TheTrowelGoesByTheNumberThatIsShownAndWorksOnLanding) {
  Round site = pit({Tool::Trowel});
  EXPECT_EQ(burst_in(dig_all(site, {0, 1, 4, 5})), tiles_in("..#. .##. ###. ...."));

  std::vector<SiteLayer> layers = pit_layers();
  layers[1].pebble = tiles_in(".... .... ..## ..##");
  Round landing = round_at(pit_spec(), layers, {{Tool::Trowel}});
  dig_all(landing, {0});
  EXPECT_EQ(burst_in(must(landing.play({MoveKind::Drop, 0}))), tiles_in("##.. ##.. .... ...."));
}

TEST(Tools, TheLanternLightsOnlyALayersFirstHole) {
  Round site = pit({Tool::Lantern});
  dig_all(site, {2, 8});
  EXPECT_EQ(position_of(site).here().with_pebble, tiles_in(".#.. .#.. .... ...."));
}

TEST(Tools, TheCanaryFindsTheHazardThatTheHelmetTurnsIntoDigs) {
  Round site = pit({Tool::Canary, Tool::Helmet},
                   Hazard{HazardKind::Gas, tiles_in(".... .##. .##. ...."), 10});
  EXPECT_TRUE(seen(site, 0, 10).is_trap);
  EXPECT_EQ(seen(site, 0, 5).holds_pebble, true);
  EXPECT_THAT(tools_in(dig_all(site, {10})), ElementsAre(Tool::Helmet));
  EXPECT_EQ(site.digs_left(), 10 - 1 + kHelmetDigs);
}

TEST(Tools, TheCharmPaysForAStreakAndTheBroomForALayer) {
  Round site = pit({Tool::Charm, Tool::Broom});
  EXPECT_THAT(tools_in(dig_all(site, {0, 1, 4, 5})), ElementsAre(Tool::Charm, Tool::Broom));
  EXPECT_EQ(site.digs_left(), 10 - 4 + 1 + kBroomDigs);
  Round broken = pit({Tool::Charm});
  EXPECT_THAT(tools_in(dig_all(broken, {0, 1, 15, 4, 5})), ElementsAre());
}

TEST(Site, AFlagIsHiddenFromTheAnalystAndGoesWithABlastedTile) {
  Round site = pit({Tool::Charge});
  must(site.toggle_flag(4));
  EXPECT_TRUE(seen(site, 0, 4).flagged);
  EXPECT_EQ(position_of(site), position_of(pit({Tool::Charge})));
  must(site.play({MoveKind::Charge, 4}));
  EXPECT_FALSE(seen(site, 0, 4).flagged);
  EXPECT_THAT(refusal(site.toggle_flag(4)), HasSubstr("already dug"));
}

TEST(Site, TheViewIsTheSameWhateverLiesHidden) {
  std::vector<SiteLayer> layers = pit_layers();
  layers[0].pebble = tiles_in(".... .... ##.. ##..");
  layers[1].pebble = tiles_in("##.. ##.. .... ....");
  Round one = pit();
  Round other = round_at(pit_spec(), layers, {});
  for (Round* const site : {&one, &other}) dig_all(*site, {3, 15});
  EXPECT_EQ(json_of(view_of(one)), json_of(view_of(other)));
}

}  // namespace
}  // namespace gridbox::dig
