#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "graph/level/level_file.hpp"

namespace gridbox::graph {

/// A level from `levels/`, which the build embeds in the program. Its name, idea and tip are in
/// `web/locales/en/levels.json`, under its ID.
struct CampaignLevel {
  /// The file's name without its number. Saves refer to this, so levels can be reordered.
  std::string_view id;
  std::string_view file;

  [[nodiscard]] Level read() const { return read_level(file).value(); }

  /// Returns the lowest cost that wins, which the tests prove. It is the three-star cost, except in
  /// one level that keeps the easier stars that it was released with.
  [[nodiscard]] int best_cost() const {
    return id == "the-pass" ? 20 : read().stars.value_or(Level::StarCosts{}).three;
  }
};

enum class ChapterId : std::uint8_t {
  Basics,
  Sharing,
  Saving,
  Towers,
  Trunks,
  Lenses,
  Pumps,
  Mastery
};
BOOST_DESCRIBE_ENUM(ChapterId, Basics, Sharing, Saving, Towers, Trunks, Lenses, Pumps, Mastery)

/// A group of consecutive levels. It runs from level number `first` to the start of the next
/// chapter.
struct Chapter {
  int first = 1;
  ChapterId id = ChapterId::Basics;
  std::optional<StructKind> new_piece = std::nullopt;  ///< What its first level introduces.
};

inline constexpr std::array kChapters{
    Chapter{.first = 1, .id = ChapterId::Basics},
    Chapter{.first = 6, .id = ChapterId::Sharing, .new_piece = StructKind::Hub},
    Chapter{.first = 11, .id = ChapterId::Saving},
    Chapter{.first = 17, .id = ChapterId::Towers, .new_piece = StructKind::Tower},
    Chapter{.first = 23, .id = ChapterId::Trunks, .new_piece = StructKind::Trunk},
    Chapter{.first = 29, .id = ChapterId::Lenses, .new_piece = StructKind::Lens},
    Chapter{.first = 35, .id = ChapterId::Pumps, .new_piece = StructKind::Pump},
    Chapter{.first = 41, .id = ChapterId::Mastery}};

/// Returns the campaign's levels in playing order.
[[nodiscard]] std::span<const CampaignLevel> campaign_levels();

/// Returns the campaign's level with this ID, or null.
[[nodiscard]] inline const CampaignLevel* find_built_in(std::string_view id) {
  const std::span levels = campaign_levels();
  const auto found = std::ranges::find(levels, id, &CampaignLevel::id);
  return found == levels.end() ? nullptr : &*found;
}

/// Returns a level's position in the campaign, from 1, or nothing if it is not built in.
[[nodiscard]] inline std::optional<int> level_number(std::string_view id) {
  const CampaignLevel* const found = find_built_in(id);
  if (found == nullptr) return std::nullopt;
  return static_cast<int>(found - campaign_levels().data()) + 1;
}

[[nodiscard]] inline bool is_built_in(std::string_view id) { return find_built_in(id) != nullptr; }

}  // namespace gridbox::graph
