#include "dig/session.hpp"

#include <gmock/gmock.h>

#include "dig/json/save.hpp"
#include "dig/json/view.hpp"
#include "support.hpp"

namespace gridbox::dig {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

constexpr Day kToday = 20'812;

Command random_command(Random& random, Day today) {
  const int tile = random.below(66) - 1;
  const int kind = random.below(100);
  if (kind < 80) return command::Tap{tile};
  if (kind < 86) return Move{static_cast<Act>(random.below(3)), tile};
  if (kind < 94) return command::Next{static_cast<std::uint32_t>(random.next())};
  if (kind < 97) return command::Buy{static_cast<Upgrade>(random.below(3))};
  return kind < 98 ? Command(command::OpenDaily{today}) : command::LeaveDaily{};
}

const Records& records_of(const Session& session) {
  return std::visit([](const auto& mode) -> const Records& { return mode.records; },
                    session.career);
}

void expect_sound(const Session& before, const Session& after) {
  const Round& round = after.round;
  EXPECT_EQ(round.won() + hoard_of(round.left().pebble.all()).pebble, round.terms().total);
  EXPECT_TRUE(round.digs_left() > 0 || (round.digs_left() == 0 && round.ending()));
  EXPECT_GE(records_of(after).pebble, records_of(before).pebble);
  if (const auto* normal = std::get_if<Normal>(&after.career)) {
    EXPECT_GE(normal->level, std::get<Normal>(before.career).level);
  }
}

class EachMode : public ::testing::TestWithParam<Mode> {};

TEST_P(EachMode, RandomPlayKeepsTheBooksAndSurvivesASave) {
  Random random(5);
  Session session = must(Session::first(GetParam(), 1));
  for (int step = 0; step < 3000 && !HasFailure(); ++step) {
    const Session before = session;
    if (!session.apply(random_command(random, kToday + (step / 500)))) {
      EXPECT_EQ(session, before);
    }
    expect_sound(before, session);
    if (step % 60 == 0) {
      EXPECT_EQ(must(load(GetParam(), save(session))), session);
    }
  }
  EXPECT_GT(records_of(session).rounds, 15);
}

TEST_P(EachMode, TheViewHidesThePebbleUntilTheRoundIsOver) {
  Session session = must(Session::first(GetParam(), 2));
  EXPECT_THAT(refusal(session.apply(command::Next{})), HasSubstr("not over"));
  for (int tile = 0; !session.round.ending(); tile += session.round.is_burst({0, tile}) ? 1 : 0) {
    const Json layers = json::view_of(session, kToday)["round"]["layers"];
    EXPECT_TRUE(layers[1]["tiles"].is_null());
    for (const Json& seen : layers[0]["tiles"]) {
      EXPECT_EQ(seen["pebble"].is_null(), seen["digs"] > 0);
    }
    must(session.apply(command::Tap{tile}));
  }
  const Json view = json::view_of(session, kToday);
  Pebble shown = 0;
  for (const Json& layer : view["round"]["layers"]) {
    for (const Json& seen : layer["tiles"]) shown += seen["pebble"].get<Pebble>();
  }
  EXPECT_EQ(shown, session.round.terms().total);
}

TEST_P(EachMode, OpensTheFirstReleasedSave) {
  const std::string text =
      testing::fixture("saves/" + std::string(record_of(GetParam()).name) + "-v1.json");
  const Session session = must(load(GetParam(), text));
  EXPECT_GT(records_of(session).rounds, 0);
  EXPECT_EQ(must(parse_json(save(session)))["data"], must(parse_json(text))["data"]);
}

INSTANTIATE_TEST_SUITE_P(Dig, EachMode,
                         ::testing::Values(Mode::Normal, Mode::Motherlode, Mode::Prospector));

TEST(DigSave, NamesWhatIsDamaged) {
  const auto damage = [](const char* place, const Json& value) {
    Json text = must(parse_json(save(must(Session::first(Mode::Normal, 1)))));
    text[Json::json_pointer(place)] = value;
    return refusal(load(Mode::Normal, text.dump()));
  };
  EXPECT_THAT(damage("/data/round/pebble/0", 99), HasSubstr("must add up"));
  EXPECT_THAT(damage("/data/round/hitPoints/3", 0), HasSubstr("hitPoints"));
  EXPECT_THAT(damage("/data/round/terms/depth", 4), HasSubstr("for each tile"));
  EXPECT_THAT(damage("/data/round/moves/0", {{"act", "drop"}, {"tile", 0}}), HasSubstr("replayed"));
  EXPECT_THAT(damage("/data/career/level", 31), HasSubstr("level"));
  EXPECT_THAT(damage("/record", "dig-motherlode"), HasSubstr("must be dig-normal"));
  EXPECT_THAT(damage("/version", 2), HasSubstr("later release"));
}

class Prospecting : public ::testing::Test {
protected:
  Prospector& career() { return std::get<Prospector>(session.career); }

