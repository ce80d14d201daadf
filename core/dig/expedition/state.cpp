#include "dig/expedition/state.hpp"

#include <utility>

namespace gridbox::dig::expedition {

Run ExpeditionState::new_run(const Route& route, Analyst& analyst) const {
  Run fresh = Run::start(route, analyst);
  fresh.key = hash_of({route.seed, route.rank, std::to_underlying(route.variant), log.played()});
  return fresh;
}

void ExpeditionState::record_move(Day today) {
  using enum DayResult::Stage;
  const bool is_won = run.stage == RunStage::Won;
  if (run.stage != RunStage::Digging) {
    for (const Treasure treasure : treasures_earned(run)) {
      if (!museum.has(treasure)) run.new_treasures.push_back(treasure);
      museum.add(treasure);
    }
  }
  if (run.day && !daily.is_done_on(*run.day)) {
    const DayResult result{.stage = run.is_over() ? Final : Begun, .score = run.score};
    daily.record(run.day, result, today);
    if (daily.last_done() == run.day) last_daily = RunSummary::of(run);
  }
  if (!run.is_over()) return;
  log.add({.key = run.key,
           .kind = run.route.variant == RunVariant::Standard ? run.route.rank : 0,
           .outcome = is_won ? Outcome::Won : Outcome::Lost,
           .help = run.hints > 0 ? HelpLevel::Advice : HelpLevel::None,
           .score = run.score,
           .detail = run.sites_passed()},
          today);
  if (!is_won || run.route.variant != RunVariant::Standard) return;

  // A link can have a rank that is still locked. Winning such a run unlocks nothing.
  if (run.route.rank > highest_open_rank()) return;
  const auto rank = static_cast<std::size_t>(run.route.rank);
  best.resize(std::max(best.size(), rank));
  best[rank - 1] = std::max(best[rank - 1], run.score);
}

}  // namespace gridbox::dig::expedition
