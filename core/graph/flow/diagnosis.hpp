#pragma once

#include <cstdint>
#include <vector>

#include "common/names.hpp"
#include "graph/flow/max_flow.hpp"
#include "graph/flow/steady.hpp"

namespace gridbox::graph {

/// Whether a beacon burns now. Its own store smooths a supply that is enough but uneven; it does
/// not keep it lit on one that has stopped.
[[nodiscard]] bool is_lit(const World& world, const SteadyState& steady, StructId beacon);

/// "Why is this beacon dark?"
struct Diagnosis {
  enum class Cause : std::uint8_t {
    None,         ///< It gets what it needs.
    Unconnected,  ///< No path leads to it from anything that makes currency.
    Building,     ///< A struct on the way is not built yet.
    Bottleneck,   ///< The connections cannot carry enough.
    Shortage,     ///< Too little is made.
    Starved,      ///< There is enough, but a struct on the way cannot afford its connections.
  };

  Cause cause = Cause::None;
  Currency most = 0;  ///< The maximum flow.
  std::vector<Link> links = {};
  std::vector<StructId> structs = {};
  /// Where paths to the beacon begin with nothing to feed them. These come before all else.
  std::vector<StructId> unfed = {};

  /// The structs to mark on the map.
  [[nodiscard]] const std::vector<StructId>& marked() const {
    return unfed.empty() ? structs : unfed;
  }
};

inline constexpr Names<Diagnosis::Cause, 6> kCauseNames{
    {"none", "unconnected", "building", "bottleneck", "shortage", "starved"}};

[[nodiscard]] Diagnosis diagnose(const World& world, const SteadyState& steady, StructId beacon);

}  // namespace gridbox::graph
