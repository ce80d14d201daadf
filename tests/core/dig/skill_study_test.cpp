#include <gmock/gmock.h>

#include "dig/app/script_worker_service.hpp"
#include "support.hpp"

namespace gridbox::dig {
namespace {

using ::testing::HasSubstr;
using testing::must;

/// Returns the skill report of a mode that has no hooks.
SkillReport study_of(const std::string& parts, std::uint32_t rounds = 800) {
  ScriptWorkerService lab;
  for (std::uint32_t seed = 1; seed <= rounds; ++seed) {
    const NextScriptStep step =
        lab.handle(DealStack{{"{" + parts + "}"}, {{}, seed}, DealPurpose::Skill});
    EXPECT_FALSE(step.error);
  }
  return must(lab.handle(GetSkillReport{}));
}

TEST(SkillStudy, FindsSkillInVeinsWithClues) {
  const SkillReport report =
      study_of(R"("hide": "veins", "clue": "neighbours", "digs": 16, "goal": 20)");
  EXPECT_EQ(report.verdict, LuckOrSkillVerdict::Puzzle);
  EXPECT_GT(report.learner.wins, report.blind.wins + 0.4);
}

TEST(SkillStudy, FindsNoneInAUniformScatterWithoutThem) {
  for (const char* const stack :
       {R"("hide": "random-amount", "digs": 20)", R"("hide": "top-layer", "d": 1, "goal": 16)"}) {
    const SkillReport report = study_of(stack);
    EXPECT_EQ(report.verdict, LuckOrSkillVerdict::Lottery) << stack;
    EXPECT_NEAR(report.learner.wins, report.blind.wins, 2 * report.blind.margin);
  }
}

TEST(SkillStudy, NamesAPlanThatAlwaysWinsAndAGoalThatIsNeverMet) {
  EXPECT_THAT(study_of(R"("hide": "top-layer", "digs": 33)", 400).sure_plan,
              ::testing::Optional(testing::says(HasSubstr("anywhere on the top layer"))));
  EXPECT_THAT(study_of(R"("hide": "all-in-left-top-zero", "digs": 2)", 400).sure_plan,
              ::testing::Optional(testing::says(HasSubstr("the same tiles"))));
  EXPECT_EQ(study_of(R"("hide": "top-layer", "goal": 99)", 400).verdict,
            LuckOrSkillVerdict::Hopeless);
}

TEST(SkillStudy, PlaysOnlyLegalMovesWithEveryToolAndHazard) {
  for (const std::string_view tool : kToolNames.words) {
    const std::string parts = R"("w": 3, "h": 3, "hp": [1, 2], "digs": 40, "dropCost": 30,
        "hazard": "caveIn", "clue": "distance", "tools": ")" +
                              std::string(tool) + "\"";
    EXPECT_EQ(study_of(parts, 40).rounds, 40) << tool;
  }
}

}  // namespace
}  // namespace gridbox::dig
