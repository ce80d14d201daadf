#include "graph/frontier/frontier.hpp"

#include <gmock/gmock.h>

#include <set>

#include "graph/blueprint.hpp"
#include "graph/frontier/players.hpp"
#include "graph/plan/field.hpp"
#include "graph/worlds.hpp"
#include "hosted.hpp"

namespace gridbox::graph {
namespace {

using ::testing::HasSubstr;

class FrontierRun : public ::testing::Test {
protected:
  host::Host<GraphGame> graph = testing::started<GraphGame>(3, "graph-frontier");

  [[nodiscard]] const Session& session() const { return graph.state().session; }
  [[nodiscard]] const Frontier& run() const { return *session().run.frontier(); }
  [[nodiscard]] const World& world() const { return session().run.game.world(); }
  [[nodiscard]] View look() const { return graph.handle(host::Look{}); }
  [[nodiscard]] std::string said() const { return session().log.messages.back().text; }

  void act(const GraphGame::Action& action) { must(graph.handle(action)); }
  void reload() {
    graph = must(testing::loaded<GraphGame>(testing::saved(graph), "graph-frontier"));
  }

  /// As the greedy player would.
  void join_dark_beacons() {
    const Patch wanted = plan::extended(situation_in(run(), world()));
    const Patch missing = without(wanted, layout_of(world()));
    if (missing != Patch{}) act(action::Paste{missing});
  }

