#pragma once

#include <optional>
#include <span>
#include <string>

#include "common/error.hpp"
#include "dig/grid/pebble_map.hpp"

namespace gridbox::dig {

/// The value that a script's hide method stored in one cell.
struct HiddenCellAmount {
  int cell = 0;                  ///< The cell's index, as scripts count it.
  std::optional<double> amount;  ///< This is empty if the value was not a finite number.
  std::string written = {};      ///< The value as JavaScript prints it, for error messages.
  /// The script's line that set the value, if that is known.
  std::optional<int> line = std::nullopt;
};

/// Converts a hide method's cells to a pebble map. It fails unless every amount is a whole number
/// in range.
[[nodiscard]] Result<PebbleMap> to_pebble_map(StackSize size,
                                              std::span<const HiddenCellAmount> amounts);

}  // namespace gridbox::dig
