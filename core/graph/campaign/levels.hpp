#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "graph/level/level_file.hpp"

namespace gridbox::graph {

/// A level from `levels/`, which the build embeds in the program.
struct CampaignLevel {
  /// The file's name without its number. Saves refer to this, so levels can be reordered.
  std::string_view id;
  std::string_view file;

  [[nodiscard]] Level read() const { return read_level(file).value(); }
};

/// A group of consecutive levels. It runs from level number `first` to the start of the next
/// chapter.
struct Chapter {
  int first = 1;
  std::string_view title;
};

inline constexpr std::array kChapters{
    Chapter{.first = 1, .title = "First lights"}, Chapter{.first = 6, .title = "Sharing out"},
    Chapter{.first = 11, .title = "Thrift"},      Chapter{.first = 17, .title = "Towers"},
    Chapter{.first = 23, .title = "Trunks"},      Chapter{.first = 29, .title = "Lenses"},
    Chapter{.first = 35, .title = "Pumps"}};

/// Returns the campaign's levels in playing order.
[[nodiscard]] std::span<const CampaignLevel> campaign_levels();

[[nodiscard]] inline bool is_built_in(std::string_view id) {
  return std::ranges::count(campaign_levels(), id, &CampaignLevel::id) > 0;
}

}  // namespace gridbox::graph
