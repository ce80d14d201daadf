#include <gmock/gmock.h>

#include "spill/balance/par.hpp"
#include "spill/game/link.hpp"
#include "spill/game/session.hpp"
#include "spill/json/save.hpp"
#include "support.hpp"

namespace gridbox::spill {
namespace {

constexpr Day kChristmas = 20'812;

class Playing : public ::testing::Test {
protected:
  void send(const Command& command) {
    testing::must(session.apply(command));
    while (const std::optional<Board> board = session.question()) {
      testing::must(session.apply(command::Answer{*board, find_par(*board)}));
    }
  }

  [[nodiscard]] const Game::State& state() const { return session.played().state(); }

  void win() {
    for (const Color move : solve(session.played().shown().snapshot()).moves) {
      send(command::Pick{move});
    }
  }

  void lose() {
    while (session.played().status() == Status::Playing) {
      send(command::Pick{static_cast<Color>(session.played().shown().color() == 0 ? 1 : 0)});
    }
  }

  void deal_small(Level level, std::uint32_t seed) {
    send(command::Apply{.options = {{6, 6, 4}, level}, .seed = seed});
  }

  Session session = Session::first(1);
};

TEST_F(Playing, TheDailyBoardNeverChanges) {
  send(command::OpenDaily{kChristmas});
  EXPECT_EQ(to_query(state().challenge),
            "size=15x15&colors=6&seed=1068170163&limit=27&level=normal&start=top-left");
}

TEST_F(Playing, OnlyDaysWonInARowMakeAStreak) {
  for (const Day day : {kChristmas, kChristmas + 1}) {
    send(command::OpenDaily{day});
    win();
    send(command::Retry{});
    win();
  }
  EXPECT_EQ(session.daily.streak, (Streak{2, 2}));

  send(command::OpenDaily{kChristmas + 2});
  lose();
  EXPECT_FALSE(session.daily.is_done(kChristmas + 2));
  send(command::OpenDaily{kChristmas + 3});
  win();
  EXPECT_EQ(session.daily.streak, (Streak{1, 2}));
}

TEST_F(Playing, EachModeKeepsItsGame) {
  const std::vector<Command> openings{command::OpenFreePlay{}, command::OpenDaily{kChristmas},
                                      command::OpenLadder{}};
  std::vector<Game::State> left;
  for (const Command& open : openings) {
    send(open);
    send(command::Pick{state().par.value_or(Solution{}).moves.at(0)});
    left.push_back(state());
  }
  session = testing::must(load(save(session)));
  for (std::size_t mode = 0; mode < openings.size(); ++mode) {
    send(openings[mode]);
    EXPECT_EQ(state(), left[mode]);
  }
}

TEST_F(Playing, RecordsCountEachBoardOnceAsItFirstEnded) {
  deal_small(Level::Hard, 1);
  win();
  deal_small(Level::Hard, 2);
  send(command::AskHint{});
  win();
  deal_small(Level::Hard, 3);
  lose();
  send(command::Retry{});
  win();
  deal_small(Level::Easy, 4);
  win();
  send(command::OpenLink{"size=2x2&colors=3&cells=0121&level=zen&start=top-left"});
  win();

  ASSERT_EQ(session.records.tallies.size(), 2);
  EXPECT_EQ(session.records.tallies[0].level, Level::Easy);
  EXPECT_EQ(session.records.tallies[1], (Tally{6, 6, 4, Level::Hard, 3, 2, 1, 0, {0, 2}}));
}

TEST_F(Playing, TheLadderLetsTwoRungsBeSkipped) {
  EXPECT_EQ(testing::refusal(session.apply(command::OpenLadder{3})), "that rung is not open yet");
  send(command::OpenLadder{2});
  EXPECT_EQ(session.played().moves_left(), state().par.value_or(Solution{}).length());
  win();
  send(command::OpenLadder{});
  EXPECT_EQ(session.rung, 3);
  EXPECT_FALSE(session.climb.is_open(4));
}

TEST_F(Playing, OnlyARungSolvedWithoutAdviceIsUnaided) {
  send(command::OpenLadder{0});
  lose();
  send(command::Retry{});
  win();
  send(command::ShowReview{0});

  send(command::OpenLadder{1});
  send(command::AskHint{});
  lose();
  send(command::Retry{});
  win();

  send(command::OpenLadder{2});
  lose();
  send(command::ShowReview{0});
  send(command::Retry{});
  win();
  EXPECT_THAT(std::span(session.climb.medals).first(4),
              ::testing::ElementsAre(Medal::Unaided, Medal::Solved, Medal::Solved, Medal::None));
}

TEST_F(Playing, ARetryFromTheReviewKeepsTheMovesBeforeIt) {
  deal_small(Level::Easy, 1);
  EXPECT_FALSE(session.apply(command::ShowReview{0}));
  lose();
  const Moves kept(state().moves.begin(), state().moves.begin() + 2);
  send(command::ShowReview{2});
  EXPECT_EQ(state().help, Help{});
  send(command::Retry{2});
  EXPECT_EQ(state().moves, kept);
  EXPECT_EQ(state().help, (Help{.retries = 1, .coached = true}));
  EXPECT_FALSE(session.played().review());
}

TEST_F(Playing, Version2OpensWhole) {
  const std::string text = testing::fixture("saves/spill-v2.json");
  session = testing::must(load(text));
  EXPECT_EQ(testing::must(parse_json(save(session))), testing::must(parse_json(text)));
  EXPECT_EQ(session.mode, Mode::Ladder);
  EXPECT_TRUE(session.game.state().challenge.is_own_board());
  EXPECT_EQ(session.daily.streak_on(kChristmas), 1);
  EXPECT_EQ(session.climb.medals.front(), Medal::Unaided);
  EXPECT_TRUE(session.played().review());
}

}  // namespace
}  // namespace gridbox::spill
