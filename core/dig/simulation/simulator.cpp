#include "dig/simulation/simulator.hpp"

#include <utility>

#include "dig/simulation/players.hpp"

namespace gridbox::dig::expedition {

SimulationTotals& SimulationTotals::operator+=(const SimulationTotals& more) {
  runs += more.runs;
  won += more.won;
  sites_passed += more.sites_passed;
  brought_home += more.brought_home;
  forks += more.forks;
  went_deep += more.went_deep;
  for (std::size_t i = 0; i < wins_with.size(); ++i) wins_with[i] += more.wins_with[i];
  return *this;
}

Result<SimulationTotals> Simulator::play(Route route) {
  Random random(~std::uint64_t{route.seed});
  ExpeditionState state{.run = Run::start(route, analyst_)};
  const Run& run = state.run;
  SimulationTotals totals{.runs = 1};
  while (!run.is_over()) {
    ExpeditionGame::ActionEffects effects;
    if (auto ok = game_.apply(state, choose(run, random), effects); !ok) return fail(ok.error());
    for (const Tool tool : run.outfit.belt) totals.wins_with[std::to_underlying(tool)] = 1;
  }

  totals.sites_passed = run.sites_passed();
  totals.forks = std::ssize(run.visits) - 1;
  totals.went_deep = std::ranges::count(run.visits, SiteKind::Deep, &SiteResult::shape);
  if (run.stage == RunStage::Won) {
    totals.won = 1;
    totals.brought_home = run.purse;
  } else {
    totals.wins_with = {};
  }
  return totals;
}

ExpeditionGame::Action Simulator::choose(const Run& run, Random& random) {
  if (run.stage == RunStage::Digging) return choose_move(position_of(run.site.round), random);
  if (run.stage == RunStage::Tally) return MakeCamp{};

  const CampChoices camp = run.camp();
  const bool is_analyst = strategy_.player == PlayerKind::Analyst;
  if (run.stage == RunStage::Fork) {
    if (strategy_.always) return ChooseSite{.kind = *strategy_.always};
    return ChooseSite{.kind = is_analyst ? best_site(camp, analyst_) : safer_site(camp, random)};
  }
  const std::optional<ToolPurchase> purchase =
      is_analyst ? best_purchase(camp) : cheapest_purchase(camp);
  return purchase ? ExpeditionGame::Action(TakeTool{*purchase}) : TakeNoTool{};
}

Move Simulator::choose_move(const Position& position, Random& random) {
  if (strategy_.player == PlayerKind::Blind) return blind_move(position, random);
  if (strategy_.player == PlayerKind::Analyst) {
    if (const auto analysis = analyst_.analyse(position, random.next())) return analysis->best();
  }
  return clue_move(position, random);
}

}  // namespace gridbox::dig::expedition
