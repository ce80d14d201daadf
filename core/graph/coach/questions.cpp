#include "graph/coach/questions.hpp"

#include <array>
#include <chrono>

#include "graph/plan/generator.hpp"
#include "graph/words.hpp"

namespace gridbox::graph {
namespace {

/// A second or two, and enough to prove all but one level of the campaign.
constexpr int kRoundsInABrowser = 100;

/// Of the daily level, from Monday on.
constexpr std::array kDifficulties{1, 2, 2, 2, 2, 3, 3};

Answer work_out(const question::Best& asked) {
  const std::optional<Level::Stars>& stars = asked.level.stars;
  return plan::solve(asked.level.puzzle,
                     {.rounds = kRoundsInABrowser,
                      .enough = asked.settles_for_three_stars && stars ? stars->three : 0,
                      .model = asked.model.value_or(Patch{})});
}

Answer work_out(question::Daily asked) {
  const std::chrono::sys_days date{std::chrono::days(asked.day)};
  Level level =
      plan::generate(asked.day, kDifficulties[std::chrono::weekday(date).iso_encoding() - 1]);
  level.name = words::daily_level(asked.day);
  return DailyLevel{.day = asked.day, .level = std::move(level)};
}

Answer work_out(const question::Remedy& asked) { return find_rescue(asked.run, asked.standing); }

}  // namespace

Answer answer_to(const Question& question) {
  return std::visit([](const auto& asked) { return work_out(asked); }, question);
}

}  // namespace gridbox::graph
