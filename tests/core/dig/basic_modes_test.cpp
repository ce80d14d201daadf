#include "dig/app/basic_modes.hpp"

#include <gmock/gmock.h>

#include "hosted.hpp"
#include "sites.hpp"

namespace gridbox::dig {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

ModeState first(std::string_view record, std::uint32_t seed) {
  return testing::started<BasicModes>(seed, record).state();
}

Result<std::vector<Event>> play(ModeState& state, const BasicModes::Action& action) {
  BasicModes::ActionEffects effects;
  if (auto ok = BasicModes::apply(state, action, effects); !ok) return fail(ok.error());
  if (effects.starts) BasicModes::exchange(state, *effects.starts);
  return effects.events;
}

BasicModes::Action random_action(Random& random, const Round& round) {
  const int tile = random.below(66) - 1;
  const int kind = random.below(100);
  if (kind < 74) return tap_move(round, tile);
  if (kind < 80) return action::ToggleFlag{tile};
  if (kind < 86) return Move{static_cast<MoveKind>(random.below(3)), tile};
  if (kind < 94) return action::NextRound{static_cast<std::uint32_t>(random.next())};
  return action::BuyUpgrade{static_cast<Upgrade>(random.below(3))};
}

void expect_sound(const ModeState& before, const ModeState& after) {
  const Round& round = after.round;
  Pebble left = 0;
  for (int z = 0; z < round.size().depth; ++z) left += round.pebble_left_in(z).pebble;
  EXPECT_EQ(round.score() + left, round.terms().total);
  EXPECT_TRUE(round.digs_left() > 0 || (round.digs_left() == 0 && round.ending()));
  EXPECT_GE(after.log.played(), before.log.played());
  if (const auto* normal = std::get_if<Normal>(&after.career)) {
    EXPECT_GE(normal->level, std::get<Normal>(before.career).level);
  }
}

class EachMode : public ::testing::TestWithParam<const char*> {};

TEST_P(EachMode, RandomPlayKeepsTheBooksAndSurvivesASave) {
  Random random(5);
  ModeState state = first(GetParam(), 1);
  for (int step = 0; step < 3000 && !HasFailure(); ++step) {
    const ModeState before = state;
    if (!play(state, random_action(random, state.round))) {
      EXPECT_EQ(state, before);
    }
    expect_sound(before, state);
    if (step % 60 == 0) {
      EXPECT_EQ(must(BasicModes::load(BasicModes::save(state), GetParam())), state);
    }
  }
  EXPECT_GT(state.log.played(), 15);
}

TEST_P(EachMode, TheViewHidesThePebbleUntilTheRoundIsOver) {
  ModeState state = first(GetParam(), 2);
  EXPECT_THAT(refusal(play(state, action::NextRound{})), HasSubstr("Finish this round"));
  for (int tile = 0; !state.round.ending(); tile += state.round.is_hole({0, tile}) ? 1 : 0) {
    const Json layers = json_of(view_of(state))["round"]["layers"];
    EXPECT_TRUE(layers[1]["tiles"].is_null());
    EXPECT_EQ(layers[1]["left"].is_null(), state.round.rules().goal == GoalKind::Hunt);
    for (const Json& seen : layers[0]["tiles"]) {
      EXPECT_EQ(seen["pebble"].is_null(), seen["digs"] > 0);
    }
    must(play(state, tap_move(state.round, tile)));
  }
  const Json view = json_of(view_of(state));
  Pebble shown = 0;
  for (const Json& layer : view["round"]["layers"]) {
    for (const Json& seen : layer["tiles"]) shown += seen["pebble"].get<Pebble>();
  }
  EXPECT_EQ(shown, state.round.terms().total);
}

TEST_P(EachMode, OpensTheFirstReleasedSave) {
  const std::string text = testing::fixture("saves/" + std::string(GetParam()) + "-v1.json");
  const host::Host<BasicModes> dig = must(testing::loaded<BasicModes>(text, GetParam()));
  EXPECT_GT(dig.state().log.played(), 0);
  Json expected = must(parse_json(text));
  expected["version"] = 3;
  Json& career = expected["data"]["career"];
  const auto expect_totals = [&dig](Json& owner, int kind) {
    const GameTotals totals = dig.state().log.totals_of(kind);
    EXPECT_EQ(owner["records"], (Json{{"rounds", totals.played},
                                      {"pebble", totals.score},
                                      {"bestRound", totals.best.value_or(0)}}));
    owner.erase("records");
  };
  expect_totals(career, kOrdinaryRound);
  if (career.contains("finds")) EXPECT_EQ(career["finds"], dig.state().log.totals_of(0).won);
  career.erase("finds");
  expected["data"].update({{"log", json_of(dig.state().log)},
                           {"roundKey", dig.state().round_key},
                           {"source", nullptr}});
  if (const auto* const prospector = std::get_if<Prospector>(&dig.state().career)) {
    EXPECT_TRUE(prospector->daily.is_done_on(career["daily"]["dealt"]));
    career.erase("onDaily");
    expected["version"] = 4;
    Json& daily = career["daily"];
    expect_totals(daily, kDailyRound);
    EXPECT_EQ(daily_run_view(prospector->daily, daily["finished"]).streak.now, daily["streak"]);
    daily.erase("finished");
    daily.erase("streak");
    daily["dealt"] = nullptr;
    daily["days"] = json_of(prospector->daily.days);
  }
  expected["data"].erase("otherRound");
  expected["data"]["round"].update({{"flags", Json::array()}, {"hints", 0}});
  EXPECT_EQ(must(parse_json(testing::saved(dig))), expected);
}

INSTANTIATE_TEST_SUITE_P(Dig, EachMode,
                         ::testing::Values("dig-normal", "dig-motherlode", "dig-prospector"));

TEST(DigSave, NamesWhatIsDamaged) {
  const auto damage = [](const char* place, const Json& value) {
    const std::string save = testing::saved(testing::started<BasicModes>());
    return refusal(testing::loaded<BasicModes>(testing::doctored(save, place, value)));
  };
  EXPECT_THAT(damage("/data/round/pebble/0", 99), HasSubstr("must add up"));
  EXPECT_THAT(damage("/data/round/hitPoints/3", 0), HasSubstr("hitPoints"));
  EXPECT_THAT(damage("/data/round/terms/depth", 4), HasSubstr("for each tile"));
  EXPECT_THAT(damage("/data/round/moves/0", {{"act", "drop"}, {"tile", 0}}), HasSubstr("replayed"));
  EXPECT_THAT(damage("/data/career/level", 31), HasSubstr("level"));
  EXPECT_THAT(damage("/record", "dig-motherlode"), HasSubstr("must be dig-normal"));
  EXPECT_THAT(damage("/version", 4), HasSubstr("later release"));
}

TEST(DigSave, RefusesAFlagThatPlayCouldNotHaveLeft) {
  host::Host<BasicModes> dig = testing::started<BasicModes>(1, "dig-motherlode");
  must(dig.handle(Move{MoveKind::Dig, 0}));
  const auto load = [&](int layer, int tile) {
    const Json flags = json_of(std::vector<TileAddress>{{layer, tile}});
    const std::string save = testing::doctored(testing::saved(dig), "/data/round/flags", flags);
    return testing::loaded<BasicModes>(save, "dig-motherlode");
  };
  EXPECT_TRUE(must(load(0, 1)).state().round.state({0, 1}).is_flagged);
  for (const TileAddress address : {TileAddress{0, 0}, TileAddress{0, 64}, TileAddress{0, -1},
                                    TileAddress{1, 1}, TileAddress{-1, 1}}) {
    EXPECT_THAT(refusal(load(address.layer, address.tile)), HasSubstr("flags"));
  }
}

TEST(DigFlags, AreFreeAndKeepATileFromBeingDug) {
  Stack stack{PebbleMap({2, 1, 2}), TileArray<int>({2, 1, 2}, 2)};
  stack.pebble[{1, 1}] = 9;
  ModeState state{HideMethodTrial{},
                  Round({{.size = {2, 1, 2}, .total = 9}, ClueKind::Distance}, stack)};
  const Round& round = state.round;
  const Round untouched = round;
  EXPECT_EQ(must(play(state, action::ToggleFlag{0}))[0].kind, EventKind::Flag);
  EXPECT_TRUE(view_layer(round, 0)[0].flagged);
  EXPECT_EQ(round.digs_left(), 10);
  EXPECT_TRUE(round.moves().empty());
  EXPECT_EQ(must(play(state, action::ToggleFlag{0}))[0].kind, EventKind::Unflag);
  EXPECT_EQ(round, untouched);

  must(play(state, tap_move(round, 0)));
  must(play(state, action::ToggleFlag{0}));
  const Round flagged = round;
  EXPECT_THAT(refusal(play(state, tap_move(round, 0))), HasSubstr("Remove the flag"));
  EXPECT_EQ(round, flagged);
  Round reloaded = round.rewound(0);
  must(reloaded.restore(round.moves(), round.flags()));
  EXPECT_EQ(reloaded, flagged);
  must(play(state, action::ToggleFlag{0}));
  must(play(state, tap_move(round, 0)));
  EXPECT_TRUE(round.flags().empty());
  EXPECT_THAT(refusal(play(state, action::ToggleFlag{0})), HasSubstr("already dug"));
  EXPECT_THAT(refusal(play(state, action::ToggleFlag{2})), HasSubstr("not on the board"));

  must(play(state, tap_move(round, 0)));
  must(play(state, action::ToggleFlag{0}));
  EXPECT_EQ(round.flags(), (std::vector<TileAddress>{{1, 0}}));
  for (int dig = 0; dig < 2; ++dig) must(play(state, tap_move(round, 1)));
  EXPECT_THAT(refusal(play(state, action::ToggleFlag{0})), HasSubstr("over"));
}

TEST(DigFlags, AreOnlyForModesWithClues) {
  ModeState state = first("dig-normal", 1);
  EXPECT_THAT(refusal(play(state, action::ToggleFlag{0})), HasSubstr("no flags"));
}

TEST(DigEvents, TellWhatATapDid) {
  Stack stack{PebbleMap({2, 1, 2}), TileArray<int>({2, 1, 2}, 1)};
  stack.pebble[{1, 1}] = 9;
  stack.hit_points[{0, 0}] = 2;
  host::Host<BasicModes> dig;
  must(dig.handle(action::StartTrial{Round({{.size = {2, 1, 2}, .total = 9}}, stack)}));
  std::string told;
  for (const int tile : {0, 0, 0, 1}) {
    for (const Event& event : must(dig.handle(tap_move(dig.state().round, tile))).events) {
      told +=
          enum_names<EventKind>()[std::to_underlying(event.kind)] + std::to_string(event.pebble);
    }
  }
  EXPECT_EQ(told, "crack0burst0drop0burst9triumph0");
}

class Prospecting : public ::testing::Test {
protected:
  Prospector& career() { return std::get<Prospector>(state.career); }

