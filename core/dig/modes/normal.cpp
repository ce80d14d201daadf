#include "dig/modes/normal.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace gridbox::dig {
namespace {

// These numbers were tuned with the simulated players of `bench/dig.js`. The results are in
// `docs/tuning.md`.

/// Stacks are no deeper than this. Each layer on the way down is a chance of a small find, so more
/// layers would take the risk out of diving.
constexpr int kMostLayers = 6;

/// Each level's goal, as a percentage of one stack's pebble. Staying on the surface reaches it in
/// five or six rounds. The first few goals are lower, because a dive there seldom hits the bottom
/// pile.
constexpr std::array<int, kTopLevel - 1> kGoalPercent{11, 23, 28, 35, 43, 48, 50, 53, 57, 60,
                                                      64, 67, 70, 64, 66, 68, 70, 72, 72, 57,
                                                      59, 61, 63, 65, 67, 68, 70, 71, 72};

Pebble to_two_figures(Pebble amount) {
  Pebble unit = 1;
  while (amount / unit >= 100) unit *= 10;
  return amount / unit * unit;
}

Params loot_share(double share) { return {{{std::string(kTopLootShare.name), share}}}; }

/// The weights are percentages. `top-layer` makes staying on the surface worthwhile. At the first
/// levels a dive seldom hits the bottom pile, so `one-per-layer` adds a second one.
HideMethodMix recipe_for(int level, int digs) {
  const bool is_early = level <= 3;
  const int surface = is_early ? 10 : 14;
  const int nuggets = is_early ? 21 : 0;
  // With more digs, fewer tiles may hold pebble, or a dive would no longer be a risk.
  const double thinned = 0.03 + (2.2 / digs);
  return {{.method = "top-layer", .weight = surface, .params = loot_share(0.25)},
          {.method = "one-per-layer", .weight = nuggets},
          {.method = "normal1", .weight = 100 - surface - nuggets, .params = loot_share(thinned)}};
}

}  // namespace

RoundTerms original_terms(int level) {
  return {.size = {.width = 8, .height = 8, .depth = std::min(20, 3 + (level / 2))},
          .total = (100 * level) + (Pebble{1} << level) - 2,
          .hardness = {.softest = std::min(kMaxHitPoints, 1 + (level / 20)),
                       .hardest = std::min(kMaxHitPoints, 1 + (3 * level / 20))},
          .digs = 10 + (5 * (level - 1))};
}

RulesAndHideMethods Normal::rules() const {
  RoundTerms terms = original_terms(level);
  terms.size.depth = std::min(terms.size.depth, kMostLayers);
  terms.drop_cost = (level + 1) / 2;
  return {{.terms = terms}, recipe_for(level, terms.digs)};
}

std::optional<Pebble> Normal::goal() const {
  if (level == kTopLevel) return std::nullopt;
  return to_two_figures(original_terms(level).total * kGoalPercent[level - 1] / 100);
}

Pebble Normal::pebble_so_far() const {
  Pebble pebble = progress;
  for (Normal earlier; earlier.level < level; ++earlier.level) {
    pebble = capped_sum(pebble, earlier.goal().value_or(0));
  }
  return pebble;
}

void Normal::earn(Pebble pebble) {
  progress += pebble;
  levels_gained = 0;
  for (auto needed = goal(); needed && progress >= *needed; needed = goal()) {
    progress -= *needed;
    ++level;
    ++levels_gained;
  }
  if (level == kTopLevel) progress = 0;
}

}  // namespace gridbox::dig
