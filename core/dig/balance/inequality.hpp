#pragma once

#include "dig/balance/report.hpp"
#include "dig/grid/pebble_map.hpp"

namespace gridbox::dig {

/// Measures how unequally the pebble is spread over the tiles. All figures are 0 if there is no
/// pebble.
[[nodiscard]] PebbleInequality inequality_of(const PebbleMap& land);

}  // namespace gridbox::dig
