#include "graph/coach/coach.hpp"

#include <gmock/gmock.h>

#include "graph/level/designed.hpp"
#include "graph/level/file.hpp"
#include "graph/worlds.hpp"
#include "hosted.hpp"

namespace gridbox::graph {
namespace {

constexpr Day kMonday = 20815;

/// Plays the campaign through the host, and answers its questions as the page does.
class GraphCoach : public ::testing::Test {
protected:
  host::Host<GraphGame> graph = testing::started<GraphGame>(1, "graph-campaign");

  [[nodiscard]] View look(Day today = kMonday) const { return graph.handle(host::Look{{today}}); }
  [[nodiscard]] const Session& session() const { return graph.state().session; }
  [[nodiscard]] const World& world() const { return session().run.game.world(); }

  void act(const GraphGame::Action& action) {
    must(graph.handle(action));
    if (const std::optional<Question> question = look().question) {
      const Answer answer = graph.handle(Consult{must(read_json<Question>(json_of(*question)))});
      must(graph.handle(action::Answer{must(read_json<Answer>(json_of(answer)))}));
    }
  }

  void obey(const Nudge& nudge) {
    const auto& [deed, piece, from, to, pays_for] = nudge;
    const std::array<GraphGame::Action, 6> deeds{
        action::Place{piece, to},    action::Relocate{from, to},     action::Delete{{from, from}},
        action::Connect{{from, to}}, action::Disconnect{{from, to}}, Lapse{20}};
    act(deeds[std::to_underlying(deed)]);
    const auto& log = session().log.messages;
    EXPECT_TRUE(log.empty() || log.back().topic != Topic::Refused) << log.back().text;
  }

  void win_by_hints() {
    for (int step = 0; step < 400 && !HasFailure(); ++step) {
      act(action::HideHint{});
      act(action::Hint{});
      const std::optional<Nudge> nudge = look().coach.nudge;
      if (!nudge) return;
      obey(*nudge);
    }
  }

