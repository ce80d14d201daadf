#include <gmock/gmock.h>

#include "graph/migrations/endless_frontier.hpp"
#include "graph/worlds.hpp"

namespace gridbox::graph {
namespace {

using migrations::EndlessTerrain;
using testing::data_of;
using testing::doctored;
using ::testing::HasSubstr;

std::string save_named(const std::string& name) {
  return testing::fixture("saves/" + name + ".json");
}

Subgraph sorted_world(const Json& session) {
  Subgraph world = must(read_json<Subgraph>(session["world"]));
  std::ranges::sort(world.structs);
  std::ranges::sort(world.connections);
  return world;
}

/// Checks that a session has everything that its old JSON had.
void expect_same_session(const Session& session, const Json& old) {
  EXPECT_EQ(contents(session.world()), sorted_world(old));
  const Json now = json_of(save_session(session));
  for (const char* const key : {"clock", "camera", "tool", "query"}) {
    EXPECT_EQ(now[key], old[key]) << key;
  }
  Json log = old["log"];
  for (Json& message : log) message["event"] = nullptr;
  EXPECT_EQ(now["log"], log);
  for (const char* const key : {"undo", "redo"}) {
    EXPECT_EQ(now[key], json_of(must(read_json<std::vector<Edit>>(old[key])))) << key;
  }
}

TEST(GraphMigrations, EveryClassicVersionKeepsItsWorlds) {
  for (const char* const version : {"v1", "v2", "v3", "v4"}) {
    SCOPED_TRACE(version);
    const std::string text = save_named(std::string("graph-classic-") + version);
    Json old = must(parse_json(text));
    const host::Host<ClassicMode> graph = must(testing::loaded<ClassicMode>(text));
    expect_same_session(graph.state().attempt, old["data"]);
    EXPECT_EQ(json_of(graph.state().attempt.progress.chart), old["data"]["chart"]);
    ASSERT_EQ(graph.aside().size(), old["aside"].size());
    for (std::size_t i = 0; const auto& it : graph.aside()) {
      expect_same_session(it, old["aside"][i++]["attempt"]);
    }
  }
}

TEST(GraphMigrations, AnUnrecordedIncomeBecomesTheEarliestKnownOne) {
  const std::string save =
      doctored(save_named("graph-classic-v4"), "/data/history", {-1, -1, 7, 9});
  EXPECT_THAT(must(testing::loaded<ClassicMode>(save)).state().attempt.progress.history,
              ::testing::ElementsAre(7, 7, 7, 9));
}

TEST(GraphMigrations, EveryCampaignVersionKeepsItsLevelsAndStars) {
  for (const char* const version : {"v1", "v2", "v3", "v4"}) {
    SCOPED_TRACE(version);
    const std::string text = save_named(std::string("graph-campaign-") + version);
    Json old = data_of(text);
    const Campaign campaign = must(testing::loaded<CampaignMode>(text)).state();
    ASSERT_EQ(campaign.bests.size(), old["bests"].size());
    for (const Json& best : old["bests"]) {
      EXPECT_THAT(must(campaign.best_of(best["id"].get<std::string>())),
                  ::testing::FieldsAre(best["stars"].get<int>(), best["cost"].get<int>()));
    }
    ASSERT_EQ(campaign.parked.size(), old["parked"].size());
    old["parked"].push_back({{"id", old["current"]}, {"attempt", old["attempt"]}});
    for (const Json& level : old["parked"]) {
      const LevelSession* const session = campaign.find(level["id"].get<std::string>());
      ASSERT_NE(session, nullptr);
      expect_same_session(*session, level["attempt"]);
      EXPECT_EQ(json_of(session->level), level["attempt"]["level"]);
      EXPECT_EQ(session->is_won, level["attempt"]["won"]);
    }
  }
}

TEST(GraphMigrations, ADailyLevelWithoutADatedResultGetsOne) {
  const Campaign campaign =
      must(testing::loaded<CampaignMode>(save_named("graph-campaign-v3"))).state();
  ASSERT_NE(campaign.daily.in_play(), nullptr);
  EXPECT_EQ(campaign.daily.in_play()->expert, must(campaign.find(kDailyLevel)->level.stars).three);
}

TEST(GraphMigrations, ARunGoesOnWithItsScoreAndItsDailyResult) {
  std::string save = save_named("graph-frontier-v4");
  const Json daily{{"dealt", 20815}, {"finished", 20814}, {"streak", 3}, {"bestStreak", 5}};
  save = doctored(doctored(save, "/data/records/daily", daily), "/data/records/dailyScore", 77);
  const host::Host<FrontierMode> graph = must(testing::loaded<FrontierMode>(save));
  expect_same_session(graph.state().attempt, data_of(save));
  const FrontierView view = graph.handle(host::GetView{{20815}});
  EXPECT_EQ(view.run.score, 115);
  EXPECT_EQ(view.records,
            (FrontierRecords{.earlier_score = 115, .earlier_longest = 128, .old_best = 1}));
  EXPECT_EQ(view.daily.streak, (Streak{3, 5}));
  EXPECT_EQ(graph.state().daily.find(20814)->score, 77);
}

/// Checks that a converted run has the network, the beacons and the ground of an endless world.
void expect_converted(const FrontierSession& session, const Json& old) {
  const EndlessTerrain endless{old["frontier"]["seed"]};
  const World& world = session.world();
  EXPECT_TRUE(session.run.terms.is_calm);
  expect_same_session(session, old);

  ASSERT_EQ(world.beacons().size(), old["frontier"]["lit"].get<std::size_t>() + 1);
  for (int i = 0; const StructId beacon : world.beacons()) {
    EXPECT_EQ(world.network().tile(beacon), endless.site(i));
    EXPECT_EQ(world.burn(beacon), from_tenths(10 + (5 * i++)));
  }
  world.network().for_each([&](StructId id) {
    Area::around(world.network().tile(id), 8).for_each_tile([&](Tile tile) {
      if (kWholeGrid.contains(tile)) ASSERT_EQ(world.rules().terrain.at(tile), endless.at(tile));
    });
  });
}

/// The first two fixtures were played and saved by the releases that they are named after.
TEST(EndlessFrontier, BecomesACalmRunWithItsNetworkGroundBeaconsAndRecord) {
  for (const char* const name : {"endless/de87fea", "endless/dfd3420", "saves/graph-frontier-v1"}) {
    SCOPED_TRACE(name);
    const std::string text = testing::fixture(std::string(name) + ".json");
    const Json old = data_of(text);
    host::Host<FrontierMode> graph = must(testing::loaded<FrontierMode>(text));
    graph = must(testing::loaded<FrontierMode>(testing::saved(graph)));
    expect_converted(graph.state().attempt, old);
    EXPECT_EQ(graph.state().records.old_best, old["frontier"]["best"]);
    EXPECT_EQ(graph.handle(host::GetLink{}), std::nullopt);

    must(graph.handle(PassTime{500}));
    const FrontierView view = graph.handle(host::GetView{});
    ASSERT_EQ(view.beacons.size(), old["frontier"]["lit"].get<std::size_t>() + 1);
    for (std::size_t i = 0; i + 1 < view.beacons.size(); ++i) EXPECT_TRUE(view.beacons[i].is_lit);
    EXPECT_GT(view.run.score, 0);
    EXPECT_THAT(view.pieces,
                ::testing::Each(::testing::Field(&PieceView::left, ::testing::Ge(20))));
    EXPECT_EQ(view.pieces.size(), 3);
    must(graph.handle(action::Undo{}));
  }
}

TEST(EndlessFrontier, IsConvertedWhenSetAsideAndIsNotMistakenForANewCalmRun) {
  const std::string text = save_named("graph-frontier-v4");
  const Json old = must(parse_json(text))["aside"][0]["attempt"];
  host::Host<FrontierMode> graph = must(testing::loaded<FrontierMode>(text));
  expect_converted(graph.aside().at(0), old);

  must(graph.handle(action::NewRun{old["frontier"]["seed"], true}));
  EXPECT_EQ(graph.state().attempt.run.tick, 0);
  EXPECT_EQ(graph.aside().size(), 2);
}

TEST(EndlessFrontier, KeepsStructsAtTheEdgeOfTheGrid) {
  const std::string text = save_named("graph-frontier-v1");
  Subgraph world = must(read_json<Subgraph>(data_of(text)["world"]));
  for (Tile tile : {Tile{kMaxCoordinate, -kMaxCoordinate}, Tile{-5000, 321}}) {
    while (!can_build_on(EndlessTerrain{1}.at(tile))) ++tile.y;
    world.structs.push_back(unbuilt(StructKind::Hub, tile));
  }
  const std::string save = doctored(text, "/data/world", json_of(world));
  const host::Host<FrontierMode> graph = must(testing::loaded<FrontierMode>(save));
  expect_converted(graph.state().attempt, data_of(save));
  EXPECT_LT(testing::saved(graph).size(), 20'000);
}

TEST(EndlessFrontier, ADamagedOneIsRefused) {
  const auto with = [](const char* pointer, const Json& value) {
    return refusal(
        testing::loaded<FrontierMode>(doctored(save_named("graph-frontier-v1"), pointer, value)));
  };
  EXPECT_THAT(with("/data/frontier/lit", -1), HasSubstr("frontier.lit"));
  EXPECT_THAT(with("/data/frontier/lit", 100'000), HasSubstr("too large"));
  EXPECT_THAT(with("/data/frontier/seed", 2), HasSubstr("cannot be built"));
}

/// An old save holds only the seed, so the map must never change.
TEST(EndlessFrontier, ItsMapIsFrozen) {
  std::uint64_t hash = 0;
  Area::around({-10, 20}, 60).for_each_tile([&hash](Tile tile) {
    hash = (hash * 31) + static_cast<int>(EndlessTerrain{7}.at(tile));
  });
  EXPECT_EQ(hash, 15812408179195217296U);
}

}  // namespace
}  // namespace gridbox::graph
