#include "graph/world/lazy_clock.hpp"

#include "graph/world/time_costs.hpp"

namespace gridbox::graph {

std::int64_t LazyClock::advance(World& world, std::int64_t ticks) {
  const CurrencyLedger& ledger = world.network().ledger();
  if (world.rules().limits_storage || work_until_retry_ > 0) {
    const std::int64_t done = world.advance(ticks);
    work_until_retry_ -= done * work_per_tick(ledger);
    return done;
  }
  DiscreteEventSimulator& simulator =
      simulator_ ? *simulator_ : simulator_.emplace(world.network_, kMaxTicks);
  const std::int64_t done = run_events(simulator, world, ticks);
  work_of_plain_ticks_ += done * work_per_tick(ledger);

  // Each slice gets a new simulator, which also frees the events that were superseded.
  const std::int64_t work = kWorkPerVisit * simulator.work();
  if (work >= work_per_event_slice(ledger)) {
    if (work > work_of_plain_ticks_) work_until_retry_ = kSlicesWhileBusy * work;
    settle();
  }
  return done;
}

/// Runs until the ticks are done, a struct is built or the slice's work is used up.
std::int64_t LazyClock::run_events(DiscreteEventSimulator& simulator, World& world,
                                   std::int64_t ticks) {
  const std::int64_t start = simulator.now();
  const std::int64_t budget = work_per_event_slice(world.network().ledger());
  const std::vector<StructId>* built = nullptr;
  do {
    built = &simulator.step(start + ticks);
  } while (built->empty() && simulator.now() < start + ticks &&
           kWorkPerVisit * simulator.work() < budget);

  world.age_ += simulator.now() - start;
  for (const StructId id : *built) {
    world.activate(id);
    // Its senders may now pay only sinks, which is much cheaper to simulate.
    world.network().for_each_sender(id, [&](StructId sender) { simulator.resume(sender); });
  }
  for (const StructId id : world.update_outputs()) simulator.update_output(id);
  return simulator.now() - start;
}

void LazyClock::begin_edit(const World& world, Tile tile) {
  if (!simulator_) return;
  const StructId id = world.network().find(tile);
  edited_ = {.tile = tile, .kind = world.network().kind(id)};
  suspended_.clear();
  if (id == kNoStruct) return;
  // The senders may owe the struct currency, and how they are simulated depends on its connections.
  suspended_.push_back(id);
  world.network().for_each_sender(id, [this](StructId sender) { suspended_.push_back(sender); });
  for (const StructId affected : suspended_) simulator_->suspend(affected);
}

void LazyClock::end_edit(const World& world) {
  if (!simulator_) return;
  DiscreteEventSimulator& simulator = *simulator_;
  const StructId id = world.network().find(edited_.tile);
  const bool was_empty = suspended_.empty();
  if (was_empty && id != kNoStruct) simulator.resume(id);
  for (const StructId affected : suspended_) simulator.resume(affected);
  if (!was_empty && id == kNoStruct && spec_of(edited_.kind).changes_soil()) {
    world.for_each_overlapping_farm(edited_.tile, edited_.kind,
                                    [&](StructId farm) { simulator.update_output(farm); });
  }
}

void LazyClock::settle() {
  if (simulator_) simulator_->settle_all();
  simulator_.reset();
  work_of_plain_ticks_ = 0;
}

}  // namespace gridbox::graph
