#pragma once

#include <algorithm>
#include <cstdint>

#include "common/streak.hpp"
#include "dig/round/round.hpp"

/// A mode is the `Rules` that it deals its next round by, and what it keeps of a finished one.
namespace gridbox::dig {

struct Rules {
  Terms terms;
  Recipe recipe;
  Mechanics mechanics = {};

  [[nodiscard]] Round deal(std::uint64_t seed) const {
    return {terms, mechanics,
            harden(hide(recipe, terms.size, terms.total, seed), terms.hardness, seed)};
  }
};

/// Stops at the largest amount that stays exact everywhere.
[[nodiscard]] constexpr Pebble capped_sum(Pebble a, Pebble b) {
  return std::min(a + b, kMaxPebble);
}

/// What each mode records of its rounds.
struct Records {
  std::int64_t rounds = 0;
  Pebble pebble = 0;
  Pebble best_round = 0;

  void add(const Round& round) {
    rounds = capped_sum(rounds, 1);
    pebble = capped_sum(pebble, round.won());
    best_round = std::max(best_round, round.won());
  }

  bool operator==(const Records&) const = default;
};

}  // namespace gridbox::dig
