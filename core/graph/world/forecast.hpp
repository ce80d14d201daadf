#pragma once

#include <vector>

#include "graph/world/world.hpp"

namespace gridbox::graph {

/// What a struct would do to the outputs, if it were ACTIVE now.
struct Forecast {
  struct Loss {
    Tile tile;
    Currency amount = 0;
  };

  Currency makes = 0;
  Currency takes = 0;        ///< The sum of the losses.
  std::vector<Loss> losses;  ///< The greatest first. A Pump's are below zero.
};

[[nodiscard]] Forecast forecast(const World& world, Kind kind, Tile tile);

}  // namespace gridbox::graph
