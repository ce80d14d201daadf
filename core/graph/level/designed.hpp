#pragma once

#include <span>
#include <string_view>

namespace gridbox::graph {

/// A file of `levels/`, which the build embeds.
struct DesignedLevel {
  std::string_view id;  ///< Its name without the number. Saves hold it, so levels can be reordered.
  std::string_view file;
};

/// In the campaign's order.
[[nodiscard]] std::span<const DesignedLevel> designed_levels();

}  // namespace gridbox::graph
