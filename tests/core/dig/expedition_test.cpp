#include "dig/app/expedition_game.hpp"

#include <gmock/gmock.h>

#include <set>

#include "dig/expedition/tool_values.hpp"
#include "dig/simulation/simulator.hpp"
#include "hosted.hpp"
#include "sites.hpp"

namespace gridbox::dig::expedition {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;
using Game = host::Host<ExpeditionGame>;

constexpr Day kDate = 20'812;

auto act(Game& game, const ExpeditionGame::Action& action) { return game.handle(action); }

ExpeditionGame::Action advice_for(Game& game) {
  const Run& run = game.state().run;
  if (run.stage == RunStage::Tally) return MakeCamp{};
  const auto answer = must(game.handle(ComputeAnswer{run}));
  if (const auto* const hint = std::get_if<Hint>(&answer)) return hint->move;
  const auto& [purchase, shape, reason] = std::get<CampAdvice>(answer);
  if (shape) return ChooseSite{*shape};
  if (purchase) return TakeTool{*purchase};
  return TakeNoTool{};
}

void follow_advice(Game& game) { must(act(game, advice_for(game))); }

void follow_advice_until(Game& game, RunStage stage) {
  while (game.state().run.stage != stage && !game.state().run.is_over()) follow_advice(game);
}

/// Digs nothing but empty tiles.
void lose(Game& game) {
  const Site& site = game.state().run.site;
  for (const int tile : LayerBitboards(site.spec.size()).all() - site.layers[0].pebble) {
    if (!site.round.is_over()) must(act(game, Move{MoveKind::Dig, tile}));
  }
}

/// A run whose site has only a 2×2 pocket, worth 5 a tile.
Run run_with(int quota, int purse) {
  const SiteSpec spec{.pattern = {ShapeMethod::Pockets, 6, 1},
                      .worths = {5},
                      .digs = 7,
                      .quota = quota,
                      .most_spared = 6};
  Run run{.route = {}, .site = {spec, {{tiles_in("##.... ##...."), {}}}}, .purse = purse};
  for (const int tile : {0, 1, 6, 7}) must(run.play({MoveKind::Dig, tile}));
  return run;
}

TEST(ExpeditionRun, KeepsWhatIsLeftOverAndThePurseMakesUpAMiss) {
  const auto outcome = [](const expedition::Run& run) {
    return std::tuple(run.stage, run.purse, run.outfit.digs);
  };
  EXPECT_EQ(outcome(run_with(15, 2)), std::tuple(RunStage::Tally, 7, 3));
  EXPECT_EQ(outcome(run_with(22, 2)), std::tuple(RunStage::Tally, 0, 0));
  EXPECT_EQ(run_with(23, 2).stage, RunStage::Lost);
  EXPECT_EQ(outcome(run_with(30, 50)), std::tuple(RunStage::Tally, 40, 0));
  EXPECT_EQ(run_with(31, 50).stage, RunStage::Lost);

  expedition::Run run = run_with(15, 0);
  Analyst analyst;
  EXPECT_THAT(refusal(run.choose_site(SiteKind::Deep)), HasSubstr("at this point"));
  must(run.make_camp());
  must(run.take_no_tool(analyst));
  const SiteSpec promised = run.camp().deep;
  must(run.choose_site(SiteKind::Deep));
  EXPECT_EQ(run.site.spec, promised);
  EXPECT_EQ(run.site.round.digs_left(), promised.digs + 3);
}

TEST(ExpeditionRun, AToolHasToBeOnOfferPaidForAndFoundRoomFor) {
  expedition::Run run = run_with(20, 0);
  Analyst analyst;
  run.visits.emplace_back();
  run.outfit.belt = {Tool::Echo, Tool::Rod, Tool::Charm};
  must(run.make_camp());
  const auto [free, dear] = std::ranges::minmax(run.camp().offers, {}, &ToolOffer::price);
  EXPECT_EQ(free.price, 0);
  EXPECT_THAT(refusal(run.take_tool(Tool::Rod, Tool::Echo, analyst)), HasSubstr("not on offer"));
  EXPECT_THAT(refusal(run.take_tool(dear.tool, Tool::Echo, analyst)), HasSubstr("more pebble"));
  run.purse = dear.price + 1;
  EXPECT_THAT(refusal(run.take_tool(dear.tool, std::nullopt, analyst)),
              HasSubstr("cannot carry more"));
  must(run.take_tool(dear.tool, Tool::Rod, analyst));
  EXPECT_THAT(run.outfit.belt, ::testing::ElementsAre(Tool::Echo, dear.tool, Tool::Charm));
  EXPECT_EQ(run.purse, 1);
}

TEST(Routes, TheFirstRankBringsOneThingAtATime) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const Route route{seed, 1};
    EXPECT_EQ(route.spec(0, SiteKind::Wide).worths.size(), 1);
    for (int site_index = 0; site_index < 6; ++site_index) {
      const auto danger =
          site_index < 3 ? std::nullopt : std::optional(static_cast<HazardKind>(site_index - 3));
      EXPECT_EQ(route.spec(site_index, SiteKind::Wide).danger, danger);
      EXPECT_EQ(route.spec(site_index, SiteKind::Deep).danger, danger);
    }
    for (const ToolOffer& offer : route.offers(1, {})) EXPECT_EQ(offer.price, 0);
  }
}

