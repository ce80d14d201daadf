#include "dig/expedition/state.hpp"

#include <utility>

namespace gridbox::dig::expedition {
namespace {

int log_kind_of(const Run& run) {
  if (run.day) return kDailyRun;
  if (run.route.variant != RunVariant::Standard) return kVariantRun;
  return run.steps ? run.route.rank : kEarlierRun;
}

}  // namespace

Run ExpeditionState::new_run(const Route& route, Analyst& analyst) const {
  Run fresh = Run::start(route, analyst);
  fresh.key = hash_of({route.seed, route.rank, std::to_underlying(route.variant), log.played()});
  return fresh;
}

const Run* ExpeditionState::daily_run() const {
  if (run.day) return &run;
  return other_run ? &*other_run : nullptr;
}

void ExpeditionState::show_daily(bool wanted) {
  if (other_run && run.day.has_value() != wanted) std::swap(run, *other_run);
}

std::optional<Run> ExpeditionState::replace(Run incoming) {
  if (incoming.day) daily.dealt = incoming.day;
  if (incoming.day.has_value() == run.day.has_value()) {
    return std::exchange(run, std::move(incoming));
  }
  return std::exchange(other_run, std::move(incoming));
}

void ExpeditionState::record_move(Day today) {
  const bool is_won = run.stage == RunStage::Won;
  if (run.stage != RunStage::Digging) {
    for (const Treasure treasure : treasures_earned(run)) {
      if (!museum.has(treasure)) run.new_treasures.push_back(treasure);
      museum.add(treasure);
    }
  }
  if (!run.is_over()) return;
  log.add({.key = run.key,
           .kind = log_kind_of(run),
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
