// The methods of `World` that advance time, either tick by tick or with the
// `DiscreteEventSimulator`.

#include <algorithm>

#include "graph/world/event_simulator.hpp"
#include "graph/world/time_costs.hpp"
#include "graph/world/world.hpp"

namespace gridbox::graph {

std::int64_t World::advance(std::int64_t ticks, const TicksCallback& on_ticks) {
  const std::int64_t start = age_;
  if (rules_.limits_storage || ticks < kSimulatorSetupTicks || busy_slices_ > 0) {
    busy_slices_ = std::max(0, busy_slices_ - 1);
    simulate_ticks(ticks, on_ticks);
  } else {
    simulate_events(ticks, on_ticks);
  }
  return age_ - start;
}

/// Runs plain ticks for one slice. It stops early after a tick on which a struct was built.
void World::simulate_ticks(std::int64_t ticks, const TicksCallback& on_ticks) {
  CurrencyLedger& ledger = network_.ledger();
  ticks = std::min(ticks, std::max(kSimulatorSetupTicks, kWorkPerSlice / work_per_tick(ledger)));
  std::int64_t done = 0;
  bool has_built = false;
  for (; done < ticks && !has_built; ++done) {
    ledger.tick();
    if (rules_.limits_storage) ledger.cap_balances(kStorageLimit * kUnit);
    has_built = building_ > 0 && ledger.count_unbuilt() < building_;
  }
  add_age(done, on_ticks);
  if (has_built) activate_finished();
}

void World::simulate_events(std::int64_t ticks, const TicksCallback& on_ticks) {
  const std::int64_t start = age_;
  const std::int64_t per_tick = work_per_tick(network_.ledger());
  std::int64_t budget = work_per_event_slice(network_.ledger());
  DiscreteEventSimulator simulator(network_, ticks);
  while (simulator.now() < ticks && kWorkPerVisit * simulator.work() < budget) {
    const std::vector<StructId>& built = simulator.step(ticks);
    if (built.empty()) continue;
    add_age(start + simulator.now() - age_, on_ticks);
    for (const StructId id : built) activate(id);
    for (const StructId id : update_outputs()) simulator.update_output(id);
    budget -= kWorkPerBuilding * std::ssize(built);
  }
  simulator.settle_all();
  add_age(start + simulator.now() - age_, on_ticks);
  const bool was_slower =
      kWorkPerVisit * simulator.work() > (simulator.now() + kSimulatorSetupTicks) * per_tick;
  busy_slices_ = was_slower ? kSlicesWhileBusy : 0;
}

void World::add_age(std::int64_t ticks, const TicksCallback& on_ticks) {
  age_ += ticks;
  if (on_ticks && ticks > 0) on_ticks(ticks);
}

}  // namespace gridbox::graph
