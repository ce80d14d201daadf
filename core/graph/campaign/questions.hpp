#pragma once

// The campaign's slow jobs. The view lists one as a question, and the page answers it in a worker.

#include <optional>
#include <variant>

#include "common/date.hpp"
#include "graph/level/json.hpp"
#include "graph/planner/planner.hpp"

namespace gridbox::graph {
namespace planner {
BOOST_DESCRIBE_STRUCT(TemporaryFundingPath, (), (piece, pays_for, line))
BOOST_DESCRIBE_STRUCT(Plan, (), (network, scaffolding, cost))
BOOST_DESCRIBE_STRUCT(PlannerResult, (), (plan, lower_bound))
}  // namespace planner

/// Asks the planner for a level's cheapest network.
struct SolveLevel {
  Level level;
  /// Among equally cheap networks, the planner prefers the one that is most similar to this.
  std::optional<Subgraph> reference = std::nullopt;
  bool stops_at_three_stars = false;
};
BOOST_DESCRIBE_STRUCT(SolveLevel, (), (level, reference, stops_at_three_stars))

/// Asks the generator for the level of one day.
struct MakeDailyLevel {
  Day day = 0;
};
BOOST_DESCRIBE_STRUCT(MakeDailyLevel, (), (day))
inline void validate(const MakeDailyLevel& job, Validator& validator) {
  validator.range(0, kLastDay, job.day);
}

struct DailyLevel {
  Day day = 0;
  Level level;
};
BOOST_DESCRIBE_STRUCT(DailyLevel, (), (day, level))

using CampaignQuestion = std::variant<SolveLevel, MakeDailyLevel>;
using CampaignAnswer = std::variant<planner::PlannerResult, DailyLevel>;

/// Does a job. Its searches are limited by work and not by time, so every device gets the same
/// answer.
[[nodiscard]] CampaignAnswer answer_to(const CampaignQuestion& question);

}  // namespace gridbox::graph
