#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "dig/balance/plan.hpp"
#include "dig/balance/report.hpp"
#include "dig/hide/method.hpp"
#include "dig/land.hpp"

namespace gridbox::dig {

/// Builds a report from stacks as they come, in bounded memory.
///
/// It plays no rounds. A blind player's tiles in a layer are a random sample of it, so each stack's
/// mean, variance and chance of nothing are known exactly, and a few hundred stacks are enough.
class Survey {
public:
  explicit Survey(const Terms& terms);

  /// The land must have the terms' size.
  void add(const Land& land);

  /// Needs at least one stack.
  [[nodiscard]] Report report();

private:
  /// All that a player's payoff needs to know of one layer of one stack.
  struct Sample {
    double mean = 0;
    double variance = 0;
    int empty_tiles = 0;
    Census census = {};
  };

  /// Sums over the stacks, for one plan.
  struct Player {
    Plan plan;
    double mean = 0;
    double mean_square = 0;
    double nothing = 0;
  };

  [[nodiscard]] Sample sample(std::span<const Pebble> tiles, const Hoard& hoard);
  [[nodiscard]] Plan find_best_plan() const;
  void follow(Player& player, std::span<const Sample> stack) const;
  void settle();
  [[nodiscard]] Payoff payoff_of(const Player& player) const;

  Terms terms_;
  Random hardness_random_{0};
  Report sums_;
  std::vector<Sample> waiting_;  ///< The first batch chooses the best plan.
  Player lateral_;
  Player linear_;
  Player best_;
};

/// The report on a built-in method, over the seeds from `first_seed` on.
[[nodiscard]] Report survey(const HideMethod& method, const Params& params, const Terms& terms,
                            std::uint64_t first_seed, int stacks,
                            const std::function<void(int)>& on_progress = nullptr);

}  // namespace gridbox::dig
