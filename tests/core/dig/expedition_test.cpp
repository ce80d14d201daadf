#include "dig/app/expedition_game.hpp"

#include <gmock/gmock.h>

#include <set>

#include "runs.hpp"
#include "sites.hpp"

namespace gridbox::dig::expedition {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

/// A run that had 7 points, and has cleared a pocket of 20 pebble with a multiplier of 5.
Run run_with(int quota) {
  const SiteSpec spec{.pattern = {ShapeMethod::Pockets, 6, 1},
                      .worths = {5},
                      .digs = 7,
                      .quota = quota,
                      .most_spared = 6};
  Run run{.route = {}, .site = {spec, {{tiles_in("##.... ##...."), {}}}}, .score = 7};
  for (const int tile : {0, 1, 6, 7}) must(run.play({MoveKind::Dig, tile}));
  return run;
}

TEST(ExpeditionRun, AddsUpItsSitesAndEndsAtAMissedQuota) {
  const auto outcome = [](const expedition::Run& run) {
    return std::tuple(run.stage, run.score, run.outfit.digs);
  };
  EXPECT_EQ(outcome(run_with(100)), std::tuple(RunStage::Tally, 107, 3));
  EXPECT_EQ(outcome(run_with(101)), std::tuple(RunStage::Lost, 107, 0));

  expedition::Run run = run_with(15);
  Analyst analyst;
  EXPECT_THAT(refusal(run.choose_site(SiteKind::Deep)), HasSubstr("at this point"));
  must(run.make_camp());
  must(run.take_no_tool(analyst));
  const SiteSpec promised = run.camp().sites[1];
  must(run.choose_site(SiteKind::Deep));
  EXPECT_EQ(run.site.spec, promised);
  EXPECT_EQ(run.site.round.digs_left(), promised.digs + 3);
}

TEST(ExpeditionRun, AToolIsFreeAndEitherGoesUpALevelOrTakesOverAnothers) {
  expedition::Run run = run_with(20);
  Analyst analyst;
  run.outfit.belt = {Tool::Echo, Tool::Rod, Tool::Charm, Tool::Rod};
  must(run.make_camp());
  const std::vector<Tool> offers = run.camp().offers;
  ASSERT_EQ(offers.size(), 3);
  const Tool fresh = offers.front();
  const Tool upgrade = offers.back();
  EXPECT_THAT(refusal(run.take_tool({Tool::Helmet}, analyst)), HasSubstr("not on offer"));
  EXPECT_THAT(refusal(run.take_tool({fresh}, analyst)), HasSubstr("cannot carry more"));

  expedition::Run upgraded = run;
  must(upgraded.take_tool({upgrade, Tool::Echo}, analyst));
  EXPECT_EQ(level_of(upgraded.outfit.belt, upgrade), level_of(run.outfit.belt, upgrade) + 1);
  EXPECT_EQ(kinds_on(upgraded.outfit.belt), kinds_on(run.outfit.belt));

  must(run.take_tool({fresh, Tool::Rod}, analyst));
  EXPECT_THAT(run.outfit.belt, ::testing::ElementsAre(Tool::Echo, fresh, Tool::Charm, fresh));
  EXPECT_EQ(std::pair(run.score, upgraded.score), std::pair(107, 107));
}

TEST(ExpeditionGame, TheCampPointsOutCombinations) {
  Game game = testing::started<ExpeditionGame>();
  int combinations = 0;
  for (std::uint32_t seed = 0; seed < 60 && combinations == 0; ++seed) {
    must(game.handle(host::OpenLink{"kit=blaster&seed=" + std::to_string(seed)}));
    follow_advice_until(game, RunStage::Tools);
    for (const ToolOfferView& offer : must(game.handle(host::GetView{}).camp).offers) {
      if (offer.tool != Tool::Auger) continue;
      EXPECT_THAT(offer.partners, ::testing::ElementsAre(Tool::Basket));
      ++combinations;
    }
  }
  EXPECT_EQ(combinations, 1);
}

TEST(ExpeditionGame, TreasuresUnlockToolsKitsAndVariants) {
  Game game = testing::started<ExpeditionGame>();
  const StartRun boss_rush{.seed = 8, .variant = RunVariant::BossRush};
  EXPECT_THAT(refusal(act(game, boss_rush)), HasSubstr("Find its treasure"));
  EXPECT_THAT(refusal(act(game, StartRun{.kit = Kit::Miner})), HasSubstr("Find its treasure"));
  EXPECT_THAT(game.state().run.route.locked, ::testing::Contains(Tool::Anchor));

  must(act(game, StartRun{8}));
  follow_advice_until(game, RunStage::Won);
  const expedition::Run won = game.state().run;
  EXPECT_THAT(won.new_treasures, ::testing::Contains(Treasure::Trophy));
  const auto boss = std::to_underlying(must(won.site.spec.boss));
  EXPECT_TRUE(game.state().museum.has(Treasure(std::to_underlying(Treasure::Shell) + boss)));
  EXPECT_FALSE(game.state().museum.has(Treasure::Statue));

  must(act(game, boss_rush));
  follow_advice_until(game, RunStage::Won);
  EXPECT_EQ(std::ranges::count(game.state().run.visits, std::optional<Boss>(), &SiteResult::boss),
            4);
  EXPECT_THAT(game.state().run.new_treasures,
              ::testing::Not(::testing::Contains(Treasure::Trophy)));
  EXPECT_THAT(game.state().best, ::testing::ElementsAre(won.score));
}

TEST(ExpeditionGame, AWinOpensTheNextRankAndNoOther) {
  Game game = testing::started<ExpeditionGame>();
  EXPECT_THAT(refusal(act(game, StartRun{8, 2})), HasSubstr("win the one before"));
  must(game.handle(host::OpenLink{"seed=7&rank=3"}));
  follow_advice_until(game, RunStage::Won);
  EXPECT_EQ(std::pair(game.state().log.totals_of(3).won, game.state().highest_open_rank()),
            std::pair(std::int64_t{1}, 1));

  must(act(game, StartRun{8, 1}));
  follow_advice_until(game, RunStage::Won);
  EXPECT_EQ(game.state().run.visits.size(), kSites);
  EXPECT_THAT(game.state().best, ::testing::ElementsAre(game.state().run.score));
  must(act(game, StartRun{8, 2}));
}

TEST(ExpeditionGame, NoRunUnderWayIsLostOrBegunAgain) {
  Game game = testing::started<ExpeditionGame>();
  follow_advice(game);
  const expedition::Run own = game.state().run;
  const std::string link = must(game.handle(host::GetLink{}));
  EXPECT_THAT(must(must(act(game, StartRun{9})).set_aside),
              testing::says(HasSubstr("rank 1, site 1")));
  for (int time = 0; time < 2; ++time) {
    must(game.handle(host::OpenLink{link}));
    EXPECT_EQ(game.state().run, own);
  }
}

TEST(ExpeditionGame, ALinkStartsTheSameRunOrSaysWhatIsWrong) {
  const Game sender = testing::started<ExpeditionGame>(4'000'000'000);
  Game game = testing::started<ExpeditionGame>(2);
  const std::string link = must(sender.handle(host::GetLink{}));
  EXPECT_THAT(link, ::testing::StartsWith("seed=4000000000&rank=1&locked="));
  must(game.handle(host::OpenLink{link + "&utm_source=x"}));
  EXPECT_EQ(game.state().run, sender.state().run);
  must(game.handle(host::OpenLink{"SEED=4"}));
  EXPECT_EQ(game.state().run.route, Route{4});
  EXPECT_THAT(refusal(game.handle(host::OpenLink{"seed=1&kit=all"})), HasSubstr("blaster"));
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
      must(act(game, StartRun{static_cast<std::uint32_t>(step)}));
    } else if (random.below(3) > 0) {
      // A hint may point at a flagged tile, which cannot be dug.
      const Round& round = before.run.site.round;
      for (const auto [layer, tile] : round.flags()) {
        if (layer == round.layer() && !round.is_over()) must(act(game, action::ToggleFlag{tile}));
      }
      follow_advice(game);
    } else if (!act(game, any_action(random))) {
      EXPECT_EQ(game.state(), before);
    }
    stages.insert(game.state().run.stage);
    EXPECT_EQ(must(read_json<ExpeditionState>(json_of(game.state()))), game.state());
  }
  EXPECT_GE(stages.size(), 5);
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
  EXPECT_THAT(damage("/data/run/outfit/belt", Json::array({"rod", "rod", "rod", "rod"})),
              HasSubstr("up to 3 times"));
}

}  // namespace
}  // namespace gridbox::dig::expedition
