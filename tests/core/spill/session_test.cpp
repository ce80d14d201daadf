#include "spill/game/session.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "spill/balance/par.hpp"
#include "spill/game/link.hpp"
#include "spill/json/save.hpp"
#include "support.hpp"

namespace gridbox::spill {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

constexpr const char* kLink = "size=5x4&colors=4&seed=4294967295&limit=9&level=hard&start=center";

/// Any command, mostly the common ones, on boards small enough for games to end.
Command command_for(std::uint8_t code, const Session& session) {
  const std::optional<Board> question = session.question();
  const std::vector<Command> rare{
      command::Undo{},
      command::Redo{},
      command::AskHint{},
      command::Retry{},
      command::ShowSolution{code % 3},
      command::ShowReview{code % 3},
      command::ShowGame{},
      command::Retry{code % 3},
      command::OpenFreePlay{},
      command::OpenLadder{code % 4},
      command::OpenLink{"size=2x2&colors=3&cells=0121&level=zen&start=top-left"},
      command::OpenLink{kLink},
      command::ResumeOwnGame{},
      command::SetLook{{.scheme = "reef", .symbols = true, .live_coach = code % 2 == 0}},
      command::Apply{.options = {{3, 3, 3}, kLevelNames.values()[code % 5]}, .seed = code},
      question ? Command(command::Answer{*question, find_par(*question)}) : command::Undo{}};
  if (code < 120) return command::Pick{static_cast<Color>(code % 5)};
  return rare[code % rare.size()];
}

RC_GTEST_PROP(Session, ASaveAfterAnyCommandsResumesExactly, ()) {
  const auto codes = *rc::gen::container<std::vector<std::uint8_t>>(
      rc::gen::resize(100, rc::gen::inRange<std::uint8_t>(0, 255)));
  Session session = Session::first(1);
  must(session.apply(command::Apply{.options = {.shape = {3, 3, 3}}, .seed = 1}));
  for (const std::uint8_t code : codes) {
    const std::string before = save(session);
    const bool accepted = session.apply(command_for(code, session)).has_value();
    const std::string after = save(session);
    RC_ASSERT(accepted || after == before);

    const Session loaded = must(load(after));
    RC_ASSERT(loaded.played().state() == session.played().state());
    RC_ASSERT(save(loaded) == after);
  }
}

TEST(Session, ATapPicksTheColourUnderIt) {
  const Board board = deal({}, 3);
  for (const auto& [tap, cell] : {std::pair{command::Tap{0.1, 0.99}, 211}, {{1, 0}, 14}}) {
    Session session = Session::first(3);
    must(session.apply(tap));
    EXPECT_EQ(session.game.shown().color(), board.cells[cell]);
  }
  EXPECT_FALSE(Session::first(3).apply(command::Tap{-0.01, 0.5}));
}

TEST(Session, ALinkKeepsTheGameThatItInterrupts) {
  Session session = Session::first(1);
  must(session.apply(command::Pick{0}));
  must(session.apply(command::Pick{1}));
  const Game::State own = session.game.state();

  must(session.apply(command::OpenLink{kLink}));
  EXPECT_EQ(to_query(session.game.state().challenge), kLink);
  EXPECT_EQ(session.options, Options{});
  must(session.apply(command::ResumeOwnGame{}));
  EXPECT_EQ(session.game.state(), own);

  must(session.apply(command::OpenLink{to_query(own.challenge)}));
  EXPECT_EQ(session.game.state(), own);
}

TEST(Link, SurvivesCaseTrackersAndAFullStop) {
  const Challenge expected{
      .shape = {5, 4, 4, Start::Center}, .seed = 4294967295, .level = Level::Hard, .limit = 9};
  EXPECT_EQ(must(from_query(kLink)), expected);
  EXPECT_EQ(
      must(from_query("utm=1&SIZE=5X4&colors=4&seed=4294967295&limit=9&level=Hard&start=center.")),
      expected);
}

TEST(Link, ACutAtAnyPointIsRefused) {
  for (std::string cut = kLink; !cut.empty();) {
    cut.pop_back();
    ASSERT_FALSE(from_query(cut)) << cut;
  }
}

TEST(Link, AWrongValueIsNamed) {
  const auto with = [](const std::string& pair) { return refusal(from_query(pair + "&" + kLink)); };
  EXPECT_EQ(with("size=41x4"), "the width must be from 2 to 40, not 41");
  EXPECT_EQ(with("size=big"), R"("size" must be like 15x15, not "big")");
  EXPECT_EQ(with("limit=0"), R"("limit" must be a number from 1 to 9999, not "0")");
  EXPECT_THAT(with("seed=4294967296"), HasSubstr("seed"));
  EXPECT_THAT(with("level=brutal"), HasSubstr("easy, normal, hard, perfect or zen"));
}

TEST(Save, Version1OpensWhole) {
  const Session session = must(load(testing::fixture("saves/spill-v1.json")));
  EXPECT_EQ(session.options, (Options{{10, 8, 5, Start::BottomRight}, Level::Easy}));
  EXPECT_EQ(session.look, (Look{.scheme = "reef", .symbols = true, .rotate = true}));
  EXPECT_EQ(to_query(session.game.state().challenge), kLink);
  EXPECT_EQ(session.game.state().moves.size(), 2);
  EXPECT_EQ(session.game.state().undone.size(), 1);
  EXPECT_EQ(session.game.state().help, (Help{.hints = 1, .undos = 1}));
  EXPECT_TRUE(session.game.hint());
  EXPECT_EQ(session.own_game.value_or(session.game).state().challenge.seed, 7);
}

TEST(Save, IsCheckedInFull) {
  const auto with = [](const char* path, const Json& value) {
    Json save = must(parse_json(testing::fixture("saves/spill-v1.json")));
    save[Json::json_pointer(path)] = value;
    return refusal(load(to_text(save)));
  };
  EXPECT_EQ(with("/data/game/moves", "00"), "its moves break the rules");
  EXPECT_EQ(with("/data/game/undone", "z"), "its undone moves break the rules");
  EXPECT_EQ(with("/data/game/par/moves", "01"), "its par does not solve it");
  EXPECT_EQ(with("/data/game/plan/moves", ""), "its hint does not solve it");
  EXPECT_EQ(with("/data/game/limit", nullptr), "it has a par but no limit");
  EXPECT_THAT(with("/data/ownGame/options/width", 4000), HasSubstr("ownGame.options.width"));
  EXPECT_THAT(with("/data/look", 3), HasSubstr("\"look\" must be an object"));
}

}  // namespace
}  // namespace gridbox::spill
