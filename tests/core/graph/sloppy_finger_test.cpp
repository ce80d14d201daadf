// A simulated finger follows the hints on a phone. It sees only the pointing hand, sends only
// pointer events in screen pixels, and misses each time by up to 8 pixels.

#include <gmock/gmock.h>

#include <set>

#include "graph/campaign/levels.hpp"
#include "graph/worlds.hpp"

namespace gridbox::graph {
namespace {

/// The size of the map on two phones, in a level with five pieces. `tests/web/graph/touch.spec.js`
/// checks that the page gives it at least this much room.
constexpr Point kMapOn360By640{344, 351};
constexpr Point kMapOn390By664{374, 375};

class SloppyFinger : public ::testing::Test {
protected:
  static constexpr int kMaxError = 8;

  host::Host<CampaignMode> graph = testing::started<CampaignMode>(1, "graph-campaign");
  Random random{30};
  Point screen;
  std::set<GestureKind> copied;

  [[nodiscard]] CampaignView look() const { return graph.handle(host::GetView{}); }

  void open(const CampaignMode::Action& level, Point size = kMapOn360By640) {
    screen = size;
    must(graph.handle(input::ResizeViewport{size}));
    must(graph.handle(level));
  }

  /// Returns where the finger lands when it aims at a point, which must be on the screen.
  Point near(Point aim) {
    EXPECT_TRUE(aim.x > 0 && aim.y > 0 && aim.x < screen.x && aim.y < screen.y);
    const auto error = [this] { return random.below((2 * kMaxError) + 1) - kMaxError; };
    for (;;) {
      const Point at{aim.x + error(), aim.y + error()};
      if (distance(at, aim) <= kMaxError) return at;
    }
  }

  void copy(const HandView& hand) {
    must(graph.handle(input::PointerDown{near(hand.at), true}));
    if (hand.holds) {
      must(graph.handle(input::LongPress{}));
      must(graph.handle(input::PointerHold{}));
    }
    if (hand.to) must(graph.handle(input::PointerMove{near(*hand.to)}));
    must(graph.handle(input::PointerUp{}));
  }

  /// Presses Hint twice, and copies the hand until the hint ends. Returns the number of gestures on
  /// the map. A misread gesture fails the test, because it is refused or it ends the hint early.
  int follow_hints() {
    must(graph.handle(action::Hint{}));
    must(graph.handle(action::Answer{graph.handle(ComputeAnswer{must(look().question)})}));
    must(graph.handle(action::Hint{}));
    int gestures = 0;
    for (int turn = 0; turn < 400 && look().coach.step && !HasFailure(); ++turn) {
      if (const std::optional<HandView> hand = look().hand) {
        EXPECT_GE(graph.state().attempt.controls.camera.zoom, 20);
        copied.insert(must(look().gesture));
        copy(*hand);
        ++gestures;
      } else {
        must(graph.handle(PassTime{20}));
      }
    }
    return gestures;
  }
};

TEST_F(SloppyFinger, GetsThreeStarsInEveryLevel) {
  for (const auto& [id, file] : campaign_levels()) {
    SCOPED_TRACE(id);
    open(action::OpenLevel{std::string(id)});
    follow_hints();
    EXPECT_EQ(look().level.stars, 3);
  }
}

TEST_F(SloppyFinger, MovesAndRemovesWhatIsMisplaced) {
  open(action::OpenLevel{"the-islet"});
  must(graph.handle(action::Place{StructKind::Relay, {0, -1}, Tile{}}));
  for (const Tile tile : {Tile{2, 1}, Tile{0, 1}}) {
    must(graph.handle(action::Place{StructKind::Hub, tile}));
  }
  must(graph.handle(action::Connect{{{0, -1}, {0, 1}}}));
  follow_hints();
  EXPECT_THAT(copied, ::testing::IsSupersetOf({GestureKind::HoldAndDrag, GestureKind::Remove}));
  EXPECT_EQ(look().level.stars, 3);
}

TEST_F(SloppyFinger, WinsLevel5InEighteenGestures) {
  constexpr int kHintPresses = 2;
  open(action::OpenLevel{std::string(campaign_levels()[4].id)});
  // Its only piece is chosen from the start, so no press is needed for that.
  ASSERT_EQ(look().pieces.size(), 1);
  EXPECT_EQ(look().tools.piece, look().pieces.front().kind);
  EXPECT_LE(kHintPresses + follow_hints(), 18);
  EXPECT_EQ(look().level.stars, 3);
}

TEST_F(SloppyFinger, AHintZoomsInOnAMapThatIsTooWideForAFinger) {
  const std::string file = "beacon A: 1\npieces: relay\nmap:\n@" + std::string(46, '_') + "A";
  open(action::PlayLevelFile{false, file});
  follow_hints();
  EXPECT_TRUE(graph.state().attempt.controls.camera.visible().contains({}));
  EXPECT_EQ(look().level.stars, 3);
}

TEST_F(SloppyFinger, EveryLevelOpensWithTilesOf20PixelsOnA390PixelPhone) {
  for (const auto& [id, file] : campaign_levels()) {
    open(action::OpenLevel{std::string(id)}, kMapOn390By664);
    EXPECT_GE(graph.state().attempt.controls.camera.zoom, 20) << id;
  }
}

}  // namespace
}  // namespace gridbox::graph
