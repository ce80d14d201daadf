#include "graph/campaign/lessons.hpp"

#include <set>

#include "worlds.hpp"

namespace gridbox::graph {
namespace {

TEST(Lessons, EachPieceIsShownInTheFirstLevelThatOffersIt) {
  std::set<StructKind> known;
  for (int number = 0; const CampaignLevel& level : campaign_levels()) {
    const LevelSession session(level.read());
    std::optional<StructKind> fresh;
    for (const StructKind kind : session.level.puzzle.pieces) {
      if (known.insert(kind).second) fresh = kind;
    }
    const std::optional<TutorialStep> guided = session.tutorial_step();
    const bool guides_placing = guided && guided->action == TutorialTaskKind::Place;
    ++number;
    EXPECT_EQ(guides_placing ? guided->piece : new_piece_lesson(number, session), fresh)
        << level.id;
  }
}

TEST(Lessons, AGuideShowsADragThatBuildsAndThenTwoTaps) {
  LevelSession session(campaign_levels()[1].read());
  const ShownGesture build = must(session.shown_gesture());
  EXPECT_EQ(build.kind, GestureKind::Drag);
  must(send(session, action::Place{StructKind::Relay, build.target, build.source}));
  const ShownGesture connect = must(session.shown_gesture());
  EXPECT_EQ(connect.kind, GestureKind::TwoTaps);
  for (const Tile next : {build.target, connect.target}) {
    EXPECT_EQ(session.controls.camera.tile_at(must(session_view(session).hand).at), next);
    must(send(session, action::Query{next}));
  }
}

TEST(Lessons, AStructThatNothingReachesIsDraggedIntoReachOnce) {
  LevelSession session(campaign_levels()[1].read());
  const Tile far{5, -12};
  EXPECT_FALSE(move_lesson(2, session));
  must(send(session, action::Place{StructKind::Relay, far}));
  EXPECT_FALSE(move_lesson(kChapters[1].first, session));
  const TutorialStep step = must(move_lesson(2, session));
  EXPECT_EQ(step.source, far);
  EXPECT_EQ(must(gesture_for(step)).kind, GestureKind::HoldAndDrag);

  must(send(session, action::MoveStruct{far, must(step.target)}));
  must(send(session, action::Connect{{{}, must(step.target)}}));
  must(send(session, action::Place{StructKind::Relay, {7, -12}}));
  EXPECT_FALSE(move_lesson(2, session));
}

TEST(Lessons, TheHandShowsFrontiersFirstConnectionUntilItIsMade) {
  FrontierSession session(FrontierRun::start({.seed = 3}));
  const ShownGesture gesture = must(session.shown_gesture());
  EXPECT_TRUE(must(session_view(session).hand).to);
  must(session.apply(action::Connect{{must(gesture.source), gesture.target}}));
  EXPECT_FALSE(session_view(session).hand);
}

TEST(Lessons, FrontierCountsDownToTheNextBeacon) {
  FrontierSession session(FrontierRun::start({.seed = 3, .is_calm = true}));
  for (const std::size_t beacons : {1U, 2U}) {
    must(session.apply(PassTime{must(session.run.ticks_to_next_beacon()) - 1}));
    EXPECT_EQ(session.world().beacons().size(), beacons);
    must(session.apply(PassTime{1}));
    EXPECT_EQ(session.world().beacons().size(), beacons + 1);
  }
}

TEST(LevelText, ALinkToABuiltInLevelHoldsTheTextThatThePageGives) {
  const Campaign campaign = must(CampaignMode::start({}));
  const Level linked = must(level_from_query(
      CampaignMode::answer(campaign, GetLevelLink{"A name", "An idea.\nmap:", "A tip."})));
  EXPECT_EQ(linked.puzzle, campaign.attempt.level.puzzle);
  EXPECT_EQ(linked.name, "A name");
  EXPECT_EQ(linked.idea, "An idea. map:");
  EXPECT_EQ(linked.tip, "A tip.");
}

}  // namespace
}  // namespace gridbox::graph
