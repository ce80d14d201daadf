#include "graph/campaign/coach.hpp"

#include <gmock/gmock.h>

#include "graph/campaign/levels.hpp"
#include "graph/level/level_file.hpp"
#include "graph/worlds.hpp"
#include "hosted.hpp"

namespace gridbox::graph {
namespace {

constexpr Day kMonday = 20815;

/// Plays the campaign through the host, and answers its questions as the page does.
class GraphCoach : public ::testing::Test {
protected:
  host::Host<CampaignMode> graph = testing::started<CampaignMode>(1, "graph-campaign");

  [[nodiscard]] CampaignView look(Day today = kMonday) const {
    return graph.handle(host::GetView{{today}});
  }
  [[nodiscard]] const LevelSession& session() const { return graph.state().attempt; }
  [[nodiscard]] const World& world() const { return session().world(); }

  void act(const CampaignMode::Action& action) {
    must(graph.handle(action));
    if (const std::optional<CampaignQuestion> question = look().question) {
      const CampaignAnswer answer =
          graph.handle(ComputeAnswer{must(read_json<CampaignQuestion>(json_of(*question)))});
      must(graph.handle(action::Answer{must(read_json<CampaignAnswer>(json_of(answer)))}));
    }
  }

  void obey(const HintStep& step) {
    const auto& [type, piece, from, to, pays_for] = step;
    const std::array<CampaignMode::Action, 6> actions{
        action::Place{piece, to},    action::MoveStruct{from, to},   action::Delete{{from, from}},
        action::Connect{{from, to}}, action::Disconnect{{from, to}}, PassTime{20}};
    act(actions[std::to_underlying(type)]);
  }

  void win_by_hints() {
    for (int i = 0; i < 400 && !HasFailure(); ++i) {
      act(action::HideHint{});
      act(action::Hint{});
      const std::optional<HintStep> step = look().coach.step;
      if (!step) return;
      obey(*step);
    }
  }