  void finish_round() {
    for (int tile = 0; !state.round.ending();) {
      if (!play(state, Move{MoveKind::Dig, tile})) ++tile;
    }
  }

  ModeState state = first("dig-prospector", 3);
};

TEST_F(Prospecting, AnUpgradeCostsPebbleAndCountsFromTheNextUntouchedStack) {
  EXPECT_EQ(refusal(play(state, action::BuyUpgrade{Upgrade::Digs})),
            "You need 250 more pebbles to buy that.");
  career().purse = 750;
  const Stack stack = state.round.stack();
  must(play(state, action::BuyUpgrade{Upgrade::Digs}));
  EXPECT_EQ(state.round.digs_left(), 39);
  EXPECT_EQ(state.round.stack(), stack);

  must(play(state, tap_move(state.round, 0)));
  must(play(state, action::BuyUpgrade{Upgrade::Digs}));
  EXPECT_EQ(career().purse, 0);
  EXPECT_EQ(state.round.digs_left(), 38);
  finish_round();
  EXPECT_EQ(career().purse, state.round.score());
  must(play(state, action::NextRound{1}));
  EXPECT_EQ(state.round.digs_left(), 42);
}

TEST_F(Prospecting, AnUpgradeLeavesTheFlagsStanding) {
  career().purse = 250;
  must(play(state, action::ToggleFlag{5}));
  must(play(state, action::BuyUpgrade{Upgrade::Digs}));
  EXPECT_EQ(state.round.digs_left(), 39);
  EXPECT_TRUE(state.round.state({0, 5}).is_flagged);
}

TEST(OldDailyStack, AnUnfinishedOneGoesOnAsAnOrdinaryRound) {
  const std::string text = testing::fixture("saves/dig-prospector-v3.json");
  const Json old = testing::data_of(text);
  auto dig = must(testing::loaded<BasicModes>(text, "dig-prospector"));
  EXPECT_EQ(json_of(dig.state().round), old["round"]);
  ASSERT_EQ(dig.aside().size(), 1);
  EXPECT_EQ(json_of(dig.aside()[0].round), old["career"]["daily"]["waiting"][0]["round"]);

  const DailyResults results = BasicModes::daily_results(dig.state());
  Pebble won = 0;
  for (int round = 0; round < 2; ++round) {
    if (round > 0) must(dig.handle(host::Resume{}));
    for (int tile = 0; !dig.state().round.is_over();) {
      tile += dig.handle(Move{MoveKind::Dig, tile}) ? 0 : 1;
    }
    won += dig.state().round.score();
  }
  EXPECT_EQ(dig.state().log.totals_of(kOrdinaryRound).played, 2);
  EXPECT_EQ(std::get<Prospector>(dig.state().career).purse, won);
  EXPECT_EQ(BasicModes::daily_results(dig.state()), results);
  EXPECT_EQ(results.count_done(), 1);
}

TEST(OldDailyStack, TheRoundOnScreenStaysAndTheOtherIsSetAside) {
  const std::string text =
      testing::doctored(testing::fixture("saves/dig-prospector-v3.json"), "/data/otherRound/moves",
                        Json::array({json_of(Move{})}));
  const Json old = testing::data_of(text);
  for (const bool is_on_daily : {true, false}) {
    const auto dig = must(testing::loaded<BasicModes>(
        testing::doctored(text, "/data/career/onDaily", is_on_daily), "dig-prospector"));
    EXPECT_EQ(json_of(dig.state().round), old["round"]);
    ASSERT_EQ(dig.aside().size(), 2);
    EXPECT_EQ(json_of(dig.aside()[0].round), old["otherRound"]);
  }
}

}  // namespace
}  // namespace gridbox::dig
