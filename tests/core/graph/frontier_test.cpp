#include "graph/frontier/run.hpp"

#include <gmock/gmock.h>

#include <set>

#include "graph/frontier/players.hpp"
#include "graph/planner/cell_reach_graph.hpp"
#include "graph/world/blueprint.hpp"
#include "graph/worlds.hpp"
#include "hosted.hpp"

namespace gridbox::graph {
namespace {

using ::testing::HasSubstr;

class FrontierPlay : public ::testing::Test {
protected:
  host::Host<FrontierMode> graph = testing::started<FrontierMode>(3, "graph-frontier");

  [[nodiscard]] const FrontierSession& session() const { return graph.state().attempt; }
  [[nodiscard]] const FrontierRun& run() const { return session().run; }
  [[nodiscard]] const World& world() const { return session().world(); }
  [[nodiscard]] FrontierView look() const { return graph.handle(host::GetView{}); }

  void act(const FrontierMode::Action& action) { must(graph.handle(action)); }
  void reload() {
    graph = must(testing::loaded<FrontierMode>(testing::saved(graph), "graph-frontier"));
  }

  /// Connects the dark beacons as the greedy player would.
  void join_dark_beacons() {
    const Subgraph wanted = planner::extend_network(repair_problem(run(), world()));
    const Subgraph missing = without(wanted, player_layout(world()));
    if (missing != Subgraph{}) act(action::Paste{missing});
  }

