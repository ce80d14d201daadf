#pragma once

#include <optional>
#include <span>
#include <string>

#include "common/error.hpp"
#include "dig/land.hpp"

namespace gridbox::dig::workshop {

/// What a script left in one of its cells.
struct Pile {
  int cell = 0;                            ///< As scripts number them.
  std::optional<double> amount;            ///< None for anything but a finite number.
  std::string written = {};                ///< The value as JavaScript prints it.
  std::optional<int> line = std::nullopt;  ///< Where it was set, if that is known.
};

/// The land that the piles make, if they are whole amounts.
[[nodiscard]] Result<Land> judge(Size size, std::span<const Pile> piles);

}  // namespace gridbox::dig::workshop
