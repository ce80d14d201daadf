#pragma once

#include <algorithm>
#include <cstdint>

#include "graph/world/ledger.hpp"

/// What the two ways to advance time cost: plain ticks, and the `DiscreteEventSimulator`. These
/// numbers choose between them, and never change a result.
namespace gridbox::graph {

// Time is advanced in slices of a fixed amount of work. One unit of work is one account or edge in
// one tick. The constants were measured with `bench/graph.js`.
inline constexpr std::int64_t kWorkPerSlice = 4'000'000;  ///< About 3 ms in WebAssembly.
/// The cost of one struct update in the event simulator.
inline constexpr std::int64_t kWorkPerVisit = 16;
inline constexpr std::int64_t kWorkPerBuilding = 2'500;

/// Setting up the event simulator takes about as long as this many ticks.
inline constexpr std::int64_t kSimulatorSetupTicks = 8;

/// If the event simulator turns out slower than plain ticks, it is not tried again for this many
/// slices.
inline constexpr int kSlicesWhileBusy = 32;

[[nodiscard]] inline std::int64_t work_per_tick(const CurrencyLedger& ledger) {
  return ledger.accounts() + std::ssize(ledger.edges);
}

/// Returns the work in one slice of the event simulator. A large world gets a longer slice, so that
/// setting up the simulator does not use most of it.
[[nodiscard]] inline std::int64_t work_per_event_slice(const CurrencyLedger& ledger) {
  return std::max(kWorkPerSlice, 4 * kSimulatorSetupTicks * work_per_tick(ledger));
}

}  // namespace gridbox::graph