  [[nodiscard]] int stars() const { return look().level.stars; }
};

TEST_F(GraphCoach, HintsLeadFromAMessToThreeStarsInEveryLevel) {
  Random random(1);
  for (const auto& [id, file] : campaign_levels()) {
    SCOPED_TRACE(id);
    act(action::OpenLevel{std::string(id)});
    const Level::Puzzle puzzle = session().level.puzzle;
    Tile last;
    for (int i = 0; i < 5 && !puzzle.pieces.empty(); ++i) {
      const Area& area = puzzle.map.area;
      const Tile tile{area.low.x + random.below(area.width()),
                      area.low.y + random.below(area.height())};
      // The rules refuse some of these random edits.
      std::ignore = graph.handle(
          action::Place{puzzle.pieces[random.below(static_cast<int>(puzzle.pieces.size()))], tile});
      std::ignore = graph.handle(action::Connect{{i % 2 == 0 ? Tile{} : last, tile}});
      last = tile;
    }
    win_by_hints();
    EXPECT_EQ(stars(), 3);
  }
}

TEST_F(GraphCoach, AHintGoesDeeperInStepsAndIsCountedInTheSave) {
  act(action::OpenLevel{"the-wall"});
  std::vector<HintDepth> depths;
  for (int press = 0; press < 4; ++press) {
    act(action::Hint{});
    depths.push_back(look().coach.depth);
  }
  using enum HintDepth;
  EXPECT_THAT(depths, ::testing::ElementsAre(Region, Piece, Whole, None));

  act(action::Hint{});
  graph = must(testing::loaded<CampaignMode>(testing::saved(graph), "graph-campaign"));
  EXPECT_EQ(look().coach.hints, 4);
}

TEST_F(GraphCoach, AHintLeadsOnToAWinWithoutAnotherPress) {
  act(action::OpenLevel{"braid"});
  act(action::Hint{});
  act(action::Hint{});
  for (int i = 0; i < 100 && look().coach.step; ++i) obey(must(look().coach.step));
  EXPECT_EQ(stars(), 3);
}

TEST_F(GraphCoach, AHintEndsWhenThePlayerBuildsSomethingElse) {
  act(action::PlayLevelFile{false, "beacon A: 1\npieces: relay\nmap:\n@____________A"});
  act(action::Hint{});
  act(action::Place{StructKind::Relay, {1, 0}});
  EXPECT_EQ(look().coach.depth, HintDepth::None);
}

TEST_F(GraphCoach, ALevelOpensWithItsNewPieceChosen) {
  act(action::OpenLevel{"village"});
  EXPECT_EQ(look().tools.piece, StructKind::Hub);
}

TEST_F(GraphCoach, AHintBuildsOnAStructThatThePlayerPlacedWell) {
  act(action::PlayLevelFile{false,
                            "beacon A: 1\npieces: relay\nmap:\n@____________A\n______________"});
  act(action::Place{StructKind::Relay, {8, 1}});
  act(action::Hint{});
  EXPECT_EQ(must(look().coach.step).action, HintedEditKind::Connect);
}

TEST_F(GraphCoach, AHintTakesUpTheToolForItsStepAndPutsDeleteDownAgain) {
  act(action::PlayLevelFile{false, "beacon A: 1\npieces: relay\nmap:\n@___A"});
  act(action::Place{StructKind::Relay, {1, 0}});
  act(action::Hint{});
  EXPECT_EQ(look().tools.tool, Tool::Struct);
  act(action::Hint{});
  EXPECT_EQ(look().tools.tool, Tool::Delete);
  act(action::HideHint{});
  EXPECT_EQ(look().tools.tool, Tool::Struct);
}

TEST_F(GraphCoach, ItSaysWhenALevelCannotBeWon) {
  act(action::PlayLevelFile{false, "beacon A: 1\npieces: relay\nmap:\n@_^_A"});
  act(action::Hint{});
  const BestPlanCost plan = must(look().coach.plan);
  EXPECT_FALSE(plan.cost);
  EXPECT_TRUE(plan.is_proven);
}

TEST_F(GraphCoach, AfterAWinItShowsTheBestNetworkAndLeavesThePlayersAlone) {
  act(action::PlayLevelFile{false, "beacon A: 1\npieces: relay\nmap:\n@____________A"});
  act(action::Paste{
      {.structs = {unbuilt(StructKind::Relay, {3, 0}), unbuilt(StructKind::Relay, {9, 0})},
       .connections = {{{}, {3, 0}}, {{3, 0}, {9, 0}}, {{9, 0}, {13, 0}}}}});
  while (!session().is_won) act(PassTime{5});
  EXPECT_EQ(must(look().coach.plan).cost, 2);
  EXPECT_TRUE(must(look().coach.plan).is_proven);

  act(action::ShowSolution{true});
  EXPECT_EQ(session().shown().world().cost(), 2);
  EXPECT_TRUE(beacon_views(session().shown()).front().is_lit);
  act(action::Place{StructKind::Relay, {1, 0}});
  EXPECT_EQ(session().shown().world().cost(), 4);
  EXPECT_EQ(look().coach.hints, 1);
}

TEST_F(GraphCoach, TheDailyLevelIsKeptForItsDay) {
  act(action::OpenDaily{{kMonday}});
  EXPECT_EQ(date_of(must(graph.state().daily.dealt)), "28 Dec 2026");
  win_by_hints();
  const DailyPuzzleView won = must(look().daily);
  EXPECT_EQ(won.score, world().cost());
  EXPECT_EQ(won.expert, won.score);
  EXPECT_TRUE(won.assists.had_advice());

  act(action::OpenLevel{"fork"});
  graph = must(testing::loaded<CampaignMode>(testing::saved(graph), "graph-campaign"));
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
  obey(must(look().coach.step));
  act(action::OpenDaily{{kMonday + 1}});
  ASSERT_EQ(graph.aside().size(), 1);
  EXPECT_THAT(CampaignMode::summary(graph.aside().front()),
              testing::says(::testing::HasSubstr("28 Dec")));

  graph = must(testing::loaded<CampaignMode>(testing::saved(graph), "graph-campaign"));
  act(action::OpenDaily{{kMonday + 1, kMonday}});
  EXPECT_TRUE(graph.aside().empty());
  EXPECT_TRUE(session().has_edits());
  EXPECT_TRUE(must(look(kMonday + 1).daily).is_late);
}

}  // namespace
}  // namespace gridbox::graph
