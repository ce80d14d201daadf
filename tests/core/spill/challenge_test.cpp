#include "challenging.hpp"
#include "common/packed_digits.hpp"
#include "playing.hpp"
#include "spill/app/merge_rules.hpp"
#include "spill/app/puzzle_trainer.hpp"
#include "spill/game/link.hpp"

namespace gridbox::spill {
namespace {

using host::ChallengeEntry;
using host::ChallengeOutcome;
using host::ChallengeView;
using testing::challenge_from;
using testing::challenge_in_play;
using testing::forged;
using ::testing::HasSubstr;
using testing::must;
using testing::open_challenge;
using testing::refusal;
using testing::says;

/// Ann has won a small board in the fewest moves, and sent `link`. The player is her friend.
class Challenged : public Playing {
protected:
  void SetUp() override {
    deal_small(Difficulty::Easy, 3);
    win();
    link = challenge_from(spill).query;
    moves = state().moves.done;
    ann = std::exchange(spill, testing::started<ColorSpill>(2));
  }

  [[nodiscard]] std::string with_moves(const Moves& other) const {
    return forged(link, [&](ChallengeEntry& entry) { entry.moves = pack_digits(other, 4); });
  }

  /// Makes one mistake, and then wins.
  void win_slowly() {
    const Board board = state().setup.board();
    Color mistake = 0;
    while (mistake == Flood(board).color() ||
           puzzles::is_optimal(puzzles::compare_move(board, mistake))) {
      ++mistake;
    }
    send(action::Pick{mistake});
    win();
  }

