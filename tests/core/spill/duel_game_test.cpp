// Duel as its host runs it: turns, undo, hints, reviews, links between devices, and merging.

#include "spill/app/duel_game.hpp"

#include <gmock/gmock.h>

#include "challenging.hpp"
#include "spill/app/merge_rules.hpp"
#include "spill/duel/link.hpp"
#include "spill/duel/review.hpp"

namespace gridbox::spill::duel {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

/// One player's device, which answers the view's questions as the page does.
class DuelDevice {
public:
  DuelDevice() = default;
  explicit DuelDevice(Opponent opponent, Strength strength = Strength::Beginner) {
    send(StartMatch{{opponent, BoardSize::Small, strength}, 7});
  }

  void send(const auto& request) {
    must(host.handle(request));
    while (const auto question = host.handle(host::GetView{}).question) {
      must(host.handle(Answer{{*question}, compute_answer(*question)}));
    }
  }

  [[nodiscard]] MatchView match() const { return must(host.handle(host::GetView{}).match); }
  [[nodiscard]] const std::vector<Match>& matches() const { return host.state().matches; }

  /// Picks the colour that takes the most, or with `rank` 3 the one that takes the least.
  void pick(std::size_t rank = 0) {
    const auto gains = match().position.gains;
    Moves colors{0, 1, 2, 3, 4, 5};
    std::ranges::sort(colors, std::greater{},
                      [&](Color color) { return std::pair(gains[color], -color); });
    send(action::Pick{colors[rank]});
  }

  void finish(std::size_t rank = 0) {
    while (match().turn) pick(rank);
  }

  std::string pick_and_send(std::size_t rank = 0) {
    pick(rank);
    send(MarkSent{});
    return host.handle(GetMoveLink{nickname});
  }

  LinkOpened open(const std::string& link) {
    return std::get<LinkOpened>(must(host.handle(host::OpenLink{link})).events.at(0));
  }

  void merge(const DuelDevice& other) {
    host::SaveContents<DuelGame> ours{.state = host.state()};
    host::merge_saves(ours, {.state = other.host.state()});
    host = must(testing::loaded<DuelGame>(ours.save(DuelGame::kRecords[0])));
  }

