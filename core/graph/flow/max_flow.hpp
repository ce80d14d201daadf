#pragma once

#include <vector>

#include "graph/world/world.hpp"

namespace gridbox::graph {

/// The most that a network could deliver to one struct, if each struct could choose where to send
/// and each connection carried up to its payload; and what stands in the way of more.
struct MaxFlow {
  Currency most = 0;

  // Together these are the minimum cut nearest to the struct: their payloads, plus the
  // makers' outputs, is `most`.
  std::vector<Link> full_links;
  std::vector<StructId> spent_makers;

  /// BUILDING structs that would have room to pass more on.
  std::vector<StructId> unbuilt;
};

/// What the struct makes itself does not count.
[[nodiscard]] MaxFlow max_flow(const World& world, StructId sink);

}  // namespace gridbox::graph
