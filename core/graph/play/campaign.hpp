#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "graph/play/session.hpp"

namespace gridbox::graph {

/// Besides the designed levels, there is room for one from a link or a file, and one from the
/// editor.
inline constexpr std::string_view kSharedLevel = "shared";
inline constexpr std::string_view kDraftLevel = "draft";

/// The player's results, and their network in each level that they are not playing now.
struct Campaign {
  struct Best {
    int stars = 0;
    int cost = 0;
  };

  std::string current;
  std::map<std::string, Best, std::less<>> bests = {};
  std::map<std::string, Session, std::less<>> parked = {};

  /// Parks `playing`, and puts a designed level in its place, as the player left it.
  Result<> open(Session& playing, std::string_view id);

  /// The same for `kSharedLevel` or `kDraftLevel`. Another puzzle than the last starts afresh.
  void open(Session& playing, std::string_view id, Level level);

  /// Notes a win that is cheaper than any before.
  void review(const Session& playing);

  /// The current level's place among the designed ones, from 1.
  [[nodiscard]] std::optional<int> number() const;

  /// The designed level after the current one.
  [[nodiscard]] std::optional<std::string_view> next() const;

private:
  void switch_to(Session& playing, std::string_view id);
};

}  // namespace gridbox::graph
