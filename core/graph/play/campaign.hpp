#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/diary.hpp"
#include "graph/play/session.hpp"

namespace gridbox::graph {

/// Besides the designed levels, there is room for the editor's, the day's, and some from links and
/// files.
inline constexpr std::string_view kDraftLevel = "draft";
inline constexpr std::string_view kDailyLevel = "daily";
/// A shared level's id is this and a serial number. A save may hold one without the number.
inline constexpr std::string_view kSharedPrefix = "shared";
inline constexpr std::size_t kMostSharedLevels = 50;

/// A session, and the campaign's id for its level if it has one.
struct Attempt {
  std::string id;
  Session attempt;
  std::optional<Day> day = std::nullopt;  ///< Of a daily level.

  [[nodiscard]] bool is_shared() const { return id.starts_with(kSharedPrefix); }
};

/// The player's results, and their network in each level that they are not playing now.
struct Campaign {
  struct Best {
    int stars = 0;
    int cost = 0;
  };

  std::string current;
  std::map<std::string, Best, std::less<>> bests = {};
  std::map<std::string, Session, std::less<>> parked = {};
  Diary daily = {};
  std::optional<Day> awaited_day = std::nullopt;  ///< Its level is being made. This is not saved.

  /// Parks `playing`, and puts another level in its place, as the player left it.
  Result<> open(Session& playing, std::string_view id);

  /// The same for a day's level if it is the one at hand. Otherwise that is awaited.
  Result<> open_daily(Session& playing, const OpenDay& asked);

  /// The same for a level that is not a designed one. Returns what had to give way: the attempt at
  /// the editor's last puzzle or an earlier day's, or the oldest shared level when there is no
  /// room.
  std::optional<Attempt> take_in(Session& playing, Attempt attempt);

  /// The levels that came from links and files, the oldest first.
  [[nodiscard]] std::vector<std::string> shared_ids() const;

  /// Of the current level or a parked one. None if it has never been opened.
  [[nodiscard]] const Session* session_at(const Session& playing, std::string_view id) const;

  /// Notes a win that is cheaper than any before.
  void review(const Session& playing);

  /// The cheapest win is the day's result.
  void note_daily(const Session& playing);

  /// The current level's place among the designed ones, from 1.
  [[nodiscard]] std::optional<int> number() const;

  /// The designed level after the current one.
  [[nodiscard]] std::optional<std::string_view> next() const;

private:
  [[nodiscard]] std::string id_for_shared(const Session& playing, const Level& level) const;
  void switch_to(Session& playing, std::string_view id);
};

}  // namespace gridbox::graph
