#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/date.hpp"
#include "common/names.hpp"
#include "dig/analyst/analyst.hpp"
#include "dig/expedition/site.hpp"

namespace gridbox::dig::expedition {

inline constexpr int kSites = 8;
inline constexpr int kTopRank = 6;
inline constexpr int kLongestBelt = 3;
/// The most digs that a player can carry from one site to the next.
inline constexpr int kMostSpared = 6;

enum class SiteKind : std::uint8_t {
  Wide,  ///< A wide site has many small finds. Good play leaves digs unused.
  Deep,  ///< A deep site has a few large finds, and too few digs to get them all.
};
inline constexpr EnumNames<SiteKind, 2> kSiteKindNames{{"wide", "deep"}};

/// A tool that is for sale in camp, with its price.
struct ToolOffer {
  Tool tool = Tool::Scanner;
  int price = 0;
};

/// Generates all the sites and tool offers of a run from its seed and rank. Two players who make
/// the same choices therefore dig the same sites.
struct Route {
  std::uint32_t seed = 0;
  int rank = 1;

  /// Returns a route for a new player, whose first site has the easiest pattern.
  [[nodiscard]] static Route for_newcomer(std::uint32_t seed);
  [[nodiscard]] static Route of_day(Day day);

  /// Reads and writes the query string of a link.
  [[nodiscard]] static Result<Route> from_query(std::string_view text);
  [[nodiscard]] std::string to_query() const;

  [[nodiscard]] int belt_size() const;

  /// Returns the description of a site. `site_index` counts from 0, and the first site is always
  /// wide.
  [[nodiscard]] SiteSpec spec(int site_index, SiteKind kind) const;

  /// Returns the three tools that are offered before a site. None of them is on the belt already.
  [[nodiscard]] std::vector<ToolOffer> offers(int site_index, const ToolBelt& belt) const;

  /// Deals a site again and again, until the analyst can meet its quota with the player's tools.
  /// The analyst does not get the digs that the player brings, so those stay a safety margin.
  [[nodiscard]] Site deal(int site_index, SiteKind kind, Equipment equipment,
                          Analyst& analyst) const;

  bool operator==(const Route&) const = default;
};

/// Returns the sentence that tells the player what makes a rank harder than the one before.
[[nodiscard]] Phrase hardship_of(int rank);

/// Whether any route uses this pattern. Saves with other patterns are refused, because listing
/// their layouts could take the analyst too long.
[[nodiscard]] bool is_in_use(HidePattern pattern);

/// Lets the analyst play the round, and returns whether it meets the quota.
[[nodiscard]] bool analyst_meets_quota(Round round, Analyst& analyst, std::uint64_t seed);

}  // namespace gridbox::dig::expedition
