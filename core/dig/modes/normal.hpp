#pragma once

#include <optional>

#include "dig/modes/rules.hpp"

namespace gridbox::dig {

inline constexpr int kTopLevel = 30;

/// The original game's numbers for a level, with free drops.
[[nodiscard]] Terms original_terms(int level);

/// Gather pebble to go up a level, where the stacks are richer and harder.
struct Normal {
  int level = 1;
  Pebble progress = 0;    ///< Towards the next level.
  int levels_gained = 0;  ///< By the last round.
  Records records = {};

  [[nodiscard]] Rules rules() const;

  /// The pebble that the next level takes. None at the top.
  [[nodiscard]] std::optional<Pebble> goal() const;

  void settle(const Round& round);

  bool operator==(const Normal&) const = default;
};

}  // namespace gridbox::dig
