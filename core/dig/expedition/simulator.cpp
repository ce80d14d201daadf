#include "dig/expedition/simulator.hpp"

#include <utility>

#include "dig/expedition/players.hpp"

namespace gridbox::dig::expedition {

Totals& Totals::operator+=(const Totals& more) {
  runs += more.runs;
  won += more.won;
  sites_passed += more.sites_passed;
  brought_home += more.brought_home;
  forks += more.forks;
  went_deep += more.went_deep;
  for (std::size_t i = 0; i < wins_with.size(); ++i) wins_with[i] += more.wins_with[i];
  return *this;
}

Result<Totals> Simulator::play(Route route) {
  Random random(~std::uint64_t{route.seed});
  Career career{.run = Run::begin(route, analyst_)};
  const Run& run = career.run;
  Totals totals{.runs = 1};
  while (!run.is_over()) {
    Expedition::Turn turn;
    if (auto ok = game_.apply(career, choose(run, random), turn); !ok) return fail(ok.error());
    for (const Tool tool : run.outfit.belt) totals.wins_with[std::to_underlying(tool)] = 1;
  }

  totals.sites_passed = run.sites_passed();
  totals.forks = std::ssize(run.visits) - 1;
  totals.went_deep = std::ranges::count(run.visits, Shape::Deep, &Visit::shape);
  if (run.stage == Stage::Won) {
    totals.won = 1;
    totals.brought_home = run.purse;
  } else {
    totals.wins_with = {};
  }
  return totals;
}

Expedition::Action Simulator::choose(const Run& run, Random& random) {
  if (run.stage == Stage::Digging) return choose_move(run.site.position(), random);
  if (run.stage == Stage::Tally) return MakeCamp{};

  const Camp camp = run.camp();
  const bool is_analyst = strategy_.player == Player::Analyst;
  if (run.stage == Stage::Fork) {
    if (strategy_.always) return Go{.shape = *strategy_.always};
    return Go{.shape = is_analyst ? best_shape(camp, analyst_) : safer_shape(camp, random)};
  }
  const std::optional<Purchase> purchase =
      is_analyst ? best_purchase(camp) : cheapest_purchase(camp);
  return purchase ? Expedition::Action(Take{*purchase}) : TakeNothing{};
}

Move Simulator::choose_move(const Position& position, Random& random) {
  if (strategy_.player == Player::Blind) return blind_move(position, random);
  if (strategy_.player == Player::Analyst) {
    if (const auto analysis = analyst_.analyse(position, random.next())) return analysis->best();
  }
  return clue_move(position, random);
}

}  // namespace gridbox::dig::expedition
