#include "graph/campaign/questions.hpp"

#include "graph/campaign/daily_level.hpp"

namespace gridbox::graph {
namespace {

/// This takes a second or two in a browser, and proves all but one level of the campaign.
constexpr int kPlannerRounds = 100;

CampaignAnswer run_job(const SolveLevel& job) {
  const std::optional<Level::StarCosts>& stars = job.level.stars;
  return planner::solve(job.level.puzzle,
                        {.rounds = kPlannerRounds,
                         .enough = job.stops_at_three_stars && stars ? stars->three : 0,
                         .reference = job.reference.value_or(Subgraph{})});
}

CampaignAnswer run_job(MakeDailyLevel job) {
  return DailyLevel{.day = job.day, .level = daily_level(job.day)};
}

}  // namespace

CampaignAnswer answer_to(const CampaignQuestion& question) {
  return std::visit([](const auto& job) { return run_job(job); }, question);
}

}  // namespace gridbox::graph
