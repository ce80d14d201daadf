#pragma once

#include <optional>

#include "dig/modes/mode_rules.hpp"
#include "progress/streak.hpp"

namespace gridbox::dig {

/// The player's progress in Motherlode, where one tile holds all the pebble. Each win in a row
/// makes the next round harder.
struct Motherlode {
  static constexpr int kHardestStreak = 7;

  Streak streak = {};
  std::optional<int> fewest_digs = std::nullopt;

  [[nodiscard]] RulesAndHideMethods rules() const;
  void record_round(const Round& round);

  bool operator==(const Motherlode&) const = default;
};

}  // namespace gridbox::dig
