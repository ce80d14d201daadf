#include "graph/coach/questions.hpp"

#include <chrono>

#include "graph/plan/generator.hpp"
#include "graph/words.hpp"

namespace gridbox::graph {
namespace {

/// Enough to prove every level of the campaign.
constexpr int kRoundsInABrowser = 300;

Answer work_out(const question::Best& asked) {
  const std::optional<Level::Stars>& stars = asked.level.stars;
  return plan::solve(asked.level.puzzle,
                     {.rounds = kRoundsInABrowser,
                      .enough = asked.settles_for_three_stars && stars ? stars->three : 0,
                      .model = asked.model.value_or(Patch{})});
}

Answer work_out(question::Daily asked) {
  const std::chrono::sys_days date{std::chrono::days(asked.day)};
  const bool is_weekend = std::chrono::weekday(date).iso_encoding() >= 5;  // From Friday on.
  Level level = plan::generate(asked.day, is_weekend ? 3 : 2);
  level.name = words::daily_level(date);
  return DailyLevel{.day = asked.day, .level = std::move(level)};
}

}  // namespace

Answer answer_to(const Question& question) {
  return std::visit([](const auto& asked) { return work_out(asked); }, question);
}

}  // namespace gridbox::graph