  void finish_round() {
    for (int tile = 0; !session.round.ending();) {
      if (!session.apply(Move{Act::Dig, tile})) ++tile;
    }
  }

  void play_day(Day day) {
    must(session.apply(command::OpenDaily{day}));
    finish_round();
  }

  Session session = must(Session::first(Mode::Prospector, 3));
};

TEST_F(Prospecting, AnUpgradeCostsPebbleAndCountsFromTheNextUntouchedStack) {
  EXPECT_EQ(refusal(session.apply(command::Buy{Upgrade::Digs})), "that takes 250 more pebble");
  career().purse = 750;
  const Stack stack = session.round.dealt();
  must(session.apply(command::Buy{Upgrade::Digs}));
  EXPECT_EQ(session.round.digs_left(), 39);
  EXPECT_EQ(session.round.dealt(), stack);

  must(session.apply(command::Tap{0}));
  must(session.apply(command::Buy{Upgrade::Digs}));
  EXPECT_EQ(career().purse, 0);
  EXPECT_EQ(session.round.digs_left(), 38);
  finish_round();
  EXPECT_EQ(career().purse, session.round.won());
  must(session.apply(command::Next{1}));
  EXPECT_EQ(session.round.digs_left(), 42);
}

TEST_F(Prospecting, TheDailyStackIgnoresUpgradesAndLeavesTheOrdinaryRoundWaiting) {
  career().grades = {4, 2, 4};
  must(session.apply(command::Tap{0}));
  const Round ordinary = session.round;
  must(session.apply(command::OpenDaily{kToday}));
  EXPECT_EQ(session.round, deal_daily(kToday));
  finish_round();
  must(session.apply(command::Next{1}));
  EXPECT_EQ(session.round, ordinary);
}

TEST_F(Prospecting, ADayGetsOneTryAndOnlyDaysInARowMakeAStreak) {
  for (const Day day : {kToday, kToday, kToday + 1, kToday}) play_day(day);
  EXPECT_EQ(career().daily.records.rounds, 2);
  EXPECT_EQ(career().daily.streak_on(kToday + 2), 2);
  EXPECT_EQ(career().daily.streak_on(kToday + 3), 0);
  play_day(kToday + 3);
  EXPECT_EQ(career().daily.streak, (Streak{1, 2}));
  EXPECT_EQ(career().records.rounds, 0);
}

TEST_F(Prospecting, ADayThatWasLeftUnfinishedStillPays) {
  must(session.apply(command::OpenDaily{kToday}));
  const auto amounts = session.round.dealt().pebble.layer(0);
  const auto richest = static_cast<int>(std::ranges::max_element(amounts) - amounts.begin());
  const Pebble pile = amounts[richest];
  while (session.apply(Move{Act::Dig, richest})) {
  }
  must(session.apply(command::OpenDaily{kToday + 1}));
  EXPECT_EQ(career().purse, pile);
  EXPECT_EQ(session.round, deal_daily(kToday + 1));
}

}  // namespace
}  // namespace gridbox::dig
