#include <gmock/gmock.h>

#include <set>

#include "dig/app/script_worker_service.hpp"

namespace gridbox::dig {
namespace {

struct PlaytestResult {
  bool seems_unwinnable = false;
  std::set<HookKind> hooks_run;
};

/// Plays a mode whose hooks do nothing.
PlaytestResult playtest_of(const std::string& parts) {
  ScriptWorkerService lab;
  PlaytestResult result;
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    NextScriptStep step =
        lab.handle(DealStack{{"{" + parts + "}"}, {{}, seed}, DealPurpose::Playtest});
    for (; step.call; step = lab.handle(HookResult{})) result.hooks_run.insert(step.call->hook);
    EXPECT_FALSE(step.error) << parts;
  }
  result.seems_unwinnable = lab.handle(SeemsUnwinnable{});
  return result;
}

TEST(Playtest, RunsEveryHook) {
  const PlaytestResult result = playtest_of(R"("clue": "[function]", "onStart": "[function]",
      "onDig": "[function]", "onDrop": "[function]", "onEnd": "[function]",
      "tiles": {"rare": {"count": 1, "onDig": "[function]"}})");
  EXPECT_THAT(result.hooks_run,
              ::testing::UnorderedElementsAre(HookKind::Clue, HookKind::Tile, HookKind::OnStart,
                                              HookKind::OnDig, HookKind::OnDrop, HookKind::OnEnd));
}

TEST(Playtest, TellsAGoalThatIsOutOfReachFromAHardOne) {
  EXPECT_TRUE(playtest_of(R"("goal": 101, "digs": 200)").seems_unwinnable);
  EXPECT_TRUE(playtest_of(R"("hide": "top-layer", "goal": 99)").seems_unwinnable);
  // One tile in 192 wins, and there are just enough digs to reach the bottom layer.
  EXPECT_FALSE(playtest_of(R"("hide": "motherlode", "goal": 100, "digs": 5)").seems_unwinnable);
  EXPECT_FALSE(playtest_of(R"("hide": "one-per-layer", "goal": 100, "digs": 5)").seems_unwinnable);
}

TEST(Playtest, PlaysOnlyLegalMovesWithEveryTool) {
  for (const std::string_view tool : kToolNames.words) {
    const std::string parts = R"("w": 3, "h": 3, "hp": [1, 2], "digs": 40, "dropCost": 30,
        "hazard": "caveIn", "goal": 1000000, "tools": ")" +
                              std::string(tool) + "\"";
    EXPECT_TRUE(playtest_of(parts).seems_unwinnable) << tool;
  }
}

}  // namespace
}  // namespace gridbox::dig
