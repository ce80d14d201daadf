#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/plan/field.hpp"

namespace gridbox::graph::plan {

/// A cost for each spot, up to `kEndless`.
using Costs = std::vector<std::int16_t>;

/// Shortest paths, where a path costs the structs that stand on it.
struct Lines {
  /// What it costs to take currency that arrives on a spot to its goal, with the struct there.
  Costs from_spot;
  /// By place in `kinds`: the same for a struct of that kind that already stands there.
  std::vector<Costs> from_struct;

  /// `goals` has the spots where a line may end, and what ending there costs.
  Lines(const Field& field, std::span<const Kind> kinds, Costs goals);

  [[nodiscard]] static Lines to(const Field& field, std::span<const Kind> kinds, Spot goal);
};

}  // namespace gridbox::graph::plan
