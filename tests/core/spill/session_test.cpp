#include "spill/app/color_spill.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "hosted.hpp"
#include "spill/balance/par.hpp"
#include "spill/game/link.hpp"

namespace gridbox::spill {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

constexpr const char* kLink = "size=5x4&colors=4&seed=4294967295&limit=9&level=hard&start=center";

using Spill = host::Host<ColorSpill>;
using testing::saved;

Result<Spill> load(std::string_view text) { return testing::loaded<ColorSpill>(text); }

/// Any request, mostly the common ones, on boards small enough for games to end.
bool send_any(Spill& spill, std::uint8_t code) {
  const std::optional<Board> question = spill.state().question();
  const std::vector<std::variant<Action, host::OpenLink, host::Resume>> rare{
      action::Undo{},
      action::Redo{},
      action::AskHint{},
      action::Retry{},
      action::ShowSolution{code % 3},
      action::ShowReview{code % 3},
      action::ShowGame{},
      action::KeepGoing{},
      action::OpenReview{},
      action::ShowReview{code % 3, 1},
      action::StartIntro{},
      action::AdvanceIntro{},
      action::Retry{code % 3},
      action::OpenFreePlay{},
      action::OpenLadder{code % 4},
      action::OpenDaily{{code % 2}},
      host::OpenLink{"size=2x2&colors=3&cells=0121&level=zen&start=top-left"},
      host::OpenLink{kLink},
      host::Resume{code % 2U},
      action::SetAppearance{{.scheme = "reef", .symbols = true, .live_coach = code % 2 == 0}},
      action::DealBoard{code, DealOptions{{3, 3, 3}, kDifficultyNames.values()[code % 5]}},
      question && question->size() < 100 ? Action(action::Answer{*question, find_par(*question)})
                                         : action::Undo{}};
  if (code < 120) return spill.handle(action::Pick{static_cast<Color>(code % 5)}).has_value();
  return std::visit([&spill](const auto& request) { return spill.handle(request).has_value(); },
                    rare[code % rare.size()]);
}

/// The games that the player has begun and not finished, wherever they wait.
std::vector<GameSetup> unfinished(const Spill& spill, bool with_the_one_in_play) {
  const PlayerState& player = spill.state();
  std::vector<const Game*> games{&player.game};
  for (const auto* game : {&player.progress.daily.game, &player.progress.ladder.game}) {
    if (*game) games.push_back(&**game);
  }
  for (const GameInMode& attempt : spill.aside()) games.push_back(&attempt.game);
  std::vector<GameSetup> found;
  for (const Game* game : games) {
    if (!with_the_one_in_play && game == &player.played()) continue;
    if (game->status() != GameStatus::Playing || game->state().moves.done.empty()) continue;
    found.push_back(game->state().setup);
  }
  return found;
}

RC_GTEST_PROP(PlayerState, ASaveAfterAnyRequestsResumesExactlyAndNoGameIsDropped, ()) {
  const auto codes = *rc::gen::container<std::vector<std::uint8_t>>(
      rc::gen::resize(100, rc::gen::inRange<std::uint8_t>(0, 255)));
  Spill spill;
  must(spill.handle(action::DealBoard{1, DealOptions{.shape = {3, 3, 3}}}));
  for (const std::uint8_t code : codes) {
    const std::string before = saved(spill);
    const std::vector<GameSetup> waiting = unfinished(spill, false);
    const bool accepted = send_any(spill, code);
    const std::string after = saved(spill);
    RC_ASSERT(accepted || after == before);
    RC_ASSERT(::testing::Value(unfinished(spill, true), ::testing::IsSupersetOf(waiting)));
    const Spill resumed = must(load(after));
    RC_ASSERT(resumed.state().played().state() == spill.state().played().state());
    RC_ASSERT(saved(resumed) == after);
  }
}

TEST(PlayerState, ATapPicksTheColourUnderIt) {
  const Board board = deal({}, 3);
  for (const auto& [tap, cell] : {std::pair{Tap{0.1, 0.99}, 211}, {{1, 0}, 14}}) {
    Spill spill = testing::started<ColorSpill>(3);
    must(spill.handle(tap));
    EXPECT_EQ(spill.state().game.shown().color(), board.cells[cell]);
  }
  EXPECT_FALSE(Spill().handle(Tap{-0.01, 0.5}));
}

Game::State begin_game(Spill& spill) {
  for (const Color color : {0, 1}) must(spill.handle(action::Pick{color}));
  return spill.state().played().state();
}

TEST(PlayerState, WhateverReplacesAnUnfinishedGameSetsItAside) {
  const std::vector<std::pair<Action, Action>> replacements{
      {action::OpenFreePlay{}, action::DealBoard{2}},
      {action::OpenFreePlay{}, action::DealBoard{2, DealOptions{.shape = {3, 3, 3}}}},
      {action::OpenLadder{0}, action::OpenLadder{1}},
      {action::OpenDaily{{1}}, action::OpenDaily{{2}}}};
  for (const auto& [open, replace] : replacements) {
    Spill spill;
    must(spill.handle(open));
    const Game::State own = begin_game(spill);
    EXPECT_THAT(must(spill.handle(replace)).set_aside.value_or(Phrase{}),
                testing::says(HasSubstr("after ")));
    spill = must(load(saved(spill)));
    must(spill.handle(host::Resume{0}));
    EXPECT_EQ(spill.state().played().state(), own);
  }
}

TEST(PlayerState, EachLinkKeepsTheGameThatItInterruptsAndFindsItsOwnAgain) {
  Spill spill = testing::started<ColorSpill>();
  const Game::State own = begin_game(spill);
  must(spill.handle(host::OpenLink{kLink}));
  EXPECT_EQ(spill.handle(host::GetLink{}), kLink);
  EXPECT_EQ(spill.state().options, DealOptions{});
  const Game::State linked = begin_game(spill);

  for (const Game::State& state : {own, own, linked}) {
    must(spill.handle(host::OpenLink{to_query(state.setup)}));
    EXPECT_EQ(spill.state().game.state(), state);
    EXPECT_EQ(spill.aside().size(), 1);
  }
}

TEST(PlayerState, AMoveTellsWhatItDid) {
  Spill spill;
  must(spill.handle(
      host::OpenLink{"size=2x2&colors=3&cells=0112&limit=3&level=hard&start=top-left"}));
  const auto pick = [&spill](Color color) {
    return must(spill.handle(action::Pick{color})).events;
  };
  using ::testing::ElementsAre;
  EXPECT_THAT(pick(0), ElementsAre());
  EXPECT_THAT(pick(2), ElementsAre(Event::TookNothing));
  EXPECT_THAT(pick(1), ElementsAre(Event::Flooded));
  EXPECT_THAT(pick(0), ElementsAre(Event::TookNothing, Event::Lost));
  EXPECT_THAT(must(spill.handle(action::Undo{})).events, ElementsAre(Event::WentBack));
  EXPECT_THAT(pick(2), ElementsAre(Event::Flooded, Event::Won));
}

TEST(Link, SurvivesCaseTrackersAndAFullStop) {
  const GameSetup expected{
      .options = {.shape = {5, 4, 4, StartPosition::Center}, .level = Difficulty::Hard},
      .seed = 4294967295,
      .limit = 9};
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
  EXPECT_EQ(with("size=41x4"), "A board’s width and height must be from 2 to 40, not 41.");
  EXPECT_EQ(with("size=big"),
            R"(Part of the link is wrong ("size" must be like 15x15, not "big").)");
  EXPECT_EQ(with("limit=0"),
            R"(Part of the link is wrong ("limit" must be a number from 1 to 9999, not "0").)");
  EXPECT_THAT(with("seed=4294967296"), HasSubstr("seed"));
  EXPECT_THAT(with("level=brutal"), HasSubstr("easy, normal, hard, perfect or zen"));
}

TEST(Save, Version1OpensWhole) {
  const Spill spill = must(load(testing::fixture("saves/spill-v1.json")));
  const PlayerState& player = spill.state();
  EXPECT_EQ(player.options,
            (DealOptions{{10, 8, 5, StartPosition::BottomRight}, Difficulty::Easy}));
  EXPECT_EQ(player.look, (Appearance{.scheme = "reef", .symbols = true, .rotate = true}));
  EXPECT_EQ(to_query(player.game.state().setup), kLink);
  EXPECT_EQ(player.game.state().moves.done.size(), 2);
  EXPECT_EQ(player.game.state().moves.undone.size(), 1);
  EXPECT_EQ(player.game.state().help, (HelpUsed{.hints = 1, .undos = 1}));
  EXPECT_TRUE(player.game.hint());
  EXPECT_EQ(spill.aside().at(0).game.state().setup.seed, 7);
}

TEST(Save, IsCheckedInFull) {
  const auto with = [](const char* path, const Json& value) {
    return refusal(load(testing::doctored(testing::fixture("saves/spill-v1.json"), path, value)));
  };
  EXPECT_THAT(with("/data/game/moves", "00"), HasSubstr("its moves break the rules"));
  EXPECT_THAT(with("/data/game/undone", "z"), HasSubstr("its undone moves break the rules"));
  EXPECT_THAT(with("/data/game/par/moves", "01"), HasSubstr("its par does not solve it"));
  EXPECT_THAT(with("/data/game/plan/moves", ""), HasSubstr("its hint does not solve it"));
  EXPECT_THAT(with("/data/game/limit", nullptr), HasSubstr("it has a par but no limit"));
  EXPECT_THAT(with("/data/ownGame/options/width", 4000),
              HasSubstr("“Saved for later” is damaged (\"game.options.width"));
  EXPECT_THAT(with("/data/look", 3), HasSubstr("\"look\" must be an object"));
}

}  // namespace
}  // namespace gridbox::spill
