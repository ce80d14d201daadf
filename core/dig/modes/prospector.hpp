#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "dig/modes/mode_rules.hpp"
#include "progress/daily_results.hpp"

namespace gridbox::dig {

enum class Upgrade : std::uint8_t { Digs, Pick, Scanner };
inline constexpr std::array kUpgrades{Upgrade::Digs, Upgrade::Pick, Upgrade::Scanner};

/// How many times the player has bought each of Prospector's upgrades.
struct UpgradeLevels {
  int digs = 0;
  int pick = 0;
  int scanner = 0;

  [[nodiscard]] static int UpgradeLevels::* of(Upgrade upgrade) {
    return std::array{&UpgradeLevels::digs, &UpgradeLevels::pick,
                      &UpgradeLevels::scanner}[std::to_underlying(upgrade)];
  }

  bool operator==(const UpgradeLevels&) const = default;
};

/// Returns how many times an upgrade can be bought.
[[nodiscard]] int top_level_of(Upgrade upgrade);

/// Returns what an upgrade gives at a level: the digs in a round, the hit points that a dig takes,
/// or the scans in a round.
[[nodiscard]] int effect_of(Upgrade upgrade, int level);

/// The player's progress in Prospector, where the pebble lies in veins and buys upgrades.
struct Prospector {
  Pebble purse = 0;
  UpgradeLevels grades = {};
  /// The results from the time when Prospector had Dig's daily puzzle. Only a merge adds to them.
  DailyResults daily = {};

  [[nodiscard]] RulesAndHideMethods rules() const;
  /// Returns the rules with the digs, the pick and the scans that the player has bought.
  [[nodiscard]] Rules with_upgrades(Rules rules) const;
  /// Applies the upgrades to a round that has no moves yet. Its flags stay.
  void upgrade_if_not_begun(Round& round) const;
  void record_round(const Round& round) { purse = capped_sum(purse, round.score()); }

  [[nodiscard]] int level_of(Upgrade upgrade) const { return grades.*UpgradeLevels::of(upgrade); }

  /// Returns the price of an upgrade's next level, or nothing at the top level.
  [[nodiscard]] std::optional<Pebble> price(Upgrade upgrade) const;
  Result<> buy(Upgrade upgrade);
  /// Returns what all the upgrades that the player has bought cost together.
  [[nodiscard]] Pebble spent() const;

  bool operator==(const Prospector&) const = default;
};

}  // namespace gridbox::dig
