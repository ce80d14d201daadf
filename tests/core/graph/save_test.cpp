#include <gmock/gmock.h>

#include "graph/world/subgraph_codec.hpp"
#include "graph/worlds.hpp"
#include "hosted.hpp"

namespace gridbox::graph {
namespace {

using ::testing::HasSubstr;

constexpr const char* kFixture = "saves/graph-classic-v1.json";

TEST(GraphSave, SavingThenLoadingChangesNothingNowOrLater) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Random random(seed);
    ClassicSession kept;
    ClassicSession reloaded;
    for (Timestamp step = 1; step <= 600; ++step) {
      const Action action = random_action(random, 3);
      for (ClassicSession* const session : {&kept, &reloaded}) {
        std::ignore = send(*session, action);  // The rules refuse many random actions.
        must(send(*session, input::AdvanceGameClock{step * 370, false}));
      }
      if (step % 100 != 0) continue;
      const Json data = json_of(reloaded);
      reloaded = must(read_json<ClassicSession>(must(parse_json(to_text(data)))));
      ASSERT_EQ(json_of(reloaded), data);
      ASSERT_EQ(contents(reloaded.simulation.world()), contents(kept.simulation.world()));
      ASSERT_EQ(reloaded.simulation.world().income(), kept.simulation.world().income());
    }
  }
}

TEST(GraphSave, PacksTheExtremes) {
  const Tile low{-kMaxCoordinate, -kMaxCoordinate};
  const Tile high{kMaxCoordinate, kMaxCoordinate};
  const Subgraph subgraph{
      {{low, StructKind::Farm, INT64_MIN}, {high, StructKind::Command, INT64_MAX}}, {{low, high}}};
  std::string text = encode_subgraph(subgraph);
  EXPECT_EQ(must(decode_subgraph(text)), subgraph);
  EXPECT_FALSE(decode_subgraph(text + "A"));
  while (!text.empty()) {
    text.pop_back();
    ASSERT_FALSE(decode_subgraph(text));
  }
}

TEST(GraphSave, Version1OpensWhole) {
  ClassicSession session =
      must(testing::loaded<ClassicMode>(testing::fixture(kFixture))).state().attempt;
  const Simulation expected = after(
      "place farm 3 0\nplace farm -2 -4\nconnect 0 0 3 0\nconnect 0 0 -2 -4\ntick 100\n"
      "place farm 6 1\nconnect 3 0 6 1\ntick 2");
  EXPECT_EQ(session.world().age(), 102);
  EXPECT_EQ(session.world().network().tile(session.simulation.queried()), (Tile{3, 0}));
  EXPECT_EQ(session.controls.clock, (GameClock{{4, true}, 102'500, 500}));
  EXPECT_EQ(session.controls.camera.zoom, 48);
  EXPECT_EQ(session.controls.tool, Tool::Query);
  EXPECT_EQ(session.progress.chart.size(), 51);
  EXPECT_EQ(session.progress.absence.value_or(AwaySummary{}).built, 2);
  EXPECT_EQ(session.simulation.history().undone.size(), 1);
  must(send(session, action::Undo{}));
  EXPECT_EQ(contents(session.world()), contents(expected.world()));
}

TEST(GraphSave, CannotHoldWhatPlayCouldNot) {
  const auto with = [](const char* path, const Json& value) {
    return refusal(
        testing::loaded<ClassicMode>(testing::doctored(testing::fixture(kFixture), path, value)));
  };
  const PlacedStruct command{{0, 0}, StructKind::Command, 0};
  const auto world = [&](const Subgraph& subgraph) {
    return with("/data/world", encode_subgraph(subgraph));
  };
  EXPECT_THAT(world({}), HasSubstr("no starting building"));
  EXPECT_THAT(world({{command, {{1, 0}, StructKind::Command, 0}}}), HasSubstr("cannot be built"));
  EXPECT_THAT(world({{command, {{1, 0}, StructKind::Farm, INT64_MAX}}}),
              HasSubstr("impossible balance"));
  EXPECT_THAT(world({{command, {{11, 0}, StructKind::Farm, 0}}, {{{0, 0}, {11, 0}}}}),
              HasSubstr("too far"));
  EXPECT_THAT(with("/data/undo/0/patch", "?"), HasSubstr("garbled"));
  EXPECT_THAT(with("/data/camera/zoom", 0), HasSubstr("camera.zoom"));
  EXPECT_THAT(with("/data/clock/speed", 1000), HasSubstr("clock.speed"));
  EXPECT_THAT(with("/data/chart/0", "x"), HasSubstr("whole number"));
  EXPECT_THAT(world({{command, {{1, 0}, StructKind::Beacon, 0}}}), HasSubstr("cannot be built"));
}

TEST(GraphSave, APuzzleCannotOweEnoughTicksToHangAnEdit) {
  const std::string save = testing::doctored(testing::fixture("saves/graph-campaign-v1.json"),
                                             "/data/attempt/ticksOwed", std::int64_t{1} << 31);
  host::Host<CampaignMode> graph = must(testing::loaded<CampaignMode>(save));
  must(graph.handle(PassTime{}));
  EXPECT_EQ(graph.handle(GetTime{}).tick, testing::data_of(save)["attempt"]["tick"]);
  EXPECT_EQ(graph.handle(GetTime{}).ticks_owed, 0);
}

template <class Mode>
void expect_old_world_to_wait(const typename Mode::Action& first,
                              const typename Mode::Action& second) {
  host::Host<Mode> graph = testing::started<Mode>();
  EXPECT_EQ(must(graph.handle(first)).set_aside, std::nullopt);
  must(graph.handle(action::Place{StructKind::Farm, {1, 0}}));
  const Subgraph own = contents(graph.state().attempt.world());
  must(graph.handle(second));
  must(graph.handle(input::AdvanceGameClock{3'600'000, true}));
  graph = must(testing::loaded<Mode>(testing::saved(graph)));
  must(graph.handle(host::Resume{0}));
  must(graph.handle(input::AdvanceGameClock{3'600'000, true}));
  EXPECT_EQ(contents(graph.state().attempt.world()), own);
  EXPECT_TRUE(graph.handle(host::GetView{}).can_undo);
}

TEST(GraphSave, ANewWorldSetsTheOldOneAsideAndTimeThereCountsForNothing) {
  expect_old_world_to_wait<ClassicMode>(action::NewWorld{}, action::NewWorld{});
  expect_old_world_to_wait<FrontierMode>(action::NewRun{1}, action::NewRun{2});
}

}  // namespace
}  // namespace gridbox::graph
