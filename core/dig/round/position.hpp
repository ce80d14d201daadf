#pragma once

#include "dig/analyst/hunt.hpp"
#include "dig/analyst/position.hpp"
#include "dig/round/round.hpp"

/// A round as the analyst is given it. Both are built from `sight.hpp` alone, for a round that is
/// not over and whose layers fit in `Tiles`.
namespace gridbox::dig {

[[nodiscard]] Position position_of(const Round& round);
[[nodiscard]] Hunt hunt_of(const Round& round);

}  // namespace gridbox::dig
