#include <set>

#include "graph/frontier_play.hpp"
#include "graph/planner/cell_reach_graph.hpp"

namespace gridbox::graph {
namespace {

using ::testing::AllOf;
using ::testing::AnyOf;
using ::testing::Ge;
using ::testing::HasSubstr;
using ::testing::Le;

TEST_F(FrontierPlay, ItWaitsForTheFirstConnectionAndScoresWhatLitBeaconsBurn) {
  EXPECT_TRUE(look().clock.paused);
  act(action::Connect{{{}, run().map.sites.front()}});
  EXPECT_FALSE(look().clock.paused);
  act(PassTime{21});
  EXPECT_EQ(run().score(), 10);  // It burns 0.5, and is lit from the second tick.
}

TEST_F(FrontierPlay, ABeaconThatStaysDarkForAMinuteEndsIt) {
  act(PassTime{59});
  EXPECT_EQ(look().run.alerts.front().seconds_left, 1);
  act(PassTime{500});
  EXPECT_EQ(run().lost_beacon(), 0);
  EXPECT_EQ(world().age(), 60);
  EXPECT_EQ(refusal(graph.handle(action::Place{StructKind::Relay, {1, 0}})), "This game is over.");
}

TEST_F(FrontierPlay, ANewBeaconSlowsTheClockAtOnce) {
  must(graph.handle(input::SetSpeed{{16, false}}));
  act(PassTime{45});
  EXPECT_EQ(run().tick, schedule::arrival_of(1));
  EXPECT_EQ(look().clock.speed, 1);
}

TEST_F(FrontierPlay, ALitBeaconWinsBackItsTimeAtHalfThePace) {
  act(PassTime{schedule::kSecondsOfWelcome + 10});
  act(action::Connect{{{}, run().map.sites.front()}});
  act(PassTime{10});
  EXPECT_EQ(run().strain.front(), 10);
}

TEST_F(FrontierPlay, ACalmRunCannotBeLostAndSetsNoRecord) {
  act(action::NewRun{3, true});
  act(action::Connect{{{}, run().map.sites.front()}});
  while (run().tick < schedule::kEnd + 500) {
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
  act(action::Place{StructKind::Farm, {0, 1}});
  EXPECT_THAT(refusal(graph.handle(action::Place{StructKind::Farm, {2, 0}})),
              HasSubstr("none of those left"));
  act(action::Undo{});
  act(PassTime{10});
  EXPECT_EQ(world().building(), 0);
  act(action::MoveStruct{{1, 0}, {2, 0}});
  EXPECT_EQ(world().building(), 1);
  act(action::Delete{Area::around({2, 0}, 0)});
  EXPECT_EQ(world().left(StructKind::Farm), 2);
}

TEST_F(FrontierPlay, TimeStandsStillAtAMilestoneUntilAGrantIsTaken) {
  play_until(schedule::kSecondsPerMilestone);
  act(PassTime{50});
  reload();
  EXPECT_EQ(run().tick, schedule::kSecondsPerMilestone);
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
  for (const int tick : {47, 95, 135, 165}) {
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
  EXPECT_THAT(with("/data/run/supplies/pieces", Json::array({1})), HasSubstr("each kind"));
  EXPECT_THAT(with("/data/moves/text", "!"), HasSubstr("cannot be read"));
  EXPECT_THAT(with("/data/run/tick", 1), HasSubstr("another tick"));
  EXPECT_THAT(with("/data/run/terms/seed", 4), HasSubstr("follow from the seed"));
  EXPECT_THAT(with("/data/run/burns/0", 0), HasSubstr("out of range"));
  EXPECT_THAT(with("/data/run/map/terrain/maps/0/surfaces", "._"), HasSubstr("for each tile"));
}

TEST_F(FrontierPlay, AfterALossThePlannerShowsWhatWouldHaveLitTheBeacon) {
  play_until(schedule::kEnd);
  const int lost = must(run().lost_beacon());
  const RescueQuestion question = must(read_json<RescueQuestion>(json_of(must(look().question))));
  act(action::Answer{graph.handle(ComputeAnswer{question})});
  const Subgraph rescue = must(must(session().rescue).network);
  const World repaired = must(run().world_in({run(), rescue}));
  EXPECT_TRUE(SteadyState(repaired).is_fed(repaired, repaired.beacons()[lost]));
  EXPECT_EQ(must(session().rescue).dark, 0);  // Others were dark, but not by its doing.
  EXPECT_EQ(look().records.best_score, run().score());

  ASSERT_GT(run().film.size(), 3);
  act(action::ShowReplayFrame{0});
  EXPECT_EQ(session().shown().world().beacons().size(), 2);
  act(action::ShowReplayFrame{run().film.size() - 1});
  EXPECT_EQ(player_layout(session().shown().world()), player_layout(world()));
}

TEST_F(FrontierPlay, OnlyTheFirstTryAtTheDailyMapCounts) {
  act(action::OpenDaily{{100}});
  act(action::Connect{{{}, run().map.sites.front()}});
  act(PassTime{20});
  act(action::OpenDaily{{100}});
  EXPECT_EQ(run().tick, 20);
  play_until(schedule::kEnd);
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
    run.burns.resize(FrontierMap::kSites, 5);
    const planner::CellReachGraph puzzle_graph(run.puzzle());
    ASSERT_EQ(puzzle_graph.beacons(), FrontierMap::kSites);
    EXPECT_EQ(puzzle_graph.distance(puzzle_graph.beacon(0)), 0) << seed;
    for (int i = 0; i < puzzle_graph.beacons(); ++i) {
      EXPECT_LE(puzzle_graph.distance(puzzle_graph.beacon(i)), 10) << seed;
    }
  }
}

TEST(FrontierLand, ASiteBehindMountainsComesLate) {
  const std::vector<Tile> sites = FrontierRun::start({777}).map.sites;
  const auto walled_off = std::ranges::find(sites, Tile{2, 10});
  ASSERT_NE(walled_off, sites.end());
  EXPECT_GT(walled_off - sites.begin(), 15);
}

/// Links hold only the seed, so its ground must never change.
TEST(FrontierLand, MapsAreFrozen) {
  std::uint64_t hash = 0;
  const auto add = [&hash](int value) { hash = (hash * 31) + value; };
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    const FrontierMap land = FrontierMap::generate(RunOptions::of_day(static_cast<Day>(seed)).seed);
    for (const Surface surface : land.terrain.maps.at(0).surfaces) add(std::to_underlying(surface));
    for (const Tile site : land.sites) add(site.x + (50 * site.y));
  }
  EXPECT_EQ(hash, 12'218'698'809'935'349'987U);
}

TEST(FrontierGrants, EveryOfferSetsPowerAgainstReachAndThePairsChange) {
  std::set<std::array<Grant, 2>> pairs;
  for (int milestone = 0; milestone < 9; ++milestone) pairs.insert(offer_at(3, milestone));
  EXPECT_EQ(pairs.size(), 9);
  for (const auto [source, carrier] : pairs) {
    EXPECT_THAT(source, AnyOf(Grant::Farms, Grant::Compost, Grant::Dynamo));
    EXPECT_THAT(carrier, AnyOf(Grant::Relays, Grant::Towers, Grant::Lenses));
  }
}

TEST(FrontierSchedule, SomethingHappensAtLeastEveryTwentyFiveSeconds) {
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    FrontierRun run = FrontierRun::start({seed});
    for (std::int64_t last = 0; ++run.tick < 600;) {
      ASSERT_LE(run.tick - last, 25) << seed << " at " << run.tick;
      if (!run.follow_schedule().empty()) last = run.tick;
    }
  }
}

/// `bench/frontier.js` measures the same over more seeds.
TEST(FrontierSkillPays, ThePlannerOutlastsGreedyByRebuildingEarlyAndUsingItsGrants) {
  std::vector<std::int64_t> greedy_ticks;
  std::vector<std::int64_t> planner_ticks;
  std::int64_t lead = 0;
  int grants = 0;
  int used = 0;
  for (const std::uint32_t seed : {1, 2, 3}) {
    const FrontierRun greedy = must(play_frontier(SimulatedPlayer::Greedy, seed)).session.run;
    const SimulatedRun planner = must(play_frontier(SimulatedPlayer::Planner, seed));
    greedy_ticks.push_back(greedy.tick);
    planner_ticks.push_back(planner.session.run.tick);
    lead += planner.session.run.score() - (2 * greedy.score());
    grants += static_cast<int>(planner.grants.size());
    used += static_cast<int>(std::ranges::count(planner.grants, true, &GrantChoice::is_used));
    EXPECT_LE(must(planner.first_rebuild), 4 * 60);
  }
  std::ranges::sort(greedy_ticks);
  std::ranges::sort(planner_ticks);
  EXPECT_THAT(greedy_ticks[1], AllOf(Ge(3 * 60), Le(6 * 60)));
  EXPECT_THAT(planner_ticks[1], AllOf(Ge(8 * 60), Le(13 * 60)));
  EXPECT_GT(lead, 0);
  EXPECT_GT(used, 0.75 * grants);
}

}  // namespace
}  // namespace gridbox::graph
