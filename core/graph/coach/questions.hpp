#pragma once

// The work that is too slow for the page, and is done in a worker.

#include <optional>
#include <variant>

#include "common/streak.hpp"
#include "graph/frontier/debrief.hpp"
#include "graph/plan/planner.hpp"

namespace gridbox::graph {

namespace question {

/// What is the level's cheapest network?
struct Best {
  Level level;
  std::optional<Patch> model = std::nullopt;  ///< Of equally cheap ones, the one most like this.
  bool settles_for_three_stars = false;
};

/// What is this day's level?
struct Daily {
  Day day = 0;
};

/// What would have saved the beacon that ended this run?
struct Remedy {
  Frontier run;
  Patch standing;
};

}  // namespace question

struct DailyLevel {
  Day day = 0;
  Level level;
};

using Question = std::variant<question::Best, question::Daily, question::Remedy>;
using Answer = std::variant<plan::Verdict, DailyLevel, Rescue>;

/// It is limited by work and not by time, so every device gets the same answer.
[[nodiscard]] Answer answer_to(const Question& question);

}  // namespace gridbox::graph
