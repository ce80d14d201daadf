#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/names.hpp"
#include "common/streak.hpp"
#include "dig/analyst/analyst.hpp"
#include "dig/site/site.hpp"

namespace gridbox::dig::expedition {

inline constexpr int kSites = 8;
inline constexpr int kTopRank = 6;
inline constexpr int kLongestBelt = 3;
/// The most digs that a player can carry from one site to the next.
inline constexpr int kMostSpared = 6;

enum class Shape : std::uint8_t {
  Wide,  ///< Many small finds. Good play leaves digs over.
  Deep,  ///< Few large ones, and too few digs for them all. Good play leaves pebble over.
};
inline constexpr Names<Shape, 2> kShapeNames{{"wide", "deep"}};

/// A tool on offer.
struct Ware {
  Tool tool = Tool::Scanner;
  int price = 0;
};

/// Everything that an expedition can meet, which follows from its seed and rank alone. So two
/// players who choose alike dig the same ground.
struct Route {
  std::uint32_t seed = 0;
  int rank = 1;

  /// It opens with the plainest pattern of all.
  [[nodiscard]] static Route for_newcomer(std::uint32_t seed);
  [[nodiscard]] static Route of_day(Day day);

  [[nodiscard]] int belt_size() const;

  /// `stop` counts the sites from 0. The first is always wide.
  [[nodiscard]] Plot plot(int stop, Shape shape) const;

  /// Three tools that are not on the belt, to choose from before a stop.
  [[nodiscard]] std::vector<Ware> wares(int stop, const Belt& belt) const;

  /// Hides a plot's pebble again and again, until the analyst meets its quota with the player's
  /// tools. Digs that were carried in are left out, so that they stay a margin.
  /// It breaks ties by the route's seed.
  [[nodiscard]] Site deal(int stop, Shape shape, Outfit outfit, Analyst& analyst) const;

  bool operator==(const Route&) const = default;
};

/// What a rank adds to those before it, in the player's words.
[[nodiscard]] std::string_view hardship_of(int rank);

/// Whether a route can have this pattern. The analyst lists a pattern's layouts, and for others
/// that might never end.
[[nodiscard]] bool is_in_use(Pattern pattern);

/// Lets the analyst play until the quota is met, or the site is over.
[[nodiscard]] bool reasoning_meets_quota(Site site, Analyst& analyst, std::uint64_t seed);

}  // namespace gridbox::dig::expedition