  [[nodiscard]] int stars() const { return must(must(look().goal).level).stars; }
};

TEST_F(GraphCoach, HintsLeadFromAMessToThreeStarsInEveryLevel) {
  Random random(1);
  for (const auto& [id, file] : designed_levels()) {
    SCOPED_TRACE(id);
    act(action::OpenLevel{std::string(id)});
    const Level::Puzzle puzzle = session().run.level()->puzzle;
    Tile last;
    for (int i = 0; i < 5 && !puzzle.pieces.empty(); ++i) {
      const Area& area = puzzle.map.area;
      const Tile tile{area.low.x + random.below(area.width()),
                      area.low.y + random.below(area.height())};
      act(action::Place{puzzle.pieces[random.below(static_cast<int>(puzzle.pieces.size()))], tile});
      act(action::Connect{{i % 2 == 0 ? Tile{} : last, tile}});
      last = tile;
    }
    act(action::OpenLevel{id == "fork" ? "braid" : "fork"});  // Which empties the log.
    act(action::OpenLevel{std::string(id)});
    win_by_hints();
    EXPECT_EQ(stars(), 3);
  }
}

TEST_F(GraphCoach, AHintGoesDeeperInStepsAndIsCountedInTheSave) {
  act(action::OpenLevel{"the-wall"});
  std::vector<Coach::Depth> depths;
  for (int press = 0; press < 4; ++press) {
    act(action::Hint{});
    depths.push_back(look().coach.depth);
  }
  using enum Coach::Depth;
  EXPECT_THAT(depths, ::testing::ElementsAre(Region, Piece, Whole, None));

  act(action::Hint{});
  obey(must(look().coach.nudge));
  EXPECT_EQ(look().coach.depth, None);
  graph = must(testing::loaded<GraphGame>(testing::saved(graph), "graph-campaign"));
  EXPECT_EQ(look().coach.hints, 4);
}

TEST_F(GraphCoach, AHintBuildsOnAStructThatThePlayerPlacedWell) {
  act(action::OpenFile{false, "beacon A: 1\npieces: relay\nmap:\n@____________A\n______________"});
  act(action::Place{Kind::Relay, {8, 1}});
  act(action::Hint{});
  EXPECT_EQ(must(look().coach.nudge).deed, Nudge::Deed::Connect);
}

TEST_F(GraphCoach, AHintTakesUpTheToolForItsStepAndPutsDeleteDownAgain) {
  act(action::OpenFile{false, "beacon A: 1\npieces: relay\nmap:\n@___A"});
  act(action::Place{Kind::Relay, {1, 0}});
  act(action::Hint{});
  EXPECT_EQ(look().tool, Tool::Struct);
  act(action::Hint{});
  EXPECT_EQ(look().tool, Tool::Delete);
  act(action::HideHint{});
  EXPECT_EQ(look().tool, Tool::Struct);
}

TEST_F(GraphCoach, ItSaysWhenALevelCannotBeWon) {
  act(action::OpenFile{false, "beacon A: 1\npieces: relay\nmap:\n@_^_A"});
  act(action::Hint{});
  const Finding finding = must(look().coach.finding);
  EXPECT_FALSE(finding.cost);
  EXPECT_TRUE(finding.is_proven);
}

TEST_F(GraphCoach, AfterAWinItShowsTheBestNetworkAndLeavesThePlayersAlone) {
  act(action::OpenFile{false, "beacon A: 1\npieces: relay\nmap:\n@____________A"});
  act(action::Paste{{.structs = {unbuilt(Kind::Relay, {3, 0}), unbuilt(Kind::Relay, {9, 0})},
                     .connections = {{{}, {3, 0}}, {{3, 0}, {9, 0}}, {{9, 0}, {13, 0}}}}});
  while (!session().run.is_won) act(Lapse{5});
  EXPECT_EQ(must(look().coach.finding).cost, 2);
  EXPECT_TRUE(must(look().coach.finding).is_proven);

  act(action::ShowBest{true});
  EXPECT_EQ(session().on_show().world().cost(), 2);
  EXPECT_TRUE(beacons_of(session().on_show()).front().is_lit);
  act(action::Place{Kind::Relay, {1, 0}});
  EXPECT_EQ(session().on_show().world().cost(), 4);
  EXPECT_EQ(look().coach.hints, 1);
}

TEST_F(GraphCoach, TheDailyLevelIsKeptForItsDay) {
  act(action::OpenDaily{{kMonday}});
  EXPECT_EQ(session().run.level()->name, "Daily, 28 Dec 2026");
  win_by_hints();
  const DayView won = must(look().daily);
  EXPECT_EQ(won.score, world().cost());
  EXPECT_EQ(won.expert, won.score);
  EXPECT_TRUE(won.assists.had_advice());

  act(action::OpenLevel{"fork"});
  graph = must(testing::loaded<GraphGame>(testing::saved(graph), "graph-campaign"));
  must(graph.handle(action::OpenDaily{{kMonday}}));
  EXPECT_EQ(stars(), 3);

  EXPECT_TRUE(must(look(kMonday + 1).daily).is_past);
  act(action::OpenDaily{{kMonday + 1}});
  EXPECT_EQ(world().cost(), 0);
  EXPECT_EQ(look().coach.hints, 0);
  EXPECT_EQ(must(look(kMonday + 1).daily).stage, DayResult::Stage::Opened);
}

TEST_F(GraphCoach, ANewDaySetsAnUnfinishedDailyAside) {
  act(action::OpenDaily{{kMonday}});
  act(action::Hint{});
  obey(must(look().coach.nudge));
  act(action::OpenDaily{{kMonday + 1}});
  ASSERT_EQ(graph.aside().size(), 1);
  EXPECT_THAT(GraphGame::summary(graph.aside().front()), ::testing::HasSubstr("28 Dec"));

  graph = must(testing::loaded<GraphGame>(testing::saved(graph), "graph-campaign"));
  act(action::OpenDaily{{kMonday + 1, kMonday}});
  EXPECT_TRUE(graph.aside().empty());
  EXPECT_TRUE(session().has_edits());
  EXPECT_TRUE(must(look(kMonday + 1).daily).is_late);
}

}  // namespace
}  // namespace gridbox::graph
