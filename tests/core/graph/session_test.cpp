#include "graph/play/session.hpp"

#include <gmock/gmock.h>

#include "graph/worlds.hpp"

namespace gridbox::graph {
namespace {

using ::testing::HasSubstr;

constexpr Instant kHour = 3'600'000;

class GraphSession : public ::testing::Test {
protected:
  Session session{.controls = {.camera = {.screen = {800, 600}}}};

  void advance_to(Instant now, bool was_away = false) {
    send(session, input::ReadClock{now, was_away});
    while (session.run.ticks_owed > 0) send(session, input::ReadClock{now, false});
  }

  void drag(Point from, Point to, bool is_touch = false, bool hold = false) {
    send(session, input::Press{session.controls.camera.to_screen(from), is_touch});
    if (hold) send(session, input::Hold{});
    send(session, input::Move{session.controls.camera.to_screen(to)});
    send(session, input::Release{});
  }

  void click(Point at) { drag(at, at); }

  [[nodiscard]] std::int64_t age() const { return session.run.game.world().age(); }
  [[nodiscard]] Patch all() const { return contents(session.run.game.world()); }
  [[nodiscard]] Lesson lesson() const {
    return session.controls.lesson(session.run).value_or(Lesson{});
  }
};

TEST_F(GraphSession, TheFrameRateChangesNothing) {
  session.run.game = after("place farm 3 0\nplace farm 6 0\nconnect 0 0 3 0\nconnect 3 0 6 0");
  send(session, input::SetPace{{4, false}});
  const Session start = session;
  std::vector<std::pair<Patch, std::vector<Currency>>> results;
  for (const int frame_ms : {7, 16, 333, 4000}) {
    session = start;
    for (Instant now = 0; now < 20'000; now += frame_ms) advance_to(now);
    advance_to(20'000);
    EXPECT_EQ(age(), 80);
    results.emplace_back(all(), session.run.chart.samples);
  }
  EXPECT_THAT(results, ::testing::Each(results.front()));
}

TEST_F(GraphSession, QuickTabSwitchesPayEachMomentOnce) {
  for (Instant now = 130; now <= 13'000; now += 130) advance_to(now, now % 3 == 0);
  EXPECT_EQ(age(), 13);
  EXPECT_FALSE(session.run.absence);
}

TEST_F(GraphSession, TimeAwayCountsAtNormalSpeedForUpToADay) {
  session.run.game = after("place farm 3 0\nconnect 0 0 3 0");
  send(session, input::SetPace{{16, false}});
  advance_to(72 * kHour, true);
  EXPECT_EQ(age(), kMaxSecondsAway);
  const Absence absence = session.run.absence.value_or(Absence{});
  EXPECT_EQ(absence.seconds, 72 * 3600);
  EXPECT_EQ(absence.built, 1);
  EXPECT_NEAR(absence.earned, session.run.game.world().wealth() + 5, 0.001);
}

TEST_F(GraphSession, APausedWorldStaysPaused) {
  send(session, input::SetPace{{1, true}});
  advance_to(kHour, true);
  send(session, input::SetPace{{1, false}});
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
  session.run.ticks_owed = 1000;
  click({3, 0});
  EXPECT_EQ(all().structs.size(), 1);
  EXPECT_THAT(session.log.messages.back().text, HasSubstr("caught up"));
}

TEST_F(GraphSession, TheMouseBuildsConnectsAndDeletes) {
  click({3, 0});
  click({0, 4});
  drag({0, 0}, {3.2, 0.3});
  drag({0, 0}, {0, 4});
  EXPECT_EQ(all().connections.size(), 2);

  send(session, input::SetTool{Tool::Delete});
  click({1.5, 0.2});
  EXPECT_THAT(all().connections, ::testing::ElementsAre(Connection{{0, 0}, {0, 4}}));
  drag({-1, -1}, {5, 5});
  EXPECT_EQ(all().structs.size(), 1);
}

TEST_F(GraphSession, AFingerPansUnlessItHoldsFirst) {
  drag({2, 2}, {4, 2}, /*is_touch=*/true);
  EXPECT_EQ(session.controls.camera.center, (Point{-2, 0}));
  EXPECT_EQ(all().structs.size(), 1);
  drag({2, 2}, {4, 2}, /*is_touch=*/true, /*hold=*/true);
  EXPECT_EQ(all().structs.back().tile, (Tile{4, 2}));
}

TEST_F(GraphSession, UndoInTheMiddleOfADragEndsIt) {
  click({3, 0});
  send(session, input::Press{session.controls.camera.to_screen({3, 0}), false});
  session.apply(action::Undo{});
  send(session, input::Release{});
  EXPECT_EQ(session.log.messages.back().text, "Removed 1 struct.");
}

TEST_F(GraphSession, ZoomKeepsThePointUnderThePointer) {
  const Point before = session.controls.camera.to_world({100, 50});
  for (const double factor : {1.7, 1e6, 1e-6}) {
    send(session, input::Zoom{{100, 50}, factor});
    EXPECT_LT(distance(session.controls.camera.to_world({100, 50}), before), 1e-9);
  }
  EXPECT_EQ(session.controls.camera.zoom, Camera::kMinZoom);
}

TEST_F(GraphSession, FollowingTheGuideFinishesIt) {
  std::string steps;
  for (Instant now = 0; lesson().step != Lesson::Step::Done && now < 60'000;
       advance_to(now += 4000)) {
    const auto [step, target, source, piece] = lesson();
    if (step == Lesson::Step::Wait) continue;
    steps += words_of<Lesson::Step>()[std::to_underlying(step)] + " ";
    send(session, input::SetTool{step == Lesson::Step::Query ? Tool::Query : Tool::Struct});
    const Tile to = target.value_or(Tile{});
    drag(center_of(source.value_or(to)), center_of(to));
  }
  EXPECT_EQ(steps, "place connect query spread feed ");
  EXPECT_EQ(lesson().step, Lesson::Step::Done);
}

}  // namespace
}  // namespace gridbox::graph
