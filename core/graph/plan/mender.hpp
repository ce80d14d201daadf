#pragma once

#include <optional>

#include "graph/level/level.hpp"

/// Changes to a network that stands, where pieces are scarce and there is no time for scaffolding:
/// each new struct is paid for by the network itself.
namespace gridbox::graph::plan {

struct Situation {
  Level::Puzzle puzzle;
  Stock stock{};
  Patch standing;  ///< With its balances, which tell what is built.
  std::optional<int> first =
      std::nullopt;  ///< The one beacon to light, while the lit ones stay lit.
};

/// The network that feeds the most beacons for the least change, as far as some rounds of work
/// find.
[[nodiscard]] Patch mended(const Situation& situation, int rounds);

/// The network with a shortest line added for each dark beacon that one can help: from a struct
/// that stands, or from a new farm. Nothing is moved or taken away.
[[nodiscard]] Patch extended(const Situation& situation);

}  // namespace gridbox::graph::plan