  void play_until(std::int64_t tick) {
    while (run().tick < tick && !run().lost_beacon()) {
      if (const auto offer = run().offer()) act(action::TakeGrant{offer->front()});
      if (run().tick % 15 == 0) join_dark_beacons();
      act(Lapse{1});
    }
  }
};

TEST_F(FrontierRun, ItWaitsForTheFirstConnectionAndScoresWhatLitBeaconsBurn) {
  EXPECT_TRUE(look().pace.paused);
  act(action::Connect{{{}, Land::of(3).sites.front()}});
  EXPECT_FALSE(look().pace.paused);
  act(Lapse{21});
  EXPECT_EQ(run().score(), 10);  // It burns 0.5, and is lit from the second tick.
}

TEST_F(FrontierRun, ABeaconThatStaysDarkForAMinuteEndsIt) {
  act(Lapse{59});
  EXPECT_EQ(must(must(look().goal).run).least_time, 1);
  act(Lapse{500});
  EXPECT_EQ(run().lost_beacon(), 0);
  EXPECT_EQ(world().age(), 60);
  act(action::Place{Kind::Relay, {1, 0}});
  EXPECT_EQ(said(), "This run is over.");
}

TEST_F(FrontierRun, ANewBeaconSlowsTheClockAtOnce) {
  must(graph.handle(input::SetPace{{16, false}}));
  act(Lapse{45});
  EXPECT_EQ(run().tick, 30);
  EXPECT_EQ(look().pace.speed, 1);
}

TEST_F(FrontierRun, ALitBeaconWinsBackItsTimeAtHalfThePace) {
  act(Lapse{10});
  act(action::Connect{{{}, Land::of(3).sites.front()}});
  act(Lapse{10});
  EXPECT_EQ(run().strain.front(), 10);
}

TEST_F(FrontierRun, ACalmRunCannotBeLostAndSetsNoRecord) {
  act(action::NewWorld{3, true});
  act(action::Connect{{{}, Land::of(3).sites.front()}});
  while (run().tick < Frontier::kLastEventTick + 500) {
    if (const auto offer = run().offer()) act(action::TakeGrant{offer->back()});
    act(Lapse{100});
  }
  reload();
  EXPECT_FALSE(run().lost_beacon());
  EXPECT_EQ(world().beacons().size(), Land::kSites);
  EXPECT_EQ(look().records, FrontierRecords{});
}

TEST_F(FrontierRun, PiecesAreScarceComeBackAndMustBePaidForAgain) {
  act(action::Place{Kind::Farm, {1, 0}});
  act(action::Connect{{{}, {1, 0}}});
  act(action::Place{Kind::Farm, {2, 0}});
  EXPECT_THAT(said(), HasSubstr("No Farm is left"));
  act(Lapse{10});
  EXPECT_EQ(world().building(), 0);
  act(action::Relocate{{1, 0}, {2, 0}});
  EXPECT_EQ(world().building(), 1);
  act(action::Delete{Area::around({2, 0}, 0)});
  EXPECT_EQ(world().left(Kind::Farm), 1);
}

TEST_F(FrontierRun, TimeStandsStillAtAMilestoneUntilAGrantIsTaken) {
  play_until(Frontier::kTicksPerMilestone);
  act(Lapse{50});
  reload();
  EXPECT_EQ(run().tick, Frontier::kTicksPerMilestone);
  const auto [first, second] = must(run().offer());
  for (const Grant grant : kGrantNames.values()) {
    if (grant != first && grant != second) EXPECT_FALSE(graph.handle(action::TakeGrant{grant}));
  }
  const int farms = must(world().left(Kind::Farm));
  act(action::TakeGrant{first});
  EXPECT_GT(world().left(Kind::Farm), farms);
  EXPECT_FALSE(graph.handle(action::TakeGrant{first}));
}

TEST_F(FrontierRun, ASaveAtAnyMomentGoesOnAsTheRunWouldHave) {
  for (const int tick : {47, 130, 241, 333}) {
    play_until(tick);
    host::Host<GraphGame> unsaved = graph;
    reload();
    EXPECT_EQ(world().income(), unsaved.state().session.run.game.world().income());
    act(Lapse{40});
    must(unsaved.handle(Lapse{40}));
    EXPECT_EQ(json_of(run()), json_of(*unsaved.state().session.run.frontier()));
    EXPECT_EQ(contents(world()), contents(unsaved.state().session.run.game.world()));
  }
}

TEST_F(FrontierRun, ADoctoredSaveIsRefused) {
  const auto with = [this](const char* pointer, const Json& value) {
    const std::string save = testing::doctored(testing::saved(graph), pointer, value);
    return refusal(testing::loaded<GraphGame>(save, "graph-frontier"));
  };
  EXPECT_THAT(with("/data/run/strain", Json::array()), HasSubstr("each beacon"));
  EXPECT_THAT(with("/data/run/grants", Json::array({"farms"})), HasSubstr("each milestone"));
  EXPECT_THAT(with("/data/run/tick", 1), HasSubstr("another tick"));
}

TEST_F(FrontierRun, AfterALossThePlannerShowsWhatWouldHaveLitTheBeacon) {
  play_until(Frontier::kLastEventTick);
  const int lost = must(run().lost_beacon());
  const Question question = must(read_json<Question>(json_of(must(look().question))));
  act(action::Answer{graph.handle(Consult{question})});
  const Patch rescue = must(must(session().debrief.rescue).network);
  const World mended = must(run().world_in({run().tick, rescue}));
  EXPECT_TRUE(SteadyState(mended).is_fed(mended, mended.beacons()[lost]));
  EXPECT_EQ(must(session().debrief.rescue).dark, 0);  // Others were dark, but not by its doing.
  EXPECT_EQ(look().records.best_score, run().score());

  ASSERT_GT(run().film.size(), 3);
  act(action::ShowFrame{0});
  EXPECT_EQ(session().on_show().world().beacons().size(), 1);
  act(action::ShowFrame{run().film.size() - 1});
  EXPECT_EQ(layout_of(session().on_show().world()), layout_of(world()));
}

TEST_F(FrontierRun, OnlyTheFirstTryAtTheDailyMapCounts) {
  act(action::OpenDaily{{100}});
  act(action::Connect{{{}, Land::of(run().terms.seed).sites.front()}});
  act(Lapse{20});
  act(action::OpenDaily{{100}});
  EXPECT_EQ(run().tick, 20);
  act(Lapse{100});
  const std::int64_t first = run().score();
  act(action::OpenDaily{{100}});
  act(Lapse{100});
  reload();
  EXPECT_EQ(look().records.daily_score, first);
  EXPECT_EQ(look().records.daily.streak.now, 1);
}

TEST_F(FrontierRun, ALinkStartsTheSameMapAndABrokenOneSaysWhy) {
  act(action::NewWorld{77, true});
  const std::string link = must(graph.handle(host::GetLink{}));
  act(action::NewWorld{5});
  must(graph.handle(host::OpenLink{link}));
  EXPECT_EQ(run().terms, (Terms{77, true}));
  EXPECT_THAT(refusal(graph.handle(host::OpenLink{"seed=-1"})), HasSubstr("must be a number"));
}

TEST(FrontierLand, RelaysReachEverySiteAndTheCommandNodeTheFirst) {
  for (std::uint32_t seed = 0; seed < 25; ++seed) {
    const Level::Puzzle puzzle =
        Frontier{.terms = {seed}, .tick = Frontier::kLastEventTick}.puzzle();
    const plan::Field field(puzzle);
    ASSERT_EQ(field.beacons(), Land::kSites);
    EXPECT_EQ(field.distance(field.beacon(0)), 0) << seed;
    for (int i = 0; i < field.beacons(); ++i) {
      EXPECT_LE(field.distance(field.beacon(i)), 10) << seed;
    }
  }
}

/// Saves and links hold only the seed.
TEST(FrontierLand, MapsBeaconsAndOffersAreFrozen) {
  std::uint64_t hash = 0;
  const auto add = [&hash](int value) { hash = (hash * 31) + value; };
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    const Land land = Land::of(Terms::of_day(static_cast<Day>(seed)).seed);
    for (const Surface surface : land.map.surfaces) add(std::to_underlying(surface));
    for (const Tile site : land.sites) add(site.x + (50 * site.y));
    for (const Tenths burn : Frontier::burns_at(seed, 18 * seed)) add(burn);
    for (const Grant grant : offer_at(seed, static_cast<int>(seed % 20))) {
      add(std::to_underlying(grant));
    }
  }
  EXPECT_EQ(hash, 16716057987370380086U);
}

TEST(FrontierSkillPays, ThePlannerScoresTwiceWhatGreedyDoesAndIdleLosesAtOnce) {
  std::array<std::int64_t, 3> totals{};
  for (const Player player : kPlayerNames.values()) {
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
