#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "graph/world/event_simulator.hpp"
#include "graph/world/world.hpp"

namespace gridbox::graph {

/// Advances a world whose balances nobody reads for a while, as during a script.
///
/// `World::advance` leaves every balance up to date, so each call visits every struct. This clock
/// keeps one `DiscreteEventSimulator` running across calls and edits, and so visits only the
/// structs that change. The results are the same, but the balances are out of date until `settle`
/// is called.
///
/// Every call must be given the same world.
class LazyClock {
public:
  /// Runs up to `ticks` ticks, as `World::advance` does, and returns how many it ran.
  std::int64_t advance(World& world, std::int64_t ticks);

  /// Must be called before an edit that places an unbuilt struct on this tile, removes the
  /// struct there, or changes its outbound connections. Any other edit needs `settle`.
  void begin_edit(const World& world, Tile tile);
  void end_edit(const World& world);

  /// Brings every balance up to date.
  void settle();

private:
  static std::int64_t run_events(DiscreteEventSimulator& simulator, World& world,
                                 std::int64_t ticks);

  std::optional<DiscreteEventSimulator> simulator_;
  /// What plain ticks would have cost since the simulator was set up.
  std::int64_t work_of_plain_ticks_ = 0;
  /// After the simulator turned out slower than plain ticks, the work that they do before it is
  /// tried again.
  std::int64_t work_until_retry_ = 0;

  // These describe the edit in progress.
  PlacedStruct edited_;
  std::vector<StructId> suspended_;
};

}  // namespace gridbox::graph
