#pragma once

#include <optional>

#include "dig/modes/mode_rules.hpp"

namespace gridbox::dig {

inline constexpr int kTopLevel = 30;

/// Returns the original game's terms for a level. Its drops are free.
[[nodiscard]] RoundTerms original_terms(int level);

/// The player's progress in Normal. Winning pebble raises the level, which makes the stacks richer
/// and harder.
struct Normal {
  int level = 1;
  Pebble progress = 0;    ///< The pebble won towards the next level.
  int levels_gained = 0;  ///< The levels that the last finished round gained.

  [[nodiscard]] RulesAndHideMethods rules() const;

  /// Returns the pebble that the next level needs, or nothing at the top level.
  [[nodiscard]] std::optional<Pebble> goal() const;

  /// Returns the pebble that it takes to come this far from the first level.
  [[nodiscard]] Pebble pebble_so_far() const;

  /// Adds pebble to the progress, and goes up each level that it pays for.
  void earn(Pebble pebble);
  void record_round(const Round& round) { earn(round.score()); }

  bool operator==(const Normal&) const = default;
};

}  // namespace gridbox::dig
