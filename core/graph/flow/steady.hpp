#pragma once

#include <vector>

#include "graph/world/world.hpp"

namespace gridbox::graph {

/// Rates within this of each other count as equal.
inline constexpr double kRateTolerance = 1e-6;

/// What the network does for ever, once every stockpile has run out.
///
/// A struct that takes in r a second and owes k a tick pays all its connections on a share
/// min(1, r/k) of the ticks. This is the least solution of those equations, so currency that only
/// goes round a cycle counts for nothing. BUILDING structs pass nothing on.
class SteadyState {
public:
  explicit SteadyState(const World& world);

  /// What a struct makes and receives, a second.
  [[nodiscard]] double intake(StructId id) const { return intake_[id]; }

  /// What each of its outbound connections carries, a second: up to its payload.
  [[nodiscard]] double share(StructId id) const { return share_[id]; }

  /// Whether it takes in all that it should pay, or burn.
  [[nodiscard]] bool is_fed(const World& world, StructId id) const {
    return intake_[id] + kRateTolerance >= to_units(world.network().ledger().dues[id]);
  }

private:
  std::vector<double> intake_;
  std::vector<double> share_;
};

}  // namespace gridbox::graph
