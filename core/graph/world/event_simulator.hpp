#pragma once

#include <cstdint>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "graph/world/network.hpp"

namespace gridbox::graph {

/// A discrete-event simulation of the network. It gives exactly the same result as running every
/// tick, but its cost depends on how often structs change state. It does not support a storage
/// limit.
///
/// Every balance changes by a constant amount per tick until some struct starts paying, stops
/// paying or is built. The simulator schedules only those changes, and updates a balance with one
/// multiplication when it needs it. The ledger is therefore out of date until `settle_all` is
/// called.
class DiscreteEventSimulator {
public:
  /// The simulation starts at tick 0 and stops at tick `end`.
  DiscreteEventSimulator(Network& network, std::int64_t end);

  [[nodiscard]] std::int64_t now() const { return now_; }
  /// Returns the number of struct updates so far, as a measure of the time spent.
  [[nodiscard]] std::int64_t work() const { return work_; }

  /// Advances to the next tick on which a struct changes state, or to tick `limit` if that comes
  /// first. Returns the structs that were built on that tick. `limit` must be after the current
  /// tick, and not after the end.
  const std::vector<StructId>& step(std::int64_t limit);

  /// Brings a struct's balance up to date and stops its payments, so that its outbound connections
  /// can be changed. It must be resumed before the next step.
  void suspend(StructId id);

  /// Reads the state of a new or suspended struct from the network, or reads another's again.
  void resume(StructId id);

  /// Tells the simulator that the ledger has a new output for this struct, starting on the next
  /// tick.
  void update_output(StructId id);

  /// Brings every balance in the ledger up to the current tick.
  void settle_all();

private:
  struct AccountState {
    std::int64_t settled_at = 0;
    std::int64_t due_at = INT64_MAX;
    std::int32_t output = 0;
    std::int32_t inflow = 0;  ///< The struct's output plus what its paying senders send it.
    bool is_paying = false;
    bool is_unbuilt = false;
    /// Whether none of the struct's receivers passes currency on or is still being built. Only the
    /// number of its payments matters then, so the individual payments are never scheduled.
    bool pays_only_sinks = true;

    /// Whether the struct is unbuilt and receives nothing, so that its balance cannot change.
    [[nodiscard]] bool is_idle() const { return is_unbuilt && inflow == 0; }
  };

  using ScheduledChange = std::pair<std::int64_t, StructId>;

  void update(StructId id);
  void set_paying(StructId id, bool is_paying);
  void schedule(StructId id);
  void settle(StructId id);

  const Network* network_;
  CurrencyLedger* ledger_;
  std::int64_t end_;
  std::int64_t now_ = 0;
  std::int64_t work_ = 0;
  std::vector<AccountState> states_;
  std::vector<StructId> due_now_;
  /// The structs that change on the very next tick. This case is so common that it bypasses the
  /// priority queue.
  std::vector<StructId> due_next_;
  std::priority_queue<ScheduledChange, std::vector<ScheduledChange>, std::greater<>> due_later_;
  std::vector<StructId> built_;
};

}  // namespace gridbox::graph
