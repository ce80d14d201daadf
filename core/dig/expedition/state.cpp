#include "dig/expedition/state.hpp"

namespace gridbox::dig::expedition {

Run ExpeditionState::new_run(Route route, Analyst& analyst) const {
  Run fresh = Run::start(route, analyst);
  fresh.key = hash_of({route.seed, route.rank, log.played()});
  return fresh;
}

void ExpeditionState::record_move(Day today) {
  using enum DayResult::Stage;
  const bool is_won = run.stage == RunStage::Won;
  const int score = is_won ? run.purse : 0;
  if (run.day && !daily.is_done_on(*run.day)) {
    const DayResult result{.stage = run.is_over() ? Final : Begun, .score = score};
    daily.record(run.day, result, today);
    if (daily.last_done() == run.day) last_daily = RunSummary::of(run);
  }
  if (!run.is_over()) return;
  log.add({.key = run.key,
           .kind = run.route.rank,
           .outcome = is_won ? Outcome::Won : Outcome::Lost,
           .help = run.hints > 0 ? HelpLevel::Advice : HelpLevel::None,
           .score = score,
           .detail = run.sites_passed()},
          today);
  if (!is_won) return;

  // A link or a daily run can have a rank that is still locked. Winning such a run unlocks nothing.
  const auto rank = static_cast<std::size_t>(run.route.rank);
  if (rank > best.size() + 1) return;
  best.resize(std::max(best.size(), rank));
  best[rank - 1] = std::max(best[rank - 1], run.purse);
}

}  // namespace gridbox::dig::expedition
