#include "graph/classic/session.hpp"

#include <gmock/gmock.h>

#include "graph/worlds.hpp"

namespace gridbox::graph {
namespace {

using ::testing::HasSubstr;

constexpr Timestamp kHour = 3'600'000;

class GraphSession : public ::testing::Test {
protected:
  ClassicSession session = classic_with({});

  void advance_to(Timestamp now, bool was_away = false) {
    must(send(session, input::AdvanceGameClock{now, was_away}));
    while (session.progress.ticks_owed > 0) {
      must(send(session, input::AdvanceGameClock{now, false}));
    }
  }

  Result<Events> drag(Point from, Point to, bool is_touch = false, bool hold = false) {
    must(send(session, input::PointerDown{session.controls.camera.to_screen(from), is_touch}));
    if (hold) must(send(session, input::LongPress{}));
    must(send(session, input::PointerMove{session.controls.camera.to_screen(to)}));
    return send(session, input::PointerUp{});
  }

  void click(Point at) { must(drag(at, at)); }

  [[nodiscard]] std::int64_t age() const { return session.world().age(); }
  [[nodiscard]] Subgraph all() const { return contents(session.world()); }
  [[nodiscard]] TutorialStep tutorial() const {
    return session.tutorial_step().value_or(TutorialStep{});
  }
};

TEST_F(GraphSession, TheFrameRateChangesNothing) {
  session.simulation = after("place farm 3 0\nplace farm 6 0\nconnect 0 0 3 0\nconnect 3 0 6 0");
  must(send(session, input::SetSpeed{{4, false}}));
  const ClassicSession start = session;
  std::vector<std::pair<Subgraph, std::vector<Currency>>> results;
  for (const int frame_ms : {7, 16, 333, 4000}) {
    session = start;
    for (Timestamp now = 0; now < 20'000; now += frame_ms) advance_to(now);
    advance_to(20'000);
    EXPECT_EQ(age(), 80);
    results.emplace_back(all(), session.progress.chart);
  }
  EXPECT_THAT(results, ::testing::Each(results.front()));
}

TEST_F(GraphSession, QuickTabSwitchesPayEachMomentOnce) {
  for (Timestamp now = 130; now <= 13'000; now += 130) advance_to(now, now % 3 == 0);
  EXPECT_EQ(age(), 13);
  EXPECT_FALSE(session.progress.absence);
}

TEST_F(GraphSession, TimeAwayCountsAtNormalSpeedForUpToADay) {
  session.simulation = after("place farm 3 0\nconnect 0 0 3 0");
  must(send(session, input::SetSpeed{{16, false}}));
  advance_to(72 * kHour, true);
  EXPECT_EQ(age(), kMaxSecondsAway);
  const AwaySummary absence = session.progress.absence.value_or(AwaySummary{});
  EXPECT_EQ(absence.seconds, 72 * 3600);
  EXPECT_EQ(absence.built, 1);
  EXPECT_NEAR(absence.earned, session.world().wealth() + 5, 0.001);
}

TEST_F(GraphSession, APausedWorldStaysPaused) {
  must(send(session, input::SetSpeed{{1, true}}));
  advance_to(kHour, true);
  must(send(session, input::SetSpeed{{1, false}}));
  advance_to(kHour + 1000);
  EXPECT_EQ(age(), 1);
}

TEST_F(GraphSession, AClockSetBackTakesNothingAway) {
  advance_to(3000);
  advance_to(-5 * kHour);
  advance_to((-5 * kHour) + 2000);
  EXPECT_EQ(age(), 5);
}

TEST_F(GraphSession, EditsWaitUntilTheWorldHasCaughtUp) {
  session.progress.ticks_owed = 1000;
  EXPECT_THAT(refusal(drag({3, 0}, {3, 0})), HasSubstr("catching up"));
  EXPECT_EQ(all().structs.size(), 1);
}

TEST_F(GraphSession, TheMouseBuildsConnectsAndDeletes) {
  click({3, 0});
  click({0, 4});
  must(drag({0, 0}, {3.2, 0.3}));
  must(drag({0, 0}, {0, 4}));
  EXPECT_EQ(all().connections.size(), 2);

  must(send(session, input::SetTool{Tool::Delete}));
  click({1.5, 0.2});
  EXPECT_THAT(all().connections, ::testing::ElementsAre(Connection{{0, 0}, {0, 4}}));
  must(drag({-1, -1}, {5, 5}));
  EXPECT_EQ(all().structs.size(), 1);
}

TEST_F(GraphSession, AFingerPansUnlessItHoldsFirst) {
  must(drag({2, 2}, {4, 2}, /*is_touch=*/true));
  EXPECT_EQ(session.controls.camera.center, (Point{-2, 0}));
  EXPECT_EQ(all().structs.size(), 1);
  must(drag({2, 2}, {4, 2}, /*is_touch=*/true, /*hold=*/true));
  EXPECT_EQ(all().structs.back().tile, (Tile{4, 2}));
}

TEST_F(GraphSession, UndoInTheMiddleOfADragEndsIt) {
  click({3, 0});
  must(send(session, input::PointerDown{session.controls.camera.to_screen({3, 0}), false}));
  must(send(session, action::Undo{}));
  must(send(session, input::PointerUp{}));
  EXPECT_EQ(last_event(session), (Event{.type = EventType::Removed, .structs = 1}));
}

TEST_F(GraphSession, ZoomKeepsThePointUnderThePointer) {
  const Point before = session.controls.camera.to_world({100, 50});
  for (const double factor : {1.7, 1e6, 1e-6}) {
    must(send(session, input::ZoomCamera{{100, 50}, factor}));
    EXPECT_LT(distance(session.controls.camera.to_world({100, 50}), before), 1e-9);
  }
  EXPECT_EQ(session.controls.camera.zoom, Camera::kMinZoom);
}

TEST_F(GraphSession, FollowingTheGuideFinishesIt) {
  session.progress.guided = true;
  std::string steps;
  for (Timestamp now = 0; tutorial().action != TutorialTaskKind::Done && now < 60'000;
       advance_to(now += 4000)) {
    const auto [step, target, source, piece, by_taps] = tutorial();
    if (step == TutorialTaskKind::Wait) continue;
    steps += enum_names<TutorialTaskKind>()[std::to_underlying(step)] + " ";
    must(send(session,
              input::SetTool{step == TutorialTaskKind::Query ? Tool::Query : Tool::Struct}));
    const Tile to = target.value_or(Tile{});
    must(drag(center_of(source.value_or(to)), center_of(to)));
  }
  EXPECT_EQ(steps, "place connect query spread feed ");
  EXPECT_EQ(tutorial().action, TutorialTaskKind::Done);
}

}  // namespace
}  // namespace gridbox::graph
