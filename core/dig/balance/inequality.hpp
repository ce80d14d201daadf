#pragma once

#include "dig/balance/report.hpp"
#include "dig/land.hpp"

namespace gridbox::dig {

/// All zero for a land without pebble.
[[nodiscard]] Inequality inequality_of(const Land& land);

}  // namespace gridbox::dig
