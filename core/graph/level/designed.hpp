#pragma once

#include <array>
#include <span>
#include <string_view>

namespace gridbox::graph {

/// A file of `levels/`, which the build embeds.
struct DesignedLevel {
  std::string_view id;  ///< Its name without the number. Saves hold it, so levels can be reordered.
  std::string_view file;
};

/// A run of levels, from the one with this number to the start of the next chapter.
struct Chapter {
  int first = 1;
  std::string_view title;
};

inline constexpr std::array kChapters{
    Chapter{.first = 1, .title = "First lights"}, Chapter{.first = 6, .title = "Sharing out"},
    Chapter{.first = 11, .title = "Thrift"},      Chapter{.first = 17, .title = "Towers"},
    Chapter{.first = 23, .title = "Trunks"},      Chapter{.first = 29, .title = "Lenses"},
    Chapter{.first = 35, .title = "Pumps"}};

/// In the campaign's order.
[[nodiscard]] std::span<const DesignedLevel> designed_levels();

}  // namespace gridbox::graph
