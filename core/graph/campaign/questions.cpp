#include "graph/campaign/questions.hpp"

#include <array>
#include <chrono>

#include "graph/planner/generator.hpp"

namespace gridbox::graph {
namespace {

/// This takes a second or two in a browser, and proves all but one level of the campaign.
constexpr int kPlannerRounds = 100;

/// The difficulty of the daily level on each day of the week, starting with Monday.
constexpr std::array kDailyDifficulties{1, 2, 2, 2, 2, 3, 3};

CampaignAnswer run_job(const SolveLevel& job) {
  const std::optional<Level::StarCosts>& stars = job.level.stars;
  return planner::solve(job.level.puzzle,
                        {.rounds = kPlannerRounds,
                         .enough = job.stops_at_three_stars && stars ? stars->three : 0,
                         .reference = job.reference.value_or(Subgraph{})});
}

CampaignAnswer run_job(MakeDailyLevel job) {
  const std::chrono::weekday weekday(std::chrono::sys_days{std::chrono::days(job.day)});
  Level level = planner::generate_level(job.day, kDailyDifficulties[weekday.iso_encoding() - 1]);
  level.name = "Daily, " + date_of(job.day);
  return DailyLevel{.day = job.day, .level = std::move(level)};
}

}  // namespace

CampaignAnswer answer_to(const CampaignQuestion& question) {
  return std::visit([](const auto& job) { return run_job(job); }, question);
}

}  // namespace gridbox::graph
