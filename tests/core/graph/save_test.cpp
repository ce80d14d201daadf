#include "graph/json/save.hpp"

#include <gmock/gmock.h>

#include "graph/json/packing.hpp"
#include "graph/worlds.hpp"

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
        session->apply(command::Advance{step * 370, false});
      }
      if (step % 100 != 0) continue;
      const std::string text = save(reloaded);
      reloaded = must(load(text));
      ASSERT_EQ(save(reloaded), text);
      ASSERT_EQ(contents(reloaded.game.world()), contents(kept.game.world()));
      ASSERT_EQ(reloaded.game.world().income(), kept.game.world().income());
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
  Session session = must(load(testing::fixture(kFixture)));
  const Game expected = after(
      "place farm 3 0\nplace farm -2 -4\nconnect 0 0 3 0\nconnect 0 0 -2 -4\ntick 100\n"
      "place farm 6 1\nconnect 3 0 6 1\ntick 2");
  EXPECT_EQ(session.game.world().age(), 102);
  EXPECT_EQ(session.game.world().network().tile(session.game.queried()), (Tile{3, 0}));
  EXPECT_EQ(session.clock, (Clock{102'500, 500, 4, true}));
  EXPECT_EQ(session.camera.zoom, 48);
  EXPECT_EQ(session.tool, Tool::Query);
  EXPECT_EQ(session.chart.samples.size(), 51);
  EXPECT_EQ(session.absence.value_or(Absence{}).built, 2);
  EXPECT_EQ(session.game.history().redo.size(), 1);
  session.apply(action::Undo{});
  EXPECT_EQ(contents(session.game.world()), contents(expected.world()));
}

TEST(GraphSave, CannotHoldWhatPlayCouldNot) {
  const auto with = [](const char* path, const Json& value) {
    Json save = must(parse_json(testing::fixture(kFixture)));
    save[Json::json_pointer(path)] = value;
    return refusal(load(to_text(save)));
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
  EXPECT_THAT(with("/data/chart/0", "x"), HasSubstr("whole numbers"));
}

TEST(GraphSave, APuzzleCannotOweEnoughTicksToHangAnEdit) {
  Json save = testing::must(parse_json(testing::fixture("saves/graph-campaign-v1.json")));
  save["data"]["attempt"]["ticksOwed"] = std::int64_t{1} << 31;
  EXPECT_LE(testing::must(load_campaign(to_text(save))).second.ticks_owed, 1000);
}

}  // namespace
}  // namespace gridbox::graph
