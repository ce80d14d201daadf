#include "dig/dig.hpp"

#include <gmock/gmock.h>

#include "hosted.hpp"

namespace gridbox::dig {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

constexpr Day kToday = 20'812;

Session first(std::string_view record, std::uint32_t seed) {
  return testing::started<Dig>(seed, record).state();
}

Result<std::vector<Event>> play(Session& session, const Dig::Action& action) {
  Dig::Turn turn;
  if (auto ok = Dig::apply(session, action, turn); !ok) return fail(ok.error());
  return turn.events;
}

Dig::Action random_action(Random& random, const Round& round, Day today) {
  const int tile = random.below(66) - 1;
  const int kind = random.below(100);
  if (kind < 74) return round.tap(tile);
  if (kind < 80) return action::Flag{tile};
  if (kind < 86) return Move{static_cast<Act>(random.below(3)), tile};
  if (kind < 94) return action::Next{static_cast<std::uint32_t>(random.next())};
  if (kind < 97) return action::Buy{static_cast<Upgrade>(random.below(3))};
  return kind < 98 ? Dig::Action(action::OpenDaily{{today}}) : action::LeaveDaily{};
}

void expect_sound(const Session& before, const Session& after) {
  const Round& round = after.round;
  EXPECT_EQ(round.won() + hoard_of(round.left().pebble.all()).pebble, round.terms().total);
  EXPECT_TRUE(round.digs_left() > 0 || (round.digs_left() == 0 && round.ending()));
  EXPECT_GE(after.records().pebble, before.records().pebble);
  if (const auto* normal = std::get_if<Normal>(&after.career)) {
    EXPECT_GE(normal->level, std::get<Normal>(before.career).level);
  }
}

class EachMode : public ::testing::TestWithParam<const char*> {};

TEST_P(EachMode, RandomPlayKeepsTheBooksAndSurvivesASave) {
  Random random(5);
  Session session = first(GetParam(), 1);
  for (int step = 0; step < 3000 && !HasFailure(); ++step) {
    const Session before = session;
    if (!play(session, random_action(random, session.round, kToday + (step / 500)))) {
      EXPECT_EQ(session, before);
    }
    expect_sound(before, session);
    if (step % 60 == 0) {
      EXPECT_EQ(must(Dig::load(Dig::save(session), GetParam())), session);
    }
  }
  EXPECT_GT(session.records().rounds, 15);
}

TEST_P(EachMode, TheViewHidesThePebbleUntilTheRoundIsOver) {
  Session session = first(GetParam(), 2);
  EXPECT_THAT(refusal(play(session, action::Next{})), HasSubstr("not over"));
  for (int tile = 0; !session.round.ending(); tile += session.round.is_burst({0, tile}) ? 1 : 0) {
    const Json layers = json_of(view_of(session, kToday))["round"]["layers"];
    EXPECT_TRUE(layers[1]["tiles"].is_null());
    for (const Json& seen : layers[0]["tiles"]) {
      EXPECT_EQ(seen["pebble"].is_null(), seen["digs"] > 0);
    }
    must(play(session, session.round.tap(tile)));
  }
  const Json view = json_of(view_of(session, kToday));
  Pebble shown = 0;
  for (const Json& layer : view["round"]["layers"]) {
    for (const Json& seen : layer["tiles"]) shown += seen["pebble"].get<Pebble>();
  }
  EXPECT_EQ(shown, session.round.terms().total);
}

TEST_P(EachMode, OpensTheFirstReleasedSave) {
  const std::string text = testing::fixture("saves/" + std::string(GetParam()) + "-v1.json");
  const host::Host<Dig> dig = must(testing::loaded<Dig>(text, GetParam()));
  EXPECT_GT(dig.state().records().rounds, 0);
  Json expected = must(parse_json(text));
  expected["version"] = 2;
  if (const auto* const prospector = std::get_if<Prospector>(&dig.state().career)) {
    EXPECT_TRUE(prospector->daily.is_done());
    expected["version"] = 3;
    expected["data"]["career"]["daily"].update(
        {{"days", json_of(prospector->daily.days)}, {"waiting", Json::array()}});
  }
  for (const char* const key : {"round", "otherRound"}) {
    if (Json& round = expected["data"][key]; !round.is_null()) {
      round.update({{"flags", Json::array()}, {"hints", 0}});
    }
  }
  EXPECT_EQ(must(parse_json(testing::saved(dig))), expected);
}

INSTANTIATE_TEST_SUITE_P(Dig, EachMode,
                         ::testing::Values("dig-normal", "dig-motherlode", "dig-prospector"));

TEST(DigSave, NamesWhatIsDamaged) {
  const auto damage = [](const char* place, const Json& value) {
    const std::string save = testing::saved(testing::started<Dig>());
    return refusal(testing::loaded<Dig>(testing::doctored(save, place, value)));
  };
  EXPECT_THAT(damage("/data/round/pebble/0", 99), HasSubstr("must add up"));
  EXPECT_THAT(damage("/data/round/hitPoints/3", 0), HasSubstr("hitPoints"));
  EXPECT_THAT(damage("/data/round/terms/depth", 4), HasSubstr("for each tile"));
  EXPECT_THAT(damage("/data/round/moves/0", {{"act", "drop"}, {"tile", 0}}), HasSubstr("replayed"));
  EXPECT_THAT(damage("/data/career/level", 31), HasSubstr("level"));
  EXPECT_THAT(damage("/record", "dig-motherlode"), HasSubstr("must be dig-normal"));
  EXPECT_THAT(damage("/version", 3), HasSubstr("later release"));
}

TEST(DigSave, RefusesAFlagThatPlayCouldNotHaveLeft) {
  host::Host<Dig> dig = testing::started<Dig>(1, "dig-motherlode");
  must(dig.handle(Tap{0}));
  const auto load = [&](int layer, int tile) {
    const Json flags = json_of(std::vector<Spot>{{layer, tile}});
    const std::string save = testing::doctored(testing::saved(dig), "/data/round/flags", flags);
    return testing::loaded<Dig>(save, "dig-motherlode");
  };
  EXPECT_TRUE(must(load(0, 1)).state().round.is_flagged({0, 1}));
  for (const Spot spot : {Spot{0, 0}, Spot{0, 64}, Spot{0, -1}, Spot{1, 1}, Spot{-1, 1}}) {
    EXPECT_THAT(refusal(load(spot.layer, spot.tile)), HasSubstr("flags"));
  }
}

TEST(DigFlags, AreFreeNotesThatGoWhenTheTileBursts) {
  Stack stack{Land({2, 1, 2}), Layers<int>({2, 1, 2}, 2)};
  stack.pebble[{1, 1}] = 9;
  Session session{Trial{}, Round({.size = {2, 1, 2}, .total = 9}, {Clue::Distance}, stack)};
  const Round& round = session.round;
  const Round untouched = round;
  EXPECT_EQ(must(play(session, action::Flag{0}))[0].kind, Event::Kind::Flag);
  EXPECT_TRUE(look_at(round, 0)[0].flagged);
  EXPECT_EQ(round.digs_left(), 10);
  EXPECT_TRUE(round.moves().empty());
  EXPECT_EQ(must(play(session, action::Flag{0}))[0].kind, Event::Kind::Unflag);
  EXPECT_EQ(round, untouched);

  must(play(session, action::Flag{0}));
  must(play(session, round.tap(0)));
  EXPECT_TRUE(round.is_flagged({0, 0}));
  must(play(session, round.tap(0)));
  EXPECT_TRUE(round.flags().empty());
  EXPECT_THAT(refusal(play(session, action::Flag{0})), HasSubstr("burst already"));
  EXPECT_THAT(refusal(play(session, action::Flag{2})), HasSubstr("no such tile"));

  must(play(session, round.tap(0)));
  must(play(session, action::Flag{0}));
  EXPECT_EQ(round.flags(), (std::vector<Spot>{{1, 0}}));
  for (int dig = 0; dig < 2; ++dig) must(play(session, round.tap(1)));
  EXPECT_THAT(refusal(play(session, action::Flag{0})), HasSubstr("over"));
}

TEST(DigFlags, AreOnlyForModesWithClues) {
  Session session = first("dig-normal", 1);
  EXPECT_THAT(refusal(play(session, action::Flag{0})), HasSubstr("clues"));
}

TEST(DigEvents, TellWhatATapDid) {
  Stack stack{Land({2, 1, 2}), Layers<int>({2, 1, 2}, 1)};
  stack.pebble[{1, 1}] = 9;
  stack.hit_points[{0, 0}] = 2;
  host::Host<Dig> dig;
  must(dig.handle(action::StartTrial{Round({.size = {2, 1, 2}, .total = 9}, {}, stack)}));
  std::string told;
  for (const int tile : {0, 0, 0, 1}) {
    for (const Event& event : must(dig.handle(Tap{tile})).events) {
      told +=
          words_of<Event::Kind>()[std::to_underlying(event.kind)] + std::to_string(event.pebble);
    }
  }
  EXPECT_EQ(told, "crack0burst0drop0burst9triumph0");
}

class Prospecting : public ::testing::Test {
protected:
  Prospector& career() { return std::get<Prospector>(session.career); }

