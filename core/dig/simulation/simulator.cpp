#include "dig/simulation/simulator.hpp"

#include <algorithm>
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
  for (int site = 0; site < kSites; ++site) {
    site_scores[site] += more.site_scores[site];
    site_visits[site] += more.site_visits[site];
  }
  for (const auto& [build, wins] : more.wins_by_build) wins_by_build[build] += wins;
  return *this;
}

Result<SimulationTotals> Simulator::play(const Route& route) {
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
  totals.forks = std::ranges::count_if(run.visits, [](const auto& it) { return !it.boss; }) - 1;
  for (std::size_t site = 0; site < run.visits.size(); ++site) {
    totals.site_scores[site] = run.visits[site].won;
    totals.site_visits[site] = 1;
  }
  totals.went_deep = std::ranges::count(run.visits, SiteKind::Deep, &SiteResult::shape);
  if (run.stage == RunStage::Won) {
    totals.won = 1;
    totals.brought_home = run.score;
    std::vector<Tool> build = kinds_on(run.outfit.belt);
    std::ranges::sort(build);
    totals.wins_by_build[build] = 1;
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
    if (strategy_.always && camp.sites.size() > 1) return ChooseSite{.kind = *strategy_.always};
    return ChooseSite{.kind = is_analyst ? best_site(camp, analyst_) : safer_site(camp, random)};
  }
  const std::optional<ToolChoice> choice = best_tool(camp);
  return choice ? ExpeditionGame::Action(TakeTool{*choice}) : TakeNoTool{};
}

Move Simulator::choose_move(Position position, Random& random) {
  for (LayerKnowledge& layer : position.layers) {
    if (strategy_.ignores_hazards) layer.hazard_risk = {};
  }
  if (strategy_.player == PlayerKind::Blind) return blind_move(position, random);
  if (strategy_.player == PlayerKind::Analyst) {
    if (const auto analysis = analyst_.analyse(position, random.next())) return analysis->best();
  }
  return clue_move(position, random);
}

}  // namespace gridbox::dig::expedition
