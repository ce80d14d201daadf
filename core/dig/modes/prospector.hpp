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

/// Deals the daily stack of a date. It is the same for everyone, so upgrades do not apply, and its
/// rules must never change.
[[nodiscard]] Round deal_daily(Day day);

struct UnfinishedDailyRound {
  Day day = 0;
  Round round;

  bool operator==(const UnfinishedDailyRound&) const = default;
};

/// Returns the day's result so far. The player has one try, so the end of the round is final.
[[nodiscard]] DayResult daily_result_of(const Round& round);

/// The player's results in the daily stacks, and the daily rounds that are not finished.
struct DailyStackHistory : DailyResults {
  static constexpr std::size_t kMostWaiting = 7;

  ModeStatistics records = {};
  /// The unfinished rounds of other days, oldest first.
  std::vector<UnfinishedDailyRound> waiting = {};

  bool operator==(const DailyStackHistory&) const = default;
};

/// The player's progress in Prospector, where the pebble lies in veins and buys upgrades.
struct Prospector {
  Pebble purse = 0;
  UpgradeLevels grades = {};
  ModeStatistics records = {};
  DailyStackHistory daily = {};
  bool on_daily = false;

  [[nodiscard]] RulesAndHideMethods rules() const;
  /// Returns the rules with the digs, the pick and the scans that the player has bought.
  [[nodiscard]] Rules with_upgrades(Rules rules) const;
  /// Takes in a finished round. A daily stack counts only the first time that it is finished.
  void record_round(const Round& round);
  /// Switches to another day, and returns its round as the player left it. `left` is the daily
  /// round that was in play.
  [[nodiscard]] Round change_day(Day day, std::optional<Round> left);
  void earn(Pebble pebble) { purse = capped_sum(purse, pebble); }

  [[nodiscard]] int level_of(Upgrade upgrade) const { return grades.*UpgradeLevels::of(upgrade); }

  /// Returns the price of an upgrade's next level, or nothing at the top level.
  [[nodiscard]] std::optional<Pebble> price(Upgrade upgrade) const;
  Result<> buy(Upgrade upgrade);

  bool operator==(const Prospector&) const = default;
};

}  // namespace gridbox::dig
