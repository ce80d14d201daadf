// How time passes in a world: tick by tick, or from one change to the next.

#include <algorithm>

#include "graph/world/agenda.hpp"
#include "graph/world/world.hpp"

namespace gridbox::graph {
namespace {

// Work is counted in accounts and links ticked. The costs were measured with `bench/graph.js`.
constexpr std::int64_t kWorkPerSlice = 4'000'000;  ///< About 3 ms in WebAssembly.
constexpr std::int64_t kWorkPerLook = 16;          ///< For the agenda to look at one struct.
constexpr std::int64_t kWorkPerBuilding = 2'500;

/// Drawing up an agenda costs about as much as this many ticks.
constexpr std::int64_t kTicksPerAgenda = 8;

/// A world that changes too often for an agenda is ticked for this many slices before the next try.
constexpr int kSlicesWhileBusy = 32;

std::int64_t work_per_tick(const Ledger& ledger) {
  return ledger.accounts() + std::ssize(ledger.links);
}

}  // namespace

std::int64_t World::advance(std::int64_t ticks, const OnSpan& on_span) {
  const std::int64_t start = age_;
  if (setting_.limits_storage || ticks < kTicksPerAgenda || busy_slices_ > 0) {
    busy_slices_ = std::max(0, busy_slices_ - 1);
    tick_for_a_while(ticks, on_span);
  } else {
    follow_agenda(ticks, on_span);
  }
  return age_ - start;
}

/// It stops on a tick that builds a struct.
void World::tick_for_a_while(std::int64_t ticks, const OnSpan& on_span) {
  Ledger& ledger = network_.ledger();
  ticks = std::min(ticks, std::max(kTicksPerAgenda, kWorkPerSlice / work_per_tick(ledger)));
  std::int64_t done = 0;
  bool has_built = false;
  for (; done < ticks && !has_built; ++done) {
    ledger.tick();
    if (setting_.limits_storage) ledger.spill_over(kStorageLimit * kOne);
    has_built = building_ > 0 && ledger.count_unbuilt() < building_;
  }
  grow_older(done, on_span);
  if (has_built) activate_finished();
}

void World::follow_agenda(std::int64_t ticks, const OnSpan& on_span) {
  const std::int64_t start = age_;
  const std::int64_t per_tick = work_per_tick(network_.ledger());
  // A large world's slice is longer, so that most of it does not go to drawing up the agenda.
  std::int64_t budget = std::max(kWorkPerSlice, 4 * kTicksPerAgenda * per_tick);
  Agenda agenda(network_, ticks);
  while (agenda.now() < ticks && kWorkPerLook * agenda.work() < budget) {
    const std::vector<StructId>& built = agenda.step();
    if (built.empty()) continue;
    grow_older(start + agenda.now() - age_, on_span);
    for (const StructId id : built) activate(id);
    for (const StructId id : update_outputs()) agenda.note_output(id);
    budget -= kWorkPerBuilding * std::ssize(built);
  }
  agenda.settle_all();
  grow_older(start + agenda.now() - age_, on_span);
  const bool was_slower =
      kWorkPerLook * agenda.work() > (agenda.now() + kTicksPerAgenda) * per_tick;
  busy_slices_ = was_slower ? kSlicesWhileBusy : 0;
}

void World::grow_older(std::int64_t ticks, const OnSpan& on_span) {
  age_ += ticks;
  if (on_span && ticks > 0) on_span(ticks);
}

}  // namespace gridbox::graph
