#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graph/campaign/session.hpp"
#include "progress/daily_results.hpp"
#include "progress/game_log.hpp"

namespace gridbox::graph {

// Besides its own levels, the campaign holds the editor's level, one daily level, and levels that
// came from links and files. The ID of such a shared level is a prefix and a serial number.
inline constexpr std::string_view kDraftLevel = "draft";
inline constexpr std::string_view kDailyLevel = "daily";
inline constexpr std::string_view kSharedPrefix = "shared";
inline constexpr std::size_t kMaxSharedLevels = 50;

/// An attempt that enters or leaves the campaign: a new level, or one that is set aside.
struct LevelAttempt {
  std::string id;  ///< The level's ID, or empty for a shared level that has none yet.
  LevelSession attempt;
  std::optional<Day> day = std::nullopt;  ///< The date of a daily level.
};
BOOST_DESCRIBE_STRUCT(LevelAttempt, (), (id, attempt, day))
inline void validate(const LevelAttempt& it, Validator& validator) {
  validator.range(0, kLastDay, it.day);
  validator.require(it.day, !it.day || it.id == kDailyLevel, "must go with a daily level");
}

/// The most stars and the lowest cost with which a level has been won.
struct BestResult {
  int stars = 0;
  int cost = 0;

  [[nodiscard]] BestResult with(BestResult other) const {
    return {.stars = std::max(stars, other.stars), .cost = std::min(cost, other.cost)};
  }
};
BOOST_DESCRIBE_STRUCT(BestResult, (), (stars, cost))
inline void validate(const BestResult& best, Validator& validator) {
  validator.range(1, 3, best.stars);
  validator.require(best.cost, best.cost >= 0, "cannot be negative");
}

/// Returns the day's result for an attempt at a daily level. Its score is the cheapest win.
[[nodiscard]] DayResult day_result(const LevelSession& session,
                                   const std::optional<BestResult>& best);

/// The campaign's state: the player's results, and their attempt at every level that they opened.
struct Campaign {
  std::string current;   ///< The ID of the level on the screen.
  LevelSession attempt;  ///< The attempt at that level.
  std::map<std::string, BestResult, std::less<>> bests = {};
  std::map<std::string, LevelSession, std::less<>> parked = {};  ///< The attempts at other levels.
  DailyResults daily = {};
  /// A result for each star of the campaign's own levels. Its detail is the cost that earned it.
  GameLog stars = {};
  /// The day whose level is being generated. This is not saved.
  std::optional<Day> awaited_day = std::nullopt;

  /// Switches to another level, as the player left it.
  Result<> open(std::string_view id);

  /// Switches to a day's level. If the campaign does not hold that level, it sets `awaited_day`.
  Result<> open_daily(const DailyPuzzleRequest& asked);

  /// Switches to an attempt. Returns the attempt that had to make room: the one that was in its
  /// slot, or the oldest shared level if there are too many.
  std::optional<LevelAttempt> put_in_play(LevelAttempt incoming);

  /// Updates the current level's best result, and the day's result if it is the daily level.
  void record_result(Day today);
  void add_best(const std::string& id, BestResult result);

  /// Returns the ID of the shared level that has the same puzzle, or else a new ID.
  [[nodiscard]] std::string id_for_shared(const Level& level) const;
  /// Returns the attempt at a level, after adding an empty one if there was none.
  LevelSession& slot_of(const std::string& id) { return id == current ? attempt : parked[id]; }

  /// Returns the IDs of the shared levels, with the oldest first.
  [[nodiscard]] std::vector<std::string> shared_ids() const;

  /// Returns the attempt at a level, or null if the player has never opened it.
  [[nodiscard]] const LevelSession* find(std::string_view id) const;

  [[nodiscard]] std::optional<BestResult> best_of(std::string_view id) const;

private:
  void switch_to(std::string_view id);
};
BOOST_DESCRIBE_STRUCT(Campaign, (), (current, attempt, bests, parked, daily, stars))

}  // namespace gridbox::graph