TEST(Routes, MeetEveryMethodAndWideHasMoreAndSmallerFindsThanDeep) {
  std::set<ShapeMethod> methods;
  for (int site_index = 1; site_index < kSites; ++site_index) {
    const SiteSpec wide = Route{5, 3}.spec(site_index, SiteKind::Wide);
    const SiteSpec deep = Route{5, 3}.spec(site_index, SiteKind::Deep);
    methods.insert({wide.pattern.method, deep.pattern.method});
    EXPECT_GT(pebble_tiles_per_layer(wide.pattern), pebble_tiles_per_layer(deep.pattern));
    EXPECT_LT(wide.worths.back(), deep.worths.back());
  }
  EXPECT_EQ(methods.size(), kShapeMethodNames.words.size());
}

TEST(Routes, LeaveRoomToMiss) {
  for (std::uint32_t seed = 0; seed < 200; ++seed) {
    const SiteSpec spec = Route{seed, kTopRank}.spec(7, static_cast<SiteKind>(seed % 2));
    EXPECT_GT(spec.digs, digs_for_quota(spec, 0));
  }
}

TEST(Routes, DealSitesThatReasoningCanWinWhereChanceDoesNot) {
  Analyst analyst;
  int unfair_by_chance = 0;
  for (std::uint32_t seed = 0; seed < 24; ++seed) {
    Random random(seed);
    const Route route{seed, kTopRank};
    const auto shape = static_cast<SiteKind>(seed % 2);
    const Site site = route.deal(7, shape, {}, analyst);
    EXPECT_TRUE(analyst_meets_quota(site.round, analyst, seed)) << seed;
    const SiteSpec spec = route.spec(7, shape);
    unfair_by_chance +=
        analyst_meets_quota(round_at(spec, deal_layers(spec, random), {}), analyst, seed) ? 0 : 1;
  }
  EXPECT_GT(unfair_by_chance, 12);
}