  host::Host<DuelGame> host = testing::started<DuelGame>();
  std::string nickname;
};

TEST(DuelGame, TheComputerRepliesAndUndoTakesBothMovesBack) {
  DuelDevice device(Opponent::Computer);
  EXPECT_FALSE(device.match().can_take_back);
  device.pick();
  const Moves first = device.matches()[0].game.moves;
  ASSERT_EQ(first.size(), 2);
  EXPECT_THAT(refusal(device.host.handle(action::Pick{first[1]})), HasSubstr("neither player"));
  device.send(TakeBack{});
  EXPECT_EQ(device.match().move_count, 0);
  device.pick();
  EXPECT_EQ(device.matches()[0].game.moves, first);
  EXPECT_TRUE(device.match().is_helped);
}

TEST(DuelGame, ThePlayerCannotMoveForTheComputerAndALateAnswerIsIgnored) {
  DuelDevice device(Opponent::Computer);
  const Position start = device.matches()[0].game.start();
  must(device.host.handle(action::Pick{choose_move(start, Strength::Beginner, 0)}));
  EXPECT_THAT(refusal(device.host.handle(action::Pick{0})), HasSubstr("not your turn"));
  const DuelQuestion question = must(device.host.handle(host::GetView{}).question);
  must(device.host.handle(TakeBack{}));
  must(device.host.handle(Answer{{question}, compute_answer(question)}));
  EXPECT_EQ(device.match().move_count, 0);
}

TEST(DuelGame, FollowingTheHintsDrawsWithThePerfectOpponentButIsNoRecord) {
  DuelDevice device(Opponent::Computer, Strength::Perfect);
  while (device.match().turn) {
    device.send(action::AskHint{});
    device.send(action::Pick{must(device.match().hint)});
  }
  EXPECT_EQ(device.match().outcome, Outcome::Drew);
  EXPECT_FALSE(device.host.state().best.back());

  device.send(Rematch{8});
  EXPECT_EQ(device.match().move_count, 1) << "the computer opens the rematch";
  device.finish(3);
  EXPECT_EQ(device.host.state().best.back(), Outcome::Lost);
}

TEST(DuelGame, TwoOnOneDeviceGetNoHintsAndLeaveNoRecord) {
  DuelDevice device(Opponent::SameDevice);
  EXPECT_THAT(refusal(device.host.handle(action::AskHint{})), HasSubstr("only for games against"));
  device.finish();
  EXPECT_EQ(device.host.state().best, BestOutcomes{}.best);
  EXPECT_THAT(refusal(device.host.handle(TakeBack{})), HasSubstr("no move"));
}

TEST(DuelGame, TheReviewOpensAtTheMoveThatLostTheGame) {
  DuelDevice device(Opponent::Computer, Strength::Perfect);
  EXPECT_THAT(refusal(device.host.handle(action::OpenReview{})), HasSubstr("Finish"));
  device.finish(3);
  const int lead = device.match().near_area - device.match().far_area;
  device.send(action::OpenReview{});
  const DuelReviewView review = must(device.match().review);
  const int turning = must(review.turning_move);
  EXPECT_EQ(review.step, turning);
  EXPECT_EQ(review.moves[turning].by, Seat::Near);
  EXPECT_EQ(review.leads[turning], 0);
  EXPECT_EQ(review.leads[turning + 1], -review.moves[turning].cost);
  EXPECT_EQ(review.leads.back(), lead);
  EXPECT_EQ(review.exact_from, 0);
  for (const ReviewedMove& move : review.moves) {
    EXPECT_TRUE(move.by == Seat::Near || move.cost == 0);
  }
}

TEST(DuelReview, TheTurningMoveIsTheLastMistakeThatChangedTheWinner) {
  const auto turning = [](const std::vector<int>& leads, std::optional<Color> best = 1) {
    std::vector<Evaluation> evaluations;
    evaluations.reserve(leads.size());
    for (const int lead : leads) evaluations.push_back({.move = best, .lead = lead});
    return turning_move(Moves(leads.size() - 1, 0), evaluations);
  };
  EXPECT_EQ(turning({0, -2, 4, 2, 10}), 1);
  EXPECT_EQ(turning({0, 0, 2, 0, 0}), 2);
  EXPECT_EQ(turning({0, 0, 0}), std::nullopt);
  EXPECT_EQ(turning({0, -2, 4}, 0), std::nullopt) << "an estimate moved after its own best move";
}

TEST(DuelByLink, TwoDevicesPlayAWholeGameAndEachSitsAtTheBottomLeft) {
  DuelDevice ann(Opponent::ByLink);
  DuelDevice bo;
  ann.nickname = "<b>Ann</b>";
  for (DuelDevice *mover = &ann, *waiter = &bo; mover->match().turn; std::swap(mover, waiter)) {
    const LinkOpened opened = waiter->open(mover->pick_and_send());
    EXPECT_EQ(opened.unknown_own_moves, 0);
    EXPECT_FALSE(mover->match().can_pick || mover->match().can_take_back);
    const PositionView seen = waiter->match().position;
    EXPECT_EQ(seen.cells[seen.cells.size() - seen.width].owner, Seat::Near);
    EXPECT_EQ(seen.near.area, mover->match().far_area);
  }
  EXPECT_EQ(bo.matches().size(), 1);
  EXPECT_EQ(bo.matches()[0].game, ann.matches()[0].game);
  EXPECT_EQ(bo.match().friend_name, "<b>Ann</b>");
}

TEST(DuelByLink, AMoveCanBeUndoneUntilItIsSent) {
  DuelDevice ann(Opponent::ByLink);
  ann.pick();
  EXPECT_TRUE(ann.match().has_unsent_move);
  ann.send(TakeBack{});
  ann.pick_and_send();
  EXPECT_THAT(refusal(ann.host.handle(TakeBack{})), HasSubstr("no move"));
}

TEST(DuelByLink, AnOlderLinkOrOnesOwnChangesNothing) {
  DuelDevice ann(Opponent::ByLink);
  DuelDevice bo;
  ann.nickname = "Ann";
  const std::string first = ann.pick_and_send();
  const MatchList waiting = ann.host.state();
  EXPECT_FALSE(ann.open(first).is_older);
  EXPECT_EQ(ann.host.state(), waiting);

  bo.open(first);
  bo.pick();
  const MatchList unsent = bo.host.state();
  EXPECT_TRUE(bo.open(first).is_older);
  EXPECT_EQ(bo.host.state(), unsent);
}

TEST(DuelByLink, ALinkThatRewritesAMoveIsPointedOutAndCanBeKeptApart) {
  DuelDevice ann(Opponent::ByLink);
  DuelDevice bo;
  DuelDevice cheat;
  const std::string first = ann.pick_and_send();
  bo.open(first);
  cheat.open(first);
  ann.open(bo.pick_and_send());
  const Match honest = ann.matches()[0];

  const std::string changed = cheat.pick_and_send(3);
  EXPECT_EQ(ann.open(changed).changed_move, 2);
  EXPECT_THAT(ann.matches(), ::testing::ElementsAre(honest));

  ann.send(KeepChangedLink{changed});
  cheat.open(ann.pick_and_send());
  ann.send(OpenMatch{1});
  EXPECT_FALSE(ann.open(cheat.pick_and_send()).changed_move);
  ASSERT_EQ(ann.matches().size(), 2);
  EXPECT_EQ(ann.match().move_count, 4);
  EXPECT_EQ(ann.matches()[1], honest);
}

TEST(DuelByLink, MovesThatWereMadeForThePlayerElsewhereAreCounted) {
  DuelDevice ann(Opponent::ByLink);
  DuelDevice bo;
  DuelDevice elsewhere;
  bo.open(ann.pick_and_send());
  elsewhere.open(bo.pick_and_send());
  bo.open(elsewhere.pick_and_send());
  EXPECT_EQ(ann.open(bo.pick_and_send()).unknown_own_moves, 1);
  EXPECT_TRUE(ann.match().can_pick);
}

TEST(DuelByLink, ALinkThatIsCutOrAlteredIsRefusedButPunctuationAfterItIsNot) {
  DuelDevice ann(Opponent::SameDevice);
  for (int move = 0; move < 9; ++move) ann.pick();
  const std::string link = write_link(ann.matches()[0], "");
  const MoveList game = ann.matches()[0].game;
  EXPECT_EQ(must(read_link(link + ").")).game, game);
  EXPECT_EQ(must(read_link(link + "&utm_source=chat")).game, game);
  for (std::size_t at = 0; at < link.size(); ++at) {
    EXPECT_FALSE(read_link(link.substr(0, at))) << at;
    std::string altered = link;
    altered[at] = link[at] == '1' ? '2' : '1';
    EXPECT_FALSE(read_link(altered)) << altered;
  }
  EXPECT_THAT(refusal(read_link(link + std::string(2000, '&'))), HasSubstr("too long"));
}

TEST(DuelByLink, MovesAfterTheEndOfTheGameAreRefused) {
  const std::string link = "size=small&seed=1&id=1&turn=300&moves=" + std::string(100, 'A');
  EXPECT_THAT(refusal(read_link(link + "&check=1")), HasSubstr("cannot be played"));
}

TEST(DuelByLink, TheLongestGameFitsInALinkOf400Characters) {
  Match match{.id = kMatchIds - 1, .game = {.size = BoardSize::Large, .seed = UINT32_MAX}};
  // Both players stall for as long as they can, and then take as little as they can.
  for (Position position = match.game.start(); !position.is_over();) {
    const auto cost = [&position](Color color) {
      const std::size_t taken = position.cells_taken_by(color).size();
      if (!position.can_pick(color)) return std::size_t{1000};
      return taken == 0 && position.idle_moves() + 1 == kMaxIdleMoves ? 999 : taken;
    };
    match.game.moves.push_back(std::ranges::min(Moves{0, 1, 2, 3, 4, 5}, {}, cost));
    position.play(match.game.moves.back());
  }
  std::string nickname;
  for (std::size_t i = 0; i < kMaxNicknameLength; ++i) nickname += "🦊";
  const std::string link = write_link(match, nickname);
  EXPECT_EQ(must(read_link(link)).game, match.game);

  // No game is longer than this, because every fourth move takes a square.
  const int longest = kMaxIdleMoves * (match.game.start().board().size() - 2);
  const std::string address = "https://a-long-user-name.github.io/gridbox/#/spill/duel?";
  EXPECT_LT(address.size() + link.size() + ((longest - match.move_count() + 2) / 3), 400);
}

TEST(DuelList, ANewGameKeepsEveryUnfinishedOneAndTheLatestFinishedOnes) {
  DuelDevice device(Opponent::ByLink);
  device.pick_and_send();
  device.send(StartMatch{{Opponent::SameDevice, BoardSize::Small}, 1});
  device.finish();
  MatchList list = device.host.state();
  const Match waiting = list.matches[1];
  Match finished = list.matches[0];
  for (finished.id = 0; finished.id < MatchList::kMaxFinished + 5; ++finished.id) {
    list.add_match(finished);
  }
  list.add_match(new_match({}, Side::First, 1));
  list.add_match(new_match({}, Side::First, 2));
  EXPECT_EQ(list.matches.size(), MatchList::kMaxFinished + 2);
  EXPECT_EQ(list.matches.back(), waiting);
}

TEST(DuelMerge, TheLongerCopyOfAGameWinsAndCopiesThatDifferBothStay) {
  DuelDevice phone(Opponent::SameDevice);
  phone.pick();
  DuelDevice laptop = phone;
  DuelDevice tablet = phone;
  laptop.pick();
  tablet.pick(3);
  tablet.send(StartMatch{{Opponent::Computer, BoardSize::Small, Strength::Perfect}, 1});
  tablet.finish(3);

  DuelDevice reversed = tablet;
  for (const DuelDevice& other : {laptop, phone, tablet, laptop}) reversed.merge(other);
  phone.merge(laptop);
  EXPECT_EQ(phone.matches(), laptop.matches());
  phone.merge(tablet);
  EXPECT_EQ(phone.matches().size(), 3);
  EXPECT_THAT(phone.matches(), ::testing::UnorderedElementsAreArray(reversed.matches()));
  EXPECT_EQ(phone.host.state().best.back(), Outcome::Lost);
  EXPECT_TRUE(phone.host.aside().empty());
}

TEST(DuelSave, TheFixtureOpensAndASaveWithAnIllegalMoveDoesNot) {
  const std::string save = testing::fixture("saves/spill-duel-v1.json");
  const host::Host<DuelGame> host = must(testing::loaded<DuelGame>(save));
  EXPECT_EQ(testing::data_of(testing::saved(host)), testing::data_of(save));
  EXPECT_EQ(host.state().matches.size(), 3);
  const std::string damaged = testing::doctored(save, "/data/matches/0/game/moves", "00");
  EXPECT_THAT(refusal(testing::loaded<DuelGame>(damaged)), HasSubstr("must be legal"));
}

TEST(DuelAdvice, AColorThatHasLeftTheBoardCanBePickedAndEqualCornersAreExplained) {
  const Board board{.width = 3, .height = 2, .cells = {2, 2, 1, 0, 2, 3}};
  const auto advice = [](const WhatIsBest& asked) {
    return std::get<BoardAdvice>(compute_answer(asked));
  };
  const BoardAdvice mine = advice({.board = board});
  EXPECT_EQ(mine.best, 2);
  EXPECT_EQ(std::pair(mine.final_near_area, mine.final_far_area), std::pair(4, 2));
  EXPECT_TRUE(mine.is_exact);
  EXPECT_EQ(advice({.board = board, .to_move = Side::Second}).outcome, Outcome::Lost);
  EXPECT_EQ(advice({.board = board, .moves = {5}}).position.near.color, 5);

  const Board equal{.width = 3, .height = 1, .cells = {0, 1, 0}};
  EXPECT_THAT(std::get<NoAnswer>(compute_answer(WhatIsBest{.board = equal})).reason,
              testing::says(HasSubstr("same colour")));
}

TEST(DuelChallenge, AFriendPlaysTheSameComputerAndTheScoreIsReplayed) {
  DuelDevice ann(Opponent::Computer, Strength::Medium);
  ann.finish(3);
  const host::ChallengeLink link = testing::challenge_from(ann.host);
  EXPECT_TRUE(link.is_checked);

  DuelDevice bo;
  EXPECT_EQ(must(testing::open_challenge(bo.host, link.query).rival).score.value,
            ann.match().near_area);
  bo.finish(0);
  EXPECT_EQ(bo.matches().front().game.seed, ann.matches().front().game.seed);
  EXPECT_GT(bo.match().near_area, ann.match().near_area);
  EXPECT_EQ(testing::challenge_in_play(bo.host).outcome, host::ChallengeOutcome::Won);

  const auto cut_short = [](host::ChallengeEntry& entry) { entry.moves = "B"; };
  EXPECT_FALSE(DuelDevice().host.handle(host::OpenLink{testing::forged(link.query, cut_short)}));
}

}  // namespace
}  // namespace gridbox::spill::duel
