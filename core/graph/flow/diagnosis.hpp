#pragma once

#include <cstdint>
#include <vector>

#include "common/names.hpp"
#include "graph/flow/max_flow.hpp"
#include "graph/flow/steady_state.hpp"

namespace gridbox::graph {

/// Whether a beacon is lit on this tick. Its stored currency bridges the gaps in a supply that is
/// sufficient on average, but does not keep it lit after the supply has stopped.
[[nodiscard]] bool is_lit(const World& world, const SteadyState& steady, StructId beacon);

/// The answer to "Why is this beacon dark?": the cause, and the part of the network that is
/// responsible.
struct BeaconDiagnosis {
  enum class Cause : std::uint8_t {
    None,         ///< The beacon gets enough.
    Unconnected,  ///< No path leads to the beacon from a struct that makes currency.
    Building,     ///< A struct on the way is not built yet.
    Bottleneck,   ///< The connections cannot carry enough.
    Shortage,     ///< The connected structs make too little.
    Starved,      ///< Enough is made, but a struct on the way cannot afford all its connections.
  };

  Cause cause = Cause::None;
  Currency max_inflow = 0;  ///< The maximum flow into the beacon.
  /// The connections that are a bottleneck.
  std::vector<Edge> edges = {};
  /// The structs that are responsible for the cause.
  std::vector<StructId> structs = {};
  /// The first structs of paths to the beacon that get no currency. If there are any, they are
  /// reported instead of the cause.
  std::vector<StructId> unfed = {};

  /// Returns the structs to highlight on the map.
  [[nodiscard]] const std::vector<StructId>& marked() const {
    return unfed.empty() ? structs : unfed;
  }
};

inline constexpr EnumNames<BeaconDiagnosis::Cause, 6> kCauseNames{
    {"none", "unconnected", "building", "bottleneck", "shortage", "starved"}};

[[nodiscard]] BeaconDiagnosis diagnose(const World& world, const SteadyState& steady,
                                       StructId beacon);

}  // namespace gridbox::graph
