#include "dig/expedition/state.hpp"

namespace gridbox::dig::expedition {

void ExpeditionState::record_run() {
  runs = std::min(runs + 1, kMaxCount);
  if (run.day && run.day == daily.dealt && !daily.is_done()) {
    daily.record(
        {.stage = DayResult::Stage::Final, .score = run.stage == RunStage::Won ? run.purse : 0});
    last_daily = RunSummary::of(run);
  }
  if (run.stage != RunStage::Won) return;
  wins = std::min(wins + 1, kMaxCount);

  // A link or a daily run can have a rank that is still locked. Winning such a run unlocks nothing.
  const auto rank = static_cast<std::size_t>(run.route.rank);
  if (rank > best.size() + 1) return;
  best.resize(std::max(best.size(), rank));
  best[rank - 1] = std::max(best[rank - 1], run.purse);
}

}  // namespace gridbox::dig::expedition
