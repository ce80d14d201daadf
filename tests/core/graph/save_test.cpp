#include <gmock/gmock.h>

#include "graph/world/packing.hpp"
#include "graph/worlds.hpp"
#include "hosted.hpp"

namespace gridbox::graph {
namespace {

using ::testing::HasSubstr;

constexpr const char* kFixture = "saves/graph-classic-v1.json";

TEST(GraphSave, SavingThenLoadingChangesNothingNowOrLater) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Random random(seed);
    Session kept;
    Session reloaded;
    for (Instant step = 1; step <= 600; ++step) {
      const Action action = random_action(random, 3);
      for (Session* const session : {&kept, &reloaded}) {
        session->apply(action);
        send(*session, input::ReadClock{step * 370, false});
      }
      if (step % 100 != 0) continue;
      const Json data = json_of(reloaded);
      reloaded = must(read_json<Session>(must(parse_json(to_text(data)))));
      ASSERT_EQ(json_of(reloaded), data);
      ASSERT_EQ(contents(reloaded.run.game.world()), contents(kept.run.game.world()));
      ASSERT_EQ(reloaded.run.game.world().income(), kept.run.game.world().income());
    }
  }
}

TEST(GraphSave, PacksTheExtremes) {
  const Tile low{-kMaxCoordinate, -kMaxCoordinate};
  const Tile high{kMaxCoordinate, kMaxCoordinate};
  const Patch patch{{{low, Kind::Farm, INT64_MIN}, {high, Kind::Command, INT64_MAX}},
                    {{low, high}}};
  std::string text = pack(patch);
  EXPECT_EQ(must(unpack(text)), patch);
  EXPECT_FALSE(unpack(text + "A"));
  while (!text.empty()) {
    text.pop_back();
    ASSERT_FALSE(unpack(text));
  }
}

TEST(GraphSave, Version1OpensWhole) {
  Session session = must(testing::loaded<GraphGame>(testing::fixture(kFixture))).state().session;
  const Game expected = after(
      "place farm 3 0\nplace farm -2 -4\nconnect 0 0 3 0\nconnect 0 0 -2 -4\ntick 100\n"
      "place farm 6 1\nconnect 3 0 6 1\ntick 2");
  EXPECT_EQ(session.run.game.world().age(), 102);
  EXPECT_EQ(session.run.game.world().network().tile(session.run.game.queried()), (Tile{3, 0}));
  EXPECT_EQ(session.controls.clock, (Clock{{4, true}, 102'500, 500}));
  EXPECT_EQ(session.controls.camera.zoom, 48);
  EXPECT_EQ(session.controls.tool, Tool::Query);
  EXPECT_EQ(session.run.chart.samples.size(), 51);
  EXPECT_EQ(session.run.absence.value_or(Absence{}).built, 2);
  EXPECT_EQ(session.run.game.history().undone.size(), 1);
  session.apply(action::Undo{});
  EXPECT_EQ(contents(session.run.game.world()), contents(expected.world()));
}

TEST(GraphSave, CannotHoldWhatPlayCouldNot) {
  const auto with = [](const char* path, const Json& value) {
    return refusal(
        testing::loaded<GraphGame>(testing::doctored(testing::fixture(kFixture), path, value)));
  };
  const StructRecord command{{0, 0}, Kind::Command, 0};
  const auto world = [&](const Patch& patch) { return with("/data/world", pack(patch)); };
  EXPECT_THAT(world({}), HasSubstr("no Command Node"));
  EXPECT_THAT(world({{command, {{1, 0}, Kind::Command, 0}}}), HasSubstr("cannot be built"));
  EXPECT_THAT(world({{command, {{1, 0}, Kind::Farm, INT64_MAX}}}), HasSubstr("impossible balance"));
  EXPECT_THAT(world({{command, {{11, 0}, Kind::Farm, 0}}, {{{0, 0}, {11, 0}}}}),
              HasSubstr("out of range"));
  EXPECT_THAT(with("/data/undo/0/patch", "?"), HasSubstr("garbled"));
  EXPECT_THAT(with("/data/camera/zoom", 0), HasSubstr("camera.zoom"));
  EXPECT_THAT(with("/data/clock/speed", 1000), HasSubstr("clock.speed"));
  EXPECT_THAT(with("/data/chart/0", "x"), HasSubstr("whole number"));
  EXPECT_THAT(with("/data/frontier", json_of(OldFrontier{})), HasSubstr("another mode"));
}

TEST(GraphSave, APuzzleCannotOweEnoughTicksToHangAnEdit) {
  Json save = testing::must(parse_json(testing::fixture("saves/graph-campaign-v1.json")));
  save["data"]["attempt"]["ticksOwed"] = std::int64_t{1} << 31;
  EXPECT_LE(must(read_campaign(save["data"])).first.run.ticks_owed, 1000);
}

TEST(GraphSave, ANewWorldSetsTheOldOneAsideAndTimeThereCountsForNothing) {
  for (const char* record : {"graph-classic", "graph-frontier"}) {
    host::Host<GraphGame> graph = testing::started<GraphGame>(1, record);
    EXPECT_EQ(must(graph.handle(action::NewWorld{1})).set_aside, std::nullopt);
    EXPECT_THAT(must(graph.handle(action::Place{Kind::Farm, {1, 0}})).events,
                ::testing::ElementsAre(Topic::Placed));
    const Patch own = contents(graph.state().session.run.game.world());
    must(graph.handle(action::NewWorld{2}));
    must(graph.handle(input::ReadClock{3'600'000, true}));

    graph = must(testing::loaded<GraphGame>(testing::saved(graph), record));
    must(graph.handle(host::Resume{0}));
    must(graph.handle(input::ReadClock{3'600'000, true}));
    EXPECT_EQ(contents(graph.state().session.run.game.world()), own);
    EXPECT_TRUE(graph.handle(host::Look{}).can_undo);
  }
}

}  // namespace
}  // namespace gridbox::graph