  std::string link;
  Moves moves;
  host::Host<ColorSpill> ann;
};

TEST_F(Challenged, TheFriendGetsTheBoardAndAScoreToMatchOnceTheirOwnSolverAgrees) {
  const ChallengeView opened = open_challenge(spill, link);
  EXPECT_EQ(state().setup, ann.state().game.state().setup);
  EXPECT_EQ(must(opened.rival).name, "Ann");
  EXPECT_THAT(must(opened.rival).text, says(std::to_string(moves.size()) + " moves"));
  EXPECT_TRUE(must(opened.rival).is_checked);
  EXPECT_FALSE(must(opened.rival).is_best);
  send(action::ShowGame{});
  EXPECT_TRUE(must(challenge_in_play(spill).rival).is_best);
}

TEST_F(Challenged, TheReplayIsHiddenUntilTheFriendHasFinished) {
  const std::uint32_t id = must(open_challenge(spill, link).rival).id;
  EXPECT_THAT(refusal(spill.handle(host::GetChallengeFrame{{id}, 1})), HasSubstr("Finish"));
  win();
  EXPECT_EQ(challenge_in_play(spill).outcome, ChallengeOutcome::Drawn);
  const auto frame = must(spill.handle(host::GetChallengeFrame{{id}, 1}));
  EXPECT_EQ(frame.move, moves.front());
  EXPECT_EQ(frame.steps, std::ssize(moves));
  EXPECT_EQ(must(spill.handle(host::GetChallengeFrame{{id}, 999})).move, moves.back());
}

TEST_F(Challenged, AReplyIsComparedAtOnceAndLeavesTheGameInPlay) {
  send(host::OpenLink{link});
  send(action::AskHint{});
  win_slowly();
  EXPECT_EQ(challenge_in_play(spill).outcome, ChallengeOutcome::Lost);

  must(ann.handle(action::DealBoard{77}));
  const ChallengeView reply = open_challenge(ann, challenge_from(spill, "Bo", 5).query);
  EXPECT_EQ(reply.outcome, ChallengeOutcome::Won);
  EXPECT_EQ(must(reply.rival).assists.hints, 1);
  EXPECT_EQ(ann.state().game.state().setup.seed, 77);
}

TEST_F(Challenged, ATryAfterSeeingTheReplayCountsAsHelped) {
  send(host::OpenLink{link});
  lose();
  EXPECT_THAT(must(challenge_in_play(spill).own).text, says(HasSubstr("% flooded")));
  send(action::DealBoard{8});
  send(host::PlayChallenge{{must(spill.handle(host::GetChallenges{}).at(0).rival).id}});
  win();
  EXPECT_EQ(challenge_in_play(spill).outcome, ChallengeOutcome::Drawn);
  EXPECT_EQ(must(challenge_in_play(spill).own).assists,
            (Assists{.retries = 1, .was_coached = true}));
}

TEST_F(Challenged, OnesOwnLinkIsNoRivalButTheSameMovesFromAFriendAre) {
  EXPECT_FALSE(open_challenge(ann, link).rival);
  EXPECT_TRUE(ann.handle(host::GetChallenges{}).empty());
  send(host::OpenLink{link});
  win();
  EXPECT_EQ(open_challenge(ann, challenge_from(spill, "Ann", 5).query).outcome,
            ChallengeOutcome::Drawn);
}

TEST_F(Challenged, ForgedMovesAreRefusedAndAScoreAloneIsUnchecked) {
  Moves too_many = moves;
  too_many.push_back(moves.back() == 0 ? 1 : 0);
  const std::string before = testing::saved(spill);
  for (const Moves& wrong :
       {Moves{}, Moves(moves.begin(), moves.end() - 1), too_many, Moves(40, moves.front())}) {
    EXPECT_THAT(refusal(spill.handle(host::OpenLink{with_moves(wrong)})),
                HasSubstr("cannot be true"));
  }
  EXPECT_EQ(testing::saved(spill), before);

  const std::string boast = forged(link, [](ChallengeEntry& entry) {
    entry.moves.reset();
    entry.score.value = 1;
  });
  EXPECT_FALSE(must(open_challenge(spill, boast).rival).is_checked);
}

TEST_F(Challenged, ALinkThatIsCutOrChangedIsRefusedButAddedTextIsIgnored) {
  for (std::size_t length = 3; length < link.size(); ++length) {
    EXPECT_THAT(refusal(spill.handle(host::OpenLink{link.substr(0, length)})),
                HasSubstr("cut short"));
  }
  std::string changed = link;
  changed.replace(link.find("seed=3"), 6, "seed=4");
  EXPECT_THAT(refusal(spill.handle(host::OpenLink{changed})), HasSubstr("changed"));
  for (const char* added : {").", "%20Have%20fun", "&fbclid=x", "123"}) {
    EXPECT_EQ(must(open_challenge(spill, link + added).rival).name, "Ann");
  }
  EXPECT_EQ(spill.handle(host::GetChallenges{}).size(), 1);
}

TEST_F(Challenged, AGameInPlayIsSetAside) {
  deal_small(Difficulty::Easy, 9);
  send(action::Pick{must(state().par).moves.front()});
  EXPECT_TRUE(must(spill.handle(host::OpenLink{link})).set_aside);
}

TEST_F(Challenged, OnlyTodaysDailyBoardIsPlayedAsADailyBoard) {
  const GameSetup daily = [] {
    GameSetup setup = daily_setup(kChristmas);
    setup.limit = 30;
    return setup;
  }();
  const std::string sent = forged(link, [&](ChallengeEntry& entry) {
    entry = {{.puzzle = to_query(daily), .score = {.value = 25}}, false, "Ann", 1};
  });
  for (const Day today : {kChristmas + 1, kChristmas}) {
    spill.handle(host::SetDate{{today}});
    must(spill.handle(host::OpenLink{sent}));
    EXPECT_EQ(progress.mode, today == kChristmas ? Mode::Daily : Mode::Free);
  }
}

TEST_F(Challenged, ChallengesAreSavedAndMergeInAnyOrder) {
  const auto contents_of = [](const host::Host<ColorSpill>& game) {
    return must(host::SaveContents<ColorSpill>::load(must(parse_json(testing::saved(game))),
                                                     ColorSpill::kRecords[0]));
  };
  send(host::OpenLink{link});
  EXPECT_TRUE(contents_of(spill).has_progress());
  win_slowly();

  auto [one, other] = std::pair(contents_of(ann), contents_of(spill));
  host::merge_saves(one, contents_of(spill));
  host::merge_saves(other, contents_of(ann));
  host::merge_saves(other, one);
  EXPECT_EQ(one.challenges.entries.size(), 3);
  EXPECT_EQ(json_of(one.challenges.entries), json_of(other.challenges.entries));
  EXPECT_EQ(host::count_items(one).challenges, 1);

  const std::string damaged = testing::doctored(testing::saved(spill), "/challenges/0/name", "\n");
  EXPECT_THAT(refusal(testing::loaded<ColorSpill>(damaged)), HasSubstr("challenges is damaged"));
}

TEST_F(Challenged, TheLogForgetsItsOldestEntries) {
  for (int tag = 1; tag <= 210; ++tag) {
    must(spill.handle(host::OpenLink{forged(link, [tag](ChallengeEntry& entry) {
      entry.tag = tag;
      entry.name = std::to_string(tag);
    })}));
  }
  const std::vector<ChallengeView> kept = spill.handle(host::GetChallenges{});
  EXPECT_EQ(kept.size(), host::ChallengeLog::kMaxEntries);
  EXPECT_EQ(must(kept.front().rival).name, "210");
  EXPECT_EQ(must(kept.back().rival).name, "11");
}

/// Returns the link for a board that is flooded by playing the colours in turn, which is slow.
host::ChallengeLink link_of_slow_win(const GameSetup& setup, const char* nickname,
                                     Moves played = {}) {
  const Board board = setup.board();
  for (Flood flood(board, played); !flood.complete(); flood.play(played.back())) {
    played.push_back(static_cast<Color>((flood.color() + 1) % setup.options.shape.colors));
  }
  const ChallengeEntry entry{finished_board(setup, played, {.hints = 99, .undos = 99}), true,
                             nickname, host::kMaxChallengeTag};
  return host::write_challenge_link(entry, testing::kAddressLength, host::kBoardLinkLimit);
}

TEST(BoardChallengeLinks, AreUnder400CharactersUnlessACustomBoardIsTooLarge) {
  const auto expect_fits = [](const GameSetup& setup, const char* nickname, std::size_t limit) {
    const host::ChallengeLink sent = link_of_slow_win(setup, nickname);
    EXPECT_TRUE(sent.is_checked);
    EXPECT_LT(testing::kAddressLength + sent.query.size(), limit);
    host::Host<ColorSpill> receiver = testing::started<ColorSpill>();
    open_challenge(receiver, sent.query);
    EXPECT_EQ(receiver.state().game.state().setup, setup);
  };
  const GameSetup largest{.options = {.shape = {40, 40, 10}}, .seed = UINT32_MAX, .limit = 9999};
  expect_fits(largest, "Alexandra Taylor", 400);
  expect_fits(custom_setup(deal({15, 15, 6}, 1), 99), testing::kLongestNickname, 400);
  expect_fits(custom_setup(deal({20, 20, 6}, 1), 99), "Ann", 400);
  expect_fits(custom_setup(largest.board(), 999), testing::kLongestNickname, 1400);

  const host::ChallengeLink cut = link_of_slow_win(largest, "Ann", Moves(400, 1));
  EXPECT_FALSE(cut.is_checked);
  EXPECT_LT(testing::kAddressLength + cut.query.size(), 400);
}

TEST_F(Challenged, LinksThatWereSentKeepTheirScores) {
  EXPECT_EQ(testing::score_in_fixture(spill, "board").value, 20);
  EXPECT_EQ(testing::score_in_fixture(spill, "custom-board").value, 7);
}

TEST_F(Challenged, ARatedPuzzleIsSentAsACustomBoardWithItsHints) {
  const Board board = deal({5, 5, 4}, 1);
  const Moves best = find_par(board).moves;
  auto trainer = testing::started<puzzles::PuzzleTrainer>();
  must(trainer.handle(
      puzzles::Answer{{must(trainer.handle(host::GetView{}).question)},
                      {.board = board, .par = static_cast<int>(best.size()), .rating = 1000}}));
  EXPECT_FALSE(trainer.handle(puzzles::GetFinishedGame{}));
  must(trainer.handle(action::AskHint{}));
  for (const Color move : best) must(trainer.handle(action::Pick{move}));

  must(
      ann.handle(host::PrepareChallenge{.game = must(trainer.handle(puzzles::GetFinishedGame{}))}));
  const std::uint32_t id = must(ann.handle(host::GetView{}).opened_challenge);
  send(host::OpenLink{must(ann.handle(host::GetChallengeLink{id, "Ann"})).query});
  EXPECT_EQ(state().setup.board(), board);
  EXPECT_TRUE(must(challenge_in_play(spill).rival).is_best);
  EXPECT_EQ(must(challenge_in_play(spill).rival).assists.hints, 1);
}

}  // namespace
}  // namespace gridbox::spill