  void play_until(std::int64_t tick) {
    while (run().tick < tick && !run().lost_beacon()) {
      if (const auto offer = run().offer()) act(action::TakeGrant{offer->front()});
      if (run().tick % 15 == 0) join_dark_beacons();
      act(PassTime{1});
    }
  }
};

TEST_F(FrontierPlay, ItWaitsForTheFirstConnectionAndScoresWhatLitBeaconsBurn) {
  EXPECT_TRUE(look().clock.paused);
  act(action::Connect{{{}, FrontierMap::generate(3).sites.front()}});
  EXPECT_FALSE(look().clock.paused);
  act(PassTime{21});
  EXPECT_EQ(run().score(), 10);  // It burns 0.5, and is lit from the second tick.
}

TEST_F(FrontierPlay, ABeaconThatStaysDarkForAMinuteEndsIt) {
  act(PassTime{59});
  EXPECT_EQ(look().run.least_time, 1);
  act(PassTime{500});
  EXPECT_EQ(run().lost_beacon(), 0);
  EXPECT_EQ(world().age(), 60);
  EXPECT_EQ(refusal(graph.handle(action::Place{StructKind::Relay, {1, 0}})), "This game is over.");
}

TEST_F(FrontierPlay, ANewBeaconSlowsTheClockAtOnce) {
  must(graph.handle(input::SetSpeed{{16, false}}));
  act(PassTime{45});
  EXPECT_EQ(run().tick, 30);
  EXPECT_EQ(look().clock.speed, 1);
}

TEST_F(FrontierPlay, ALitBeaconWinsBackItsTimeAtHalfThePace) {
  act(PassTime{10});
  act(action::Connect{{{}, FrontierMap::generate(3).sites.front()}});
  act(PassTime{10});
  EXPECT_EQ(run().strain.front(), 10);
}

TEST_F(FrontierPlay, ACalmRunCannotBeLostAndSetsNoRecord) {
  act(action::NewRun{3, true});
  act(action::Connect{{{}, FrontierMap::generate(3).sites.front()}});
  while (run().tick < FrontierRun::kLastEventTick + 500) {
    if (const auto offer = run().offer()) act(action::TakeGrant{offer->back()});
    act(PassTime{100});
  }
  reload();
  EXPECT_FALSE(run().lost_beacon());
  EXPECT_EQ(world().beacons().size(), FrontierMap::kSites);
  EXPECT_EQ(look().records, FrontierRecords{});
}

TEST_F(FrontierPlay, PiecesAreScarceComeBackAndMustBePaidForAgain) {
  act(action::Place{StructKind::Farm, {1, 0}});
  act(action::Connect{{{}, {1, 0}}});
  EXPECT_THAT(refusal(graph.handle(action::Place{StructKind::Farm, {2, 0}})),
              HasSubstr("none of those left"));
  act(PassTime{10});
  EXPECT_EQ(world().building(), 0);
  act(action::MoveStruct{{1, 0}, {2, 0}});
  EXPECT_EQ(world().building(), 1);
  act(action::Delete{Area::around({2, 0}, 0)});
  EXPECT_EQ(world().left(StructKind::Farm), 1);
}

TEST_F(FrontierPlay, TimeStandsStillAtAMilestoneUntilAGrantIsTaken) {
  play_until(FrontierRun::kTicksPerMilestone);
  act(PassTime{50});
  reload();
  EXPECT_EQ(run().tick, FrontierRun::kTicksPerMilestone);
  const auto [first, second] = must(run().offer());
  for (const Grant grant : kGrantNames.values()) {
    if (grant != first && grant != second) EXPECT_FALSE(graph.handle(action::TakeGrant{grant}));
  }
  const int farms = must(world().left(StructKind::Farm));
  act(action::TakeGrant{first});
  EXPECT_GT(world().left(StructKind::Farm), farms);
  EXPECT_FALSE(graph.handle(action::TakeGrant{first}));
}

TEST_F(FrontierPlay, ASaveAtAnyMomentGoesOnAsTheRunWouldHave) {
  for (const int tick : {47, 130, 241, 333}) {
    play_until(tick);
    host::Host<FrontierMode> unsaved = graph;
    reload();
    EXPECT_EQ(world().income(), unsaved.state().attempt.world().income());
    act(PassTime{40});
    must(unsaved.handle(PassTime{40}));
    EXPECT_EQ(json_of(run()), json_of(unsaved.state().attempt.run));
    EXPECT_EQ(contents(world()), contents(unsaved.state().attempt.world()));
  }
}

TEST_F(FrontierPlay, ADoctoredSaveIsRefused) {
  const auto with = [this](const char* pointer, const Json& value) {
    const std::string save = testing::doctored(testing::saved(graph), pointer, value);
    return refusal(testing::loaded<FrontierMode>(save, "graph-frontier"));
  };
  EXPECT_THAT(with("/data/run/strain", Json::array()), HasSubstr("each beacon"));
  EXPECT_THAT(with("/data/run/grants", Json::array({"farms"})), HasSubstr("each milestone"));
  EXPECT_THAT(with("/data/run/tick", 1), HasSubstr("another tick"));
  EXPECT_THAT(with("/data/run/terms/seed", 4), HasSubstr("follow from the seed"));
  EXPECT_THAT(with("/data/run/burns/0", 60), HasSubstr("follow from the seed"));
  EXPECT_THAT(with("/data/run/map/terrain/maps/0/surfaces", "._"), HasSubstr("for each tile"));
}

TEST_F(FrontierPlay, AfterALossThePlannerShowsWhatWouldHaveLitTheBeacon) {
  play_until(FrontierRun::kLastEventTick);
  const int lost = must(run().lost_beacon());
  const RescueQuestion question = must(read_json<RescueQuestion>(json_of(must(look().question))));
  act(action::Answer{graph.handle(ComputeAnswer{question})});
  const Subgraph rescue = must(must(session().rescue).network);
  const World repaired = must(run().world_in({run().tick, rescue}));
  EXPECT_TRUE(SteadyState(repaired).is_fed(repaired, repaired.beacons()[lost]));
  EXPECT_EQ(must(session().rescue).dark, 0);  // Others were dark, but not by its doing.
  EXPECT_EQ(look().records.best_score, run().score());

  ASSERT_GT(run().film.size(), 3);
  act(action::ShowReplayFrame{0});
  EXPECT_EQ(session().shown().world().beacons().size(), 1);
  act(action::ShowReplayFrame{run().film.size() - 1});
  EXPECT_EQ(player_layout(session().shown().world()), player_layout(world()));
}

TEST_F(FrontierPlay, OnlyTheFirstTryAtTheDailyMapCounts) {
  act(action::OpenDaily{{100}});
  act(action::Connect{{{}, FrontierMap::generate(run().terms.seed).sites.front()}});
  act(PassTime{20});
  act(action::OpenDaily{{100}});
  EXPECT_EQ(run().tick, 20);
  act(PassTime{100});
  const std::int64_t first = run().score();
  act(action::OpenDaily{{100}});
  act(PassTime{100});
  reload();
  EXPECT_EQ(graph.handle(host::GetView{{100}}).daily_score, first);
  EXPECT_EQ(graph.handle(host::GetView{{100}}).daily.streak.now, 1);
}

TEST_F(FrontierPlay, ALinkStartsTheSameMapAndABrokenOneSaysWhy) {
  act(action::NewRun{77, true});
  const std::string link = must(graph.handle(host::GetLink{}));
  act(action::NewRun{5});
  must(graph.handle(host::OpenLink{link}));
  EXPECT_EQ(run().terms, (RunOptions{77, true}));
  EXPECT_THAT(refusal(graph.handle(host::OpenLink{"seed=-1"})), HasSubstr("must be a number"));
}

TEST(FrontierLand, RelaysReachEverySiteAndTheCommandNodeTheFirst) {
  for (std::uint32_t seed = 0; seed < 25; ++seed) {
    FrontierRun run = FrontierRun::start({seed});
    run.burns = FrontierRun::burns_at(seed, FrontierRun::kLastEventTick);
    const planner::CellReachGraph puzzle_graph(run.puzzle());
    ASSERT_EQ(puzzle_graph.beacons(), FrontierMap::kSites);
    EXPECT_EQ(puzzle_graph.distance(puzzle_graph.beacon(0)), 0) << seed;
    for (int i = 0; i < puzzle_graph.beacons(); ++i) {
      EXPECT_LE(puzzle_graph.distance(puzzle_graph.beacon(i)), 10) << seed;
    }
  }
}

/// Links hold only the seed, so what it generates must never change.
TEST(FrontierLand, MapsBeaconsAndOffersAreFrozen) {
  std::uint64_t hash = 0;
  const auto add = [&hash](int value) { hash = (hash * 31) + value; };
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    const FrontierMap land = FrontierMap::generate(RunOptions::of_day(static_cast<Day>(seed)).seed);
    for (const Surface surface : land.terrain.maps.at(0).surfaces) add(std::to_underlying(surface));
    for (const Tile site : land.sites) add(site.x + (50 * site.y));
    for (const TenthsPerSecond burn : FrontierRun::burns_at(seed, 18 * seed)) add(burn);
    for (const Grant grant : offer_at(seed, static_cast<int>(seed % 20))) {
      add(std::to_underlying(grant));
    }
  }
  EXPECT_EQ(hash, 16716057987370380086U);
}

TEST(FrontierSkillPays, ThePlannerScoresTwiceWhatGreedyDoesAndIdleLosesAtOnce) {
  std::array<std::int64_t, 3> totals{};
  for (const SimulatedPlayer player : kPlayerNames.values()) {
    for (const std::uint32_t seed : {1, 2}) {
      totals[std::to_underlying(player)] += must(play_frontier(player, seed)).score();
    }
  }
  EXPECT_EQ(totals[0], 0);
  EXPECT_GT(totals[1], 500);
  EXPECT_GT(totals[2], 2 * totals[1]);
}

}  // namespace
}  // namespace gridbox::graph
