#include <gmock/gmock.h>

#include "challenging.hpp"
#include "common/packed_numbers.hpp"
#include "graph/campaign/daily_level.hpp"
#include "graph/worlds.hpp"

namespace gridbox::graph {
namespace {

using testing::challenge_from;
using testing::challenge_in_play;
using testing::open_challenge;
using CampaignHost = host::Host<CampaignMode>;

constexpr auto kLaneLevel = "pieces: relay\nstars: 2 4\nbeacon A: 1\nmap:\n@____________A\n";

CampaignHost new_player() { return testing::started<CampaignMode>(1, "graph-campaign"); }

void build_to_win(CampaignHost& player, const std::string& script) {
  for (const auto& [line, step] : must(read_script(script)).steps) {
    if (const auto* const action = std::get_if<Action>(&step)) {
      std::visit([&](const auto& chosen) { must(player.handle(chosen)); }, *action);
    } else {
      must(player.handle(PassTime{std::get<Script::Tick>(step).count}));
    }
  }
  ASSERT_TRUE(player.state().attempt.is_won);
}

std::string packed(std::initializer_list<int> numbers) {
  std::string text;
  for (const int number : numbers) write_number(text, number);
  return text;
}

TEST(LevelChallenge, EveryBuiltInLevelHasAShortLinkThatIsChecked) {
  CampaignHost ann = new_player();
  for (int number = 0; const CampaignLevel& level : campaign_levels()) {
    SCOPED_TRACE(level.id);
    must(ann.handle(action::OpenLevel{std::string(level.id)}));
    build_to_win(ann, stored_solution(++number));
    const host::ChallengeLink link = challenge_from(ann, testing::kLongestNickname, number);
    EXPECT_TRUE(link.is_checked);
    EXPECT_LT(testing::kAddressLength + link.query.size(), 400);

    CampaignHost bob = new_player();
    const auto rival = must(open_challenge(bob, link.query).rival);
    EXPECT_EQ(bob.state().current, level.id);
    EXPECT_EQ(rival.score.value, ann.state().attempt.world().cost());
    EXPECT_EQ(rival.is_best, rival.score.value == level.best_cost());
  }
}

TEST(LevelChallenge, TheFriendsNetworkIsShownOnlyAfterAWin) {
  CampaignHost ann = new_player();
  must(ann.handle(action::PlayLevelFile{true, kLaneLevel}));
  EXPECT_FALSE(ann.handle(host::PrepareChallenge{}));
  build_to_win(ann,
               "place relay 4 0\nplace relay 9 0\nconnect 0 0 4 0\nconnect 4 0 9 0\n"
               "connect 9 0 13 0\ntick 30");

  CampaignHost bob = new_player();
  const auto rival = must(open_challenge(bob, challenge_from(ann).query).rival);
  EXPECT_EQ(rival.score.value, 4);
  EXPECT_EQ(bob.state().attempt.world().cost(), 0);
  EXPECT_EQ(bob.handle(host::GetView{}).level.star_costs, std::nullopt);
  EXPECT_FALSE(bob.handle(host::GetChallengeFrame{{rival.id}, 0}));

  build_to_win(bob, "place relay 7 0\nconnect 0 0 7 0\nconnect 7 0 13 0\ntick 30");
  EXPECT_EQ(challenge_in_play(bob).outcome, host::ChallengeOutcome::Won);
  for (const std::uint16_t step : {0, 2, 3}) {
    const auto frame = must(bob.handle(host::GetChallengeFrame{{rival.id}, step}));
    EXPECT_EQ(frame.structs.size(), 4);
    EXPECT_EQ(frame.connections.size(), step);
    EXPECT_EQ(std::ranges::any_of(frame.structs, &PicturedStruct::is_dark), step < 3);
  }
}

TEST(LevelChallenge, ADailyLevelIsTheFriendsOwnDailyLevel) {
  constexpr Day kDay = kFirstListedDay + 5;
  const auto deliver = [](CampaignHost& player) {
    must(player.handle(action::Answer<CampaignAnswer>{answer_to(MakeDailyLevel{kDay})}));
  };
  CampaignHost ann = new_player();
  must(ann.handle(action::OpenDaily{{.today = kDay}}));
  deliver(ann);
  build_to_win(ann, must(planner::solve(daily_level(kDay).puzzle, {.rounds = 5}).plan).script);
  const host::ChallengeLink link = challenge_from(ann, testing::kLongestNickname);
  EXPECT_TRUE(link.is_checked);
  EXPECT_LT(testing::kAddressLength + link.query.size(), 400);

  CampaignHost bob = new_player();
  EXPECT_FALSE(bob.handle(host::OpenLink{link.query})) << "that day has not come yet";
  bob.handle(host::SetDate{kDay});
  open_challenge(bob, link.query);
  deliver(bob);
  EXPECT_EQ(bob.state().current, kDailyLevel);
  EXPECT_EQ(must(challenge_in_play(bob).rival).score.value, ann.state().attempt.world().cost());
  EXPECT_EQ(bob.handle(host::GetView{}).level.star_costs, std::nullopt);
}

TEST(LevelChallenge, ANetworkThatBreaksARuleOrDoesNotWinIsRefused) {
  constexpr int kFarm = 1;
  constexpr int kRelay = 2;
  constexpr int kLens = 8;
  const std::string lane = level_query(must(read_level(kLaneLevel)));
  const auto with_one = [&lane](int kind, int x) {
    return LevelChallenges::replay(lane, packed({1, kind, x, 0, 2, 0, 2, 2, 1}));
  };
  EXPECT_EQ(must(with_one(kRelay, 7)).score.value, 2);
  EXPECT_FALSE(with_one(kRelay, 3)) << "it is out of reach";
  EXPECT_FALSE(with_one(kRelay, 40)) << "it is off the map";
  EXPECT_FALSE(with_one(-kRelay, 7)) << "it is not built";
  EXPECT_FALSE(with_one(kLens, 7)) << "it is not on offer";
  EXPECT_FALSE(LevelChallenges::replay(lane, packed({0, 0})));
  EXPECT_FALSE(LevelChallenges::replay(lane, packed({0, 1, 0, 5})));
  EXPECT_FALSE(LevelChallenges::replay(lane, ""));

  const auto with_island_at = [](int x) {
    const std::string file =
        "pieces: farm\nsoil: 100%\nbeacon A: 0.5\nmap:\n@" + std::string(x - 1, '~') + "..A\n";
    return LevelChallenges::replay(level_query(must(read_level(file))),
                                   packed({1, kFarm, x, 0, 1, 2, 1}));
  };
  EXPECT_TRUE(with_island_at(10));
  EXPECT_FALSE(with_island_at(11)) << "nothing could have paid for the farm";
}

TEST(LevelChallenge, ALevelThatIsUnknownOrWrittenOddlyIsRefused) {
  const std::string moves = packed({0, 1, 0, 1});
  EXPECT_TRUE(LevelChallenges::replay("id=first-light", moves));
  for (const char* puzzle : {"id=moon", "day=3", "day=x"}) {
    EXPECT_EQ(refusal(LevelChallenges::replay(puzzle, moves)),
              "This version of Gridbox does not have that level.");
  }
  EXPECT_FALSE(LevelChallenges::replay("id=first-light&x=1", moves));
}

}  // namespace
}  // namespace gridbox::graph
