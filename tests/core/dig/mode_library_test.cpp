#include "dig/app/mode_library.hpp"

#include <gmock/gmock.h>

#include "dig/scripting/script_file.hpp"
#include "hosted.hpp"

namespace gridbox::dig {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

/// All 12 pebble lie in the first tile, and the mode has one hook.
constexpr auto kCornerMode = R"({"name": "Corner", "w": 3, "h": 3, "d": 1, "totalPebble": 12,
    "goal": 10, "digs": 3, "hide": "all-in-left-top-zero", "clue": "neighbours",
    "onDig": "[function]"})";

class ReceivedMode : public ::testing::Test {
protected:
  void SetUp() override { receive("one"); }

  void receive(const std::string& source, std::uint32_t seed = 1) {
    Script script{"sent", source};
    script.setup.seed = seed;
    must(library.handle(host::OpenLink{write_script_link(script)}));
  }

  /// Does what the page does after it has loaded a save, for a script whose hook has no effect.
  void restore(const char* parts = kCornerMode) {
    must(library.handle(action::RestoreDeal{{parts}, {}}));
    while (!view().round) must(library.handle(action::RestoreMove{{HookResult{}}}));
  }

  auto dig(int tile, std::vector<ScriptEffect> effects = {}) {
    return library.handle(action::ScriptedMove{{MoveKind::Dig, tile}, {{std::move(effects)}}});
  }

  void reload() { library = must(testing::loaded<ModeLibrary>(testing::saved(library))); }
  [[nodiscard]] ModeLibraryView view() const { return library.handle(host::GetView{}); }
  [[nodiscard]] SavedMode mode() const { return library.state().modes.at(0); }
  /// Returns the rounds played, the rounds won and the best score.
  [[nodiscard]] auto tally() const {
    const GameTotals totals = view().modes.at(0).totals;
    return std::tuple(totals.played, totals.won, totals.best);
  }

  host::Host<ModeLibrary> library;
};

TEST_F(ReceivedMode, TheCoreDecidesTheScoreAndTheResult) {
  EXPECT_THAT(refusal(dig(0)), HasSubstr("still loading"));
  restore();
  EXPECT_EQ(mode().title.name, "Corner");
  must(dig(4, {AddScore{-5}}));
  EXPECT_EQ(must(dig(0)).events.back().kind, EventKind::Blank);
  EXPECT_EQ(must(view().round).score, 7);
  EXPECT_EQ(tally(), std::tuple(1, 0, std::nullopt));
  EXPECT_THAT(refusal(dig(1)), HasSubstr("over"));

  must(library.handle(action::Redeal{7}));
  restore();
  EXPECT_EQ(must(dig(0)).events.back().kind, EventKind::Triumph);
  EXPECT_EQ(tally(), std::tuple(2, 1, 12));
}

TEST_F(ReceivedMode, AMoveWithTheWrongHookResultsChangesNothing) {
  restore();
  const std::string before = to_text(json_of(view()));
  const Move move{MoveKind::Dig, 0};
  EXPECT_FALSE(library.handle(action::ScriptedMove{move, {}}));
  EXPECT_FALSE(library.handle(action::ScriptedMove{move, {{}, {}}}));
  EXPECT_THAT(refusal(dig(0, {AddScore{9}, OpenCell{9}})), HasSubstr("no such tile"));
  EXPECT_EQ(to_text(json_of(view())), before);
}

TEST_F(ReceivedMode, ARoundComesBackWithItsFlagsAndIsCountedOnce) {
  restore();
  must(library.handle(action::ToggleFlag{8}));
  must(dig(4));
  must(dig(0));
  const Json before = json_of(view().round);
  reload();
  EXPECT_FALSE(view().round);
  restore();
  EXPECT_EQ(json_of(view().round), before);
  EXPECT_TRUE(before["layers"][0]["tiles"][8]["flagged"]);
  EXPECT_EQ(tally(), std::tuple(1, 1, 12));
}

TEST_F(ReceivedMode, ATileThatWasCrackedAndThenFlaggedComesBackThatWay) {
  constexpr auto kHardMode = R"({"hp": 3, "clue": "neighbours", "onDig": "[function]"})";
  restore(kHardMode);
  must(dig(4));
  must(library.handle(action::ToggleFlag{4}));
  const Json before = json_of(view().round);
  reload();
  restore(kHardMode);
  EXPECT_EQ(json_of(view().round), before);
  EXPECT_THAT(refusal(dig(4)), HasSubstr("Remove the flag"));
}

TEST_F(ReceivedMode, ALinkWithAnotherSeedStartsThatStackAndSetsTheRoundAside) {
  restore();
  must(dig(4));
  receive("one", 5);
  EXPECT_EQ(library.state().modes.size(), 1);
  EXPECT_EQ(mode().replay, RoundReplay{5});
  EXPECT_EQ(tally(), std::tuple(0, 0, std::nullopt));
  EXPECT_THAT(testing::saved(library), HasSubstr(R"("tile":4)"));
}

TEST_F(ReceivedMode, ASavedMoveThatTheRulesNowRefuseIsDropped) {
  const std::vector<Move> moves{{MoveKind::Dig, 4}, {MoveKind::Dig, 4}, {MoveKind::Dig, 5}};
  library = must(testing::loaded<ModeLibrary>(
      testing::doctored(testing::saved(library), "/data/modes/0/replay/moves", json_of(moves))));
  restore();
  EXPECT_THAT(mode().replay.moves, ::testing::ElementsAre(moves[0], moves[2]));
  EXPECT_TRUE(dig(0));
}

TEST_F(ReceivedMode, EachModeKeepsItsRoundAndItsRecords) {
  for (const std::uint32_t seed : {7, 8}) {  // The second deal gives up the first round.
    must(library.handle(action::Redeal{seed}));
    restore();
    must(dig(4));
  }
  receive("two");
  EXPECT_TRUE(mode().log.is_empty());
  EXPECT_FALSE(view().round);

  reload();
  receive("one", 8);
  EXPECT_EQ(tally(), std::tuple(1, 0, std::nullopt));
  EXPECT_EQ(mode().replay, (RoundReplay{8, {{MoveKind::Dig, 4}}}));
  must(library.handle(action::DeleteMode{{0}}));
  EXPECT_EQ(mode().script.source, "two");

  for (std::size_t i = 1; i < kMostModes; ++i) receive(std::to_string(i));
  EXPECT_THAT(refusal(library.handle(host::OpenLink{write_script_link({"sent", "more"})})),
              HasSubstr("100 modes"));
  EXPECT_THAT(refusal(host::Host<ModeLibrary>().handle(action::Redeal{})),
              HasSubstr("no longer in your list"));
}

}  // namespace
}  // namespace gridbox::dig
