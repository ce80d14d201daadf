#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graph/play/session.hpp"

namespace gridbox::graph {

/// Besides the designed levels, there is room for the editor's and for some from links and files.
inline constexpr std::string_view kDraftLevel = "draft";
inline constexpr std::size_t kMostSharedLevels = 50;

/// The player's results, and their network in each level that they are not playing now.
struct Campaign {
  struct Best {
    int stars = 0;
    int cost = 0;
  };

  std::string current;
  std::map<std::string, Best, std::less<>> bests = {};
  std::map<std::string, Session, std::less<>> parked = {};

  /// Parks `playing`, and puts another level in its place, as the player left it.
  Result<> open(Session& playing, std::string_view id);

  /// The same for the editor's level. Another puzzle than the last starts afresh.
  void open_draft(Session& playing, Level level);

  /// The same for a level from a link or a file. With no room left, the oldest one gives way.
  void open_shared(Session& playing, Level level);

  /// The levels that came from links and files, the oldest first.
  [[nodiscard]] std::vector<std::string> shared_ids() const;

  /// The current level, or a parked one.
  [[nodiscard]] const Level& level_at(const Session& playing, const std::string& id) const;

  /// Notes a win that is cheaper than any before.
  void review(const Session& playing);

  /// The current level's place among the designed ones, from 1.
  [[nodiscard]] std::optional<int> number() const;

  /// The designed level after the current one.
  [[nodiscard]] std::optional<std::string_view> next() const;

private:
  void open_as(Session& playing, const std::string& id, Level level);
  void switch_to(Session& playing, std::string_view id);
};

}  // namespace gridbox::graph
