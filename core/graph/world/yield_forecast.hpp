#pragma once

#include <vector>

#include "graph/world/world.hpp"

namespace gridbox::graph {

/// Predicts how placing a farm or a Pump would change the farms' outputs, once it is built.
struct YieldForecast {
  struct FarmOutputLoss {
    Tile tile;
    Currency amount = 0;
  };

  /// The new struct's own output.
  Currency makes = 0;
  Currency takes = 0;  ///< The total output that the neighbouring farms lose.
  /// Sorted with the largest first. A Pump causes negative losses.
  std::vector<FarmOutputLoss> losses;
};

[[nodiscard]] YieldForecast forecast_yield(const World& world, StructKind kind, Tile tile);

}  // namespace gridbox::graph