/// Links and dailies name a run by its seed. So a change to the routes, or to the analyst that
/// picks their deals, has to keep this for the seeds that are out.
TEST(Routes, AreFrozen) {
  Analyst analyst;
  std::uint64_t hash = 0;
  for (int rank = 1; rank <= kTopRank; ++rank) {
    for (int site_index = 0; site_index < kSites; ++site_index) {
      const Route route{static_cast<std::uint32_t>(rank * 1000), rank};
      const ToolBelt belt{route.offers(site_index, {})[0].tool};
      const Site site =
          route.deal(site_index, static_cast<SiteKind>((site_index + rank) % 2), {belt}, analyst);
      for (const char letter : to_text(json_of(site))) hash = Random(hash + letter).next();
    }
  }
  EXPECT_EQ(hash, 15'611'334'570'879'316'515U);
  EXPECT_EQ(Route::of_day(kDate), (Route{0x3faa'fbb3, 2}));
}

TEST(ExpeditionGame, AWinOpensTheNextRankAndNoOther) {
  Game game = testing::started<ExpeditionGame>();
  EXPECT_THAT(refusal(act(game, StartRun{{7, 2}})), HasSubstr("win the one before"));
  must(game.handle(host::OpenLink{"seed=7&rank=3"}));
  follow_advice_until(game, RunStage::Won);
  EXPECT_EQ(std::pair(game.state().log.totals_of(3).won, game.state().highest_open_rank()),
            std::pair(std::int64_t{1}, 1));

  must(act(game, StartRun{{7, 1}}));
  follow_advice_until(game, RunStage::Won);
  EXPECT_EQ(game.state().run.visits.size(), kSites);
  EXPECT_THAT(game.state().best, ::testing::ElementsAre(game.state().run.purse));
  must(act(game, StartRun{{7, 2}}));
}

TEST(ExpeditionGame, TheDailyIsTheSameForEveryoneAndCountsOnce) {
  Game game = testing::started<ExpeditionGame>(1);
  Game other = testing::started<ExpeditionGame>(2);
  for (Game* const each : {&game, &other}) must(act(*each, action::OpenDaily{{kDate}}));
  EXPECT_EQ(game.state().run, other.state().run);

  must(act(game, action::RecordHintUse{}));
  lose(game);
  const DailyExpeditionView daily = game.handle(host::GetView{{kDate}}).daily;
  EXPECT_EQ(daily.streak.now, 1);
  EXPECT_EQ(must(daily.result).hints, 1);
  EXPECT_THAT(refusal(act(game, action::OpenDaily{{kDate}})), HasSubstr("tomorrow"));
  EXPECT_EQ(game.handle(host::GetView{{kDate + 1}}).daily.result, std::nullopt);
  must(act(game, action::OpenDaily{{kDate + 1}}));
  EXPECT_NE(game.state().run.route, other.state().run.route);
}

TEST(ExpeditionGame, NoRunUnderWayIsLostOrBegunAgain) {
  Game game = testing::started<ExpeditionGame>();
  follow_advice(game);
  const expedition::Run own = game.state().run;
  const std::string link = must(game.handle(host::GetLink{}));
  EXPECT_THAT(must(must(act(game, action::OpenDaily{{kDate}})).set_aside),
              testing::says(HasSubstr("rank 1, site 1")));
  follow_advice(game);
  const expedition::Run daily = game.state().run;

  must(act(game, action::OpenDaily{{kDate}}));
  EXPECT_EQ(game.state().run, daily);
  must(game.handle(host::OpenLink{link}));
  EXPECT_EQ(game.state().run, own);
  must(act(game, action::OpenDaily{{kDate}}));
  EXPECT_EQ(game.state().run, daily);
}

TEST(ExpeditionGame, ALinkStartsTheSameRunOrSaysWhatIsWrong) {
  const Game sender = testing::started<ExpeditionGame>(4'000'000'000);
  Game game = testing::started<ExpeditionGame>(2);
  must(game.handle(host::OpenLink{"SEED=4000000000&utm_source=x"}));
  EXPECT_EQ(game.state().run, sender.state().run);
  EXPECT_EQ(sender.handle(host::GetLink{}), "seed=4000000000&rank=1");
  EXPECT_THAT(refusal(game.handle(host::OpenLink{"seed=1&rank=7"})), HasSubstr("from 1 to 6"));
  EXPECT_THAT(refusal(game.handle(host::OpenLink{"rank=1"})), HasSubstr("seed"));
}

TEST(ExpeditionGame, PracticeChangesNothingThatIsKept) {
  Game game = testing::started<ExpeditionGame>();
  follow_advice(game);
  EXPECT_FALSE(act(game, action::StartPractice{0}));
  EXPECT_FALSE(game.handle(GetEarlierRound{0}));
  follow_advice_until(game, RunStage::Tally);
  const std::string before = testing::saved(game);
  must(act(game, action::StartPractice{2}));
  EXPECT_EQ(game.state().in_play(), game.state().run.site.round.rewound(2));
  Random random(1);
  while (!game.state().in_play().is_over()) {
    must(act(game, random_move(game.state().in_play(), random)));
  }
  EXPECT_THAT(refusal(act(game, MakeCamp{})), HasSubstr("practising"));
  EXPECT_EQ(testing::saved(game), before);
}

ExpeditionGame::Action any_action(Random& random) {
  const auto tool = [&random] { return static_cast<Tool>(random.below(kToolNames.words.size())); };
  const std::array<ExpeditionGame::Action, 6> actions{
      Move{kMoveKinds[random.below(kMoveKinds.size())], random.below(52) - 1},
      action::ToggleFlag{random.below(52) - 1},
      TakeTool{{tool(), tool()}},
      ChooseSite{SiteKind::Deep},
      MakeCamp{},
      action::RecordHintUse{}};
  return actions[random.below(actions.size())];
}

TEST(ExpeditionGame, ARefusalChangesNothingAndEveryStateSurvivesASave) {
  Game game = testing::started<ExpeditionGame>();
  Random random(3);
  std::set<RunStage> stages;
  for (int step = 0; step < 500 && !HasFailure(); ++step) {
    const ExpeditionState before = game.state();
    if (before.run.is_over()) {
      must(act(game, StartRun{{static_cast<std::uint32_t>(step), 1}}));
    } else if (random.below(3) > 0) {
      follow_advice(game);
    } else if (!act(game, any_action(random))) {
      EXPECT_EQ(game.state(), before);
    }
    stages.insert(game.state().run.stage);
    EXPECT_EQ(must(read_json<ExpeditionState>(json_of(game.state()))), game.state());
  }
  EXPECT_GE(stages.size(), 5);
}

TEST(ExpeditionSave, KeepsTheDailyStreakOfTheFirstVersion) {
  const Json old_daily{{"dealt", kDate}, {"finished", kDate}, {"streak", 3}, {"bestStreak", 5}};
  Game game = must(testing::loaded<ExpeditionGame>(testing::doctored(
      testing::fixture("saves/dig-expedition-v1.json"), "/data/daily", old_daily)));
  EXPECT_TRUE(game.handle(host::GetView{{kDate}}).daily.is_done);
  EXPECT_EQ(game.handle(host::GetView{{kDate}}).daily.streak, (Streak{3, 5}));
  must(act(game, action::OpenDaily{{kDate + 1}}));
  lose(game);
  EXPECT_EQ(game.handle(host::GetView{{kDate + 1}}).daily.streak, (Streak{4, 5}));
}

TEST(ToolValues, AreThoseInTheTuningPage) {
  const std::string page = testing::fixture("../../docs/tuning.md");
  for (const Tool tool : kToolNames.values()) {
    const auto tenths = [](double digs) { return std::to_string(digs).substr(0, 3); };
    const std::string row = std::string(kToolNames.of(tool)) + " | " +
                            tenths(value_of(tool).digs_saved_wide) + ", " +
                            tenths(value_of(tool).digs_saved_deep) + " |";
    EXPECT_TRUE(lower_case(page).contains(row)) << row;
  }
}

TEST(ExpeditionSave, NamesWhatIsDamaged) {
  const auto damage = [](const char* place, const Json& value) {
    return refusal(testing::loaded<ExpeditionGame>(
        testing::doctored(testing::fixture("saves/dig-expedition-v1.json"), place, value)));
  };
  EXPECT_EQ(damage("/data/runs", 5), "accepted");
  EXPECT_THAT(damage("/data/runs", -5), HasSubstr("runs"));
  EXPECT_THAT(damage("/data/run/site/plot/side", 8), HasSubstr("one that Expedition uses"));
  EXPECT_THAT(damage("/data/run/site/beds/0/pebble/0", 63), HasSubstr("lie within"));
  EXPECT_THAT(damage("/data/run/site/beds/0/pebble/0", 64), HasSubstr("no layer has"));
  EXPECT_THAT(damage("/data/run/site/moves/0", {{"act", "leave"}, {"tile", 0}}),
              HasSubstr("replayed"));
  EXPECT_THAT(damage("/data/run/stage", "won"), HasSubstr("go with the site"));
  EXPECT_THAT(damage("/data/run/route/rank", 7), HasSubstr("rank"));
  EXPECT_THAT(damage("/data/run/outfit/belt", Json::array({"rod", "rod"})), HasSubstr("each once"));
}

SimulationTotals simulated(Strategy strategy, std::uint32_t runs) {
  Simulator simulator(strategy);
  SimulationTotals totals;
  for (std::uint32_t seed = 0; seed < runs; ++seed) totals += must(simulator.play({seed, 1}));
  return totals;
}

TEST(SkillPays, TheBlindLoseAndCluesAloneWinSomeButFewerWithoutChoosing) {
  EXPECT_LE(simulated({PlayerKind::Blind}, 200).won, 2);
  const std::int64_t score = simulated({PlayerKind::Clues}, 300).won;
  EXPECT_GE(score, 30);
  EXPECT_LE(score, 105);
  for (const SiteKind shape : kSiteKindNames.values()) {
    EXPECT_LT(simulated({PlayerKind::Clues, shape}, 300).won, score);
  }
}

TEST(SkillPays, TheAnalystWinsWithEveryToolAndBringsHomeMostByChoosing) {
  const SimulationTotals totals = simulated({}, 100);
  EXPECT_GE(totals.won, 85);
  EXPECT_LE(std::ranges::max(totals.wins_with), totals.won * 6 / 10);
  EXPECT_GT(std::ranges::min(totals.wins_with), 0);
  for (const SiteKind shape : kSiteKindNames.values()) {
    EXPECT_LT(simulated({PlayerKind::Analyst, shape}, 100).brought_home, totals.brought_home);
  }
}

}  // namespace
}  // namespace gridbox::dig::expedition
