#pragma once

#include <vector>

#include "graph/world/world.hpp"

namespace gridbox::graph {

/// Two rates that differ by less than this count as equal.
inline constexpr double kRateTolerance = 1e-6;

/// The long-run average flow through the network, after all stored currency has run out.
///
/// A struct with an inflow of r and dues of k pays its connections on a fraction min(1, r/k) of the
/// ticks. This is the smallest solution of those equations, so currency that only circulates in a
/// cycle does not count. Unbuilt structs pass nothing on.
class SteadyState {
public:
  explicit SteadyState(const World& world);

  /// Returns what a struct makes and receives per second.
  [[nodiscard]] double inflow(StructId id) const { return inflow_[id]; }

  /// Returns what each of a struct's outbound connections carries per second.
  [[nodiscard]] double edge_rate(StructId id) const { return edge_rate_[id]; }

  /// Whether a struct's inflow covers its payments or, for a beacon, its burn.
  [[nodiscard]] bool is_fed(const World& world, StructId id) const {
    return inflow_[id] + kRateTolerance >= to_units(world.network().ledger().dues[id]);
  }

private:
  std::vector<double> inflow_;
  std::vector<double> edge_rate_;
};

}  // namespace gridbox::graph
