#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/date.hpp"
#include "common/error.hpp"
#include "common/names.hpp"
#include "common/random.hpp"
#include "dig/expedition/boss.hpp"
#include "dig/rules/tools.hpp"

namespace gridbox::dig::expedition {

/// The number of sites in a whole run.
inline constexpr int kSites = 8;
inline constexpr int kLongestBelt = 3;
inline constexpr int kTopToolLevel = 3;

// The rank at which each hardship begins. It also applies at all higher ranks.
inline constexpr int kRankOfEarlyHazards = 2;
inline constexpr int kRankOfFewerDigs = 3;
inline constexpr int kRankOfFewerOffers = 4;
inline constexpr int kRankOfShortBelt = 5;
inline constexpr int kRankOfHighQuotas = 6;
inline constexpr int kTopRank = 6;

enum class SiteKind : std::uint8_t {
  Wide,  ///< A wide site has many small finds. Good play leaves digs unused.
  Deep,  ///< A deep site has a few large finds, and too few digs to get them all.
};
inline constexpr EnumNames<SiteKind, 2> kSiteKindNames{{"wide", "deep"}};

/// A change to the rules of a whole run.
enum class RunVariant : std::uint8_t {
  Standard,
  Sprint,    ///< There are three sites, and the last has a boss.
  BossRush,  ///< Every second site has a boss.
  LuckyDip,  ///< Each camp offers only one tool.
};
inline constexpr EnumNames<RunVariant, 4> kVariantNames{{"standard", "sprint", "bosses", "lucky"}};

/// A pair of tools to start a run with, in return for higher quotas.
enum class Kit : std::uint8_t { None, Blaster, Scout, Ringer, Miner };
inline constexpr EnumNames<Kit, 5> kKitNames{{"none", "blaster", "scout", "ringer", "miner"}};

[[nodiscard]] ToolBelt tools_in(Kit kit);

/// What a random sequence of a route is used for.
enum class RouteDraw : std::uint8_t { Patterns, Spec, Offers, Layers, Bosses };

/// All that decides a run's sites and offers. Two players who make the same choices on the same
/// route dig the same ground.
struct Route {
  std::uint32_t seed = 0;
  int rank = 1;
  RunVariant variant = RunVariant::Standard;
  Kit kit = Kit::None;
  /// The tools that are never offered, because the player who began the route had not unlocked
  /// them.
  std::vector<Tool> locked = {};

  [[nodiscard]] static Route of_day(Day day);

  /// Reads and writes the query string of a link.
  [[nodiscard]] static Result<Route> from_query(std::string_view text);
  [[nodiscard]] std::string to_query() const;

  [[nodiscard]] int site_count() const { return variant == RunVariant::Sprint ? 3 : kSites; }
  [[nodiscard]] int belt_size() const { return kLongestBelt - (rank >= kRankOfShortBelt ? 1 : 0); }
  /// `site_index` counts from 0.
  [[nodiscard]] std::optional<Boss> boss_at(int site_index) const;

  /// Returns a separate random sequence for each use, so that one choice of the player's never
  /// changes what is dealt elsewhere.
  [[nodiscard]] Random random_for(RouteDraw use, int site_index = 0,
                                  SiteKind kind = SiteKind::Wide) const;

  bool operator==(const Route&) const = default;
};

/// Returns the sentence that tells the player what makes a rank harder than the one before.
[[nodiscard]] Phrase hardship_of(int rank);

/// Puts the items from index `first` on in a random order.
void shuffle_from(std::size_t first, auto& items, Random random) {
  for (std::size_t i = first; i + 1 < items.size(); ++i) {
    std::swap(items[i], items[i + random.below(static_cast<int>(items.size() - i))]);
  }
}

}  // namespace gridbox::dig::expedition
