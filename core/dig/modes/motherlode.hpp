#pragma once

#include <optional>

#include "dig/modes/mode_rules.hpp"
#include "progress/streak.hpp"

namespace gridbox::dig {

/// The player's progress in Motherlode, where one tile holds all the pebble. Each win in a row
/// makes the next round harder.
struct Motherlode {
  Streak streak = {};
  std::int64_t finds = 0;
  std::optional<int> fewest_digs = std::nullopt;
  ModeStatistics records = {};

  [[nodiscard]] RulesAndHideMethods rules() const;
  void record_round(const Round& round);

  bool operator==(const Motherlode&) const = default;
};

}  // namespace gridbox::dig
