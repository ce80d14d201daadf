#pragma once

#include <cstdint>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "graph/world/network.hpp"

namespace gridbox::graph {

/// Does exactly what ticks would do where storage has no limit, at a cost that follows what
/// changes.
///
/// Until a struct starts or stops paying, or is built, every balance changes by the same amount on
/// each tick. So the agenda holds only those moments, and a balance is settled by one
/// multiplication when it is needed. The ledger is out of date until `settle_all`.
class Agenda {
public:
  /// Ticks count from 0, and `end` is the last.
  Agenda(Network& network, std::int64_t end);

  [[nodiscard]] std::int64_t now() const { return now_; }
  /// How many times it has looked at a struct.
  [[nodiscard]] std::int64_t work() const { return work_; }

  /// Goes on to the next tick on which something changes, or the end. Returns what that built.
  const std::vector<StructId>& step();

  /// The ledger has a new output for this struct, from the next tick on.
  void note_output(StructId id);

  void settle_all();

private:
  struct Entry {
    std::int64_t settled_at = 0;
    std::int64_t due_at = INT64_MAX;
    std::int32_t output = 0;
    std::int32_t inflow = 0;  ///< Its output, and what the senders that are paying send it.
    bool is_paying = false;
    bool is_unbuilt = false;
    /// Whether its receivers only keep what they get. Then it matters only how often it pays, and
    /// not when, so it has no place on the agenda however erratic it is.
    bool is_last = true;

    /// Whether it waits to be built, and nothing reaches it.
    [[nodiscard]] bool is_at_rest() const { return is_unbuilt && inflow == 0; }
  };

  using Moment = std::pair<std::int64_t, StructId>;

  void review(StructId id);
  void schedule(StructId id);
  void settle(StructId id);

  const Network* network_;
  Ledger* ledger_;
  std::int64_t end_;
  std::int64_t now_ = 0;
  std::int64_t work_ = 0;
  std::vector<Entry> entries_;
  std::vector<StructId> due_now_;
  std::vector<StructId> due_next_;  ///< On the next tick, which is too common to pay for sorting.
  std::priority_queue<Moment, std::vector<Moment>, std::greater<>> due_later_;
  std::vector<StructId> built_;
};

}  // namespace gridbox::graph