  void finish_round() {
    for (int tile = 0; !session.round.ending();) {
      if (!play(session, Move{Act::Dig, tile})) ++tile;
    }
  }

  void dig_richest() {
    const auto amounts = session.round.dealt().pebble.layer(0);
    const auto richest = static_cast<int>(std::ranges::max_element(amounts) - amounts.begin());
    while (play(session, Move{Act::Dig, richest})) {
    }
  }

  void play_day(Day day) {
    must(play(session, action::OpenDaily{{day}}));
    finish_round();
  }

  Session session = first("dig-prospector", 3);
};

TEST_F(Prospecting, AnUpgradeCostsPebbleAndCountsFromTheNextUntouchedStack) {
  EXPECT_EQ(refusal(play(session, action::Buy{Upgrade::Digs})), "that takes 250 more pebble");
  career().purse = 750;
  const Stack stack = session.round.dealt();
  must(play(session, action::Buy{Upgrade::Digs}));
  EXPECT_EQ(session.round.digs_left(), 39);
  EXPECT_EQ(session.round.dealt(), stack);

  must(play(session, session.round.tap(0)));
  must(play(session, action::Buy{Upgrade::Digs}));
  EXPECT_EQ(career().purse, 0);
  EXPECT_EQ(session.round.digs_left(), 38);
  finish_round();
  EXPECT_EQ(career().purse, session.round.won());
  must(play(session, action::Next{1}));
  EXPECT_EQ(session.round.digs_left(), 42);
}

TEST_F(Prospecting, AnUpgradeLeavesTheFlagsStanding) {
  career().purse = 250;
  must(play(session, action::Flag{5}));
  must(play(session, action::Buy{Upgrade::Digs}));
  EXPECT_EQ(session.round.digs_left(), 39);
  EXPECT_TRUE(session.round.is_flagged({0, 5}));
}

TEST_F(Prospecting, TheAnalystIsAskedToPlayADailyStackOnce) {
  EXPECT_FALSE(view_of(session, kToday).question);
  must(play(session, action::OpenDaily{{kToday}}));
  const auto asked = std::get<PlayDay>(must(view_of(session, kToday).question));
  const auto answer = std::get<DayPlayed>(must(Dig().answer(session, Consult{asked})));
  finish_round();
  EXPECT_GT(answer.pebble, 2 * session.round.won());
  must(play(session, action::Answer{answer}));
  EXPECT_EQ(career().daily.in_play()->expert, answer.pebble);
  EXPECT_FALSE(view_of(session, kToday).question);
}

TEST_F(Prospecting, TheDailyStackIgnoresUpgradesAndLeavesTheOrdinaryRoundWaiting) {
  career().grades = {4, 2, 4};
  must(play(session, session.round.tap(0)));
  const Round ordinary = session.round;
  must(play(session, action::OpenDaily{{kToday}}));
  EXPECT_EQ(session.round, deal_daily(kToday));
  finish_round();
  must(play(session, action::Next{1}));
  EXPECT_EQ(session.round, ordinary);
}

TEST_F(Prospecting, ADayThatIsPlayedAgainCountsForNothing) {
  play_day(kToday);
  must(play(session, action::OpenDaily{{kToday, kToday - 1}}));
  const Prospector before = career();
  must(play(session, action::OpenDaily{{kToday}}));
  must(play(session, action::CountHint{}));
  dig_richest();
  finish_round();
  EXPECT_EQ(career().purse, before.purse);
  EXPECT_EQ(career().daily.days, before.daily.days);
  EXPECT_EQ(career().daily.records.rounds, 1);
  EXPECT_EQ(career().records.rounds, 0);
}

TEST_F(Prospecting, OpeningADayEndsAPractice) {
  finish_round();
  must(play(session, action::Retry{0}));
  must(play(session, action::OpenDaily{{kToday}}));
  EXPECT_EQ(session.in_play(), deal_daily(kToday));
}

TEST_F(Prospecting, AnUnfinishedDayWaitsAndWithNoRoomItPays) {
  must(play(session, action::OpenDaily{{kToday}}));
  dig_richest();
  const Round left = session.round;
  must(play(session, action::OpenDaily{{kToday, kToday - 1}}));
  must(play(session, action::OpenDaily{{kToday}}));
  EXPECT_EQ(session.round, left);

  for (Day back = 1; back <= 8; ++back) {
    EXPECT_EQ(career().purse, 0);
    must(play(session, action::OpenDaily{{kToday, kToday - back}}));
    must(play(session, Move{Act::Dig, 0}));
  }
  EXPECT_GT(left.won(), 0);
  EXPECT_EQ(career().purse, left.won());
  EXPECT_EQ(career().daily.find(kToday)->score, left.won());
}

}  // namespace
}  // namespace gridbox::dig
