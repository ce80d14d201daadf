#pragma once

// Simulated players of Dig, for the benchmarks and the tests. They play real rounds, move by move,
// and see only what `sight.hpp` shows a person.

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "dig/balance/survey.hpp"
#include "dig/modes/normal.hpp"
#include "dig/round/sight.hpp"

namespace gridbox::dig::simulated {

using Sights = std::vector<TileSight>;
using Player = std::function<void(Round&, Random&)>;

inline void burst(Round& round, int tile) {
  while (round.play({.act = Act::Dig, .tile = tile})) {
  }
}

inline bool drop(Round& round) {
  for (int tile = 0; tile < round.size().area(); ++tile) {
    if (round.is_burst({.layer = round.layer(), .tile = tile})) {
      return round.play({.act = Act::Drop, .tile = tile}).has_value();
    }
  }
  return false;
}

/// The standing tiles of the layer, softest first, and otherwise in random order.
inline std::vector<int> softest_first(const Sights& sights, Random& random) {
  std::vector<int> tiles;
  std::vector<std::uint64_t> lots;
  for (int tile = 0; tile < std::ssize(sights); ++tile) {
    if (sights[tile].digs > 0) tiles.push_back(tile);
    lots.push_back(random.next());
  }
  std::ranges::sort(tiles, {}, [&](int tile) { return std::pair(sights[tile].digs, lots[tile]); });
  return tiles;
}

/// Ignores every clue, and splits the digs as the plan says.
inline Player blind(const Plan& plan) {
  return [plan](Round& round, Random& random) {
    int allowance = 0;
    for (std::size_t layer = 0; layer < plan.size(); ++layer) {
      const Sights sights = look_at(round, round.layer());
      const std::vector<int> tiles = softest_first(sights, random);
      auto next = tiles.begin();
      allowance += plan[layer];
      while (next != tiles.end() && (next == tiles.begin() || sights[*next].digs <= allowance)) {
        allowance -= sights[*next].digs;
        burst(round, *next++);
      }
      const bool is_worth_it =
          round.digs_left() - round.terms().drop_cost >= round.terms().hardness.softest;
      if (layer + 1 < plan.size() && is_worth_it && drop(round)) continue;
      while (next != tiles.end()) burst(round, *next++);
      return;
    }
  };
}

/// Keeps the tiles that fit every distance so far, and digs the highest of them. It drops when
/// none is left in its layer.
inline void hunter(Round& round, Random& random) {
  std::vector<Spot> suspects;
  for (Spot spot; spot.layer < round.size().depth; ++spot.layer) {
    for (spot.tile = 0; spot.tile < round.size().area(); ++spot.tile) suspects.push_back(spot);
  }
  while (!round.ending()) {
    const int top = suspects.front().layer;
    if (top > round.layer() && drop(round)) continue;
    const auto highest = static_cast<int>(std::ranges::count(suspects, top, &Spot::layer));
    const Spot dug{.layer = round.layer(), .tile = suspects[random.below(highest)].tile};
    burst(round, dug.tile);
    const std::optional<int> clue = look_at(round, dug.layer)[dug.tile].clue;
    std::erase_if(suspects, [&](Spot spot) { return distance(round.size(), dug, spot) != clue; });
  }
}

/// A rough chance that a standing tile holds pebble, as a person would judge it: from the highest
/// count beside it, or else from what the layer holds.
inline double chance_of_pebble(const Round& round, const Sights& sights, int tile) {
  if (const std::optional<bool> known = sights[tile].holds_pebble) return *known ? 1 : 0;
  std::optional<double> chance;
  for_patch(round.size(), tile, [&](int hole) {
    if (sights[hole].digs > 0 || chance == 0.0) return;
    int unexplained = sights[hole].clue.value_or(0);
    int unknown = 0;
    for_patch(round.size(), hole, [&](int near) {
      unexplained -= sights[near].holds_pebble == true ? 1 : 0;
      unknown += sights[near].digs > 0 && !sights[near].holds_pebble ? 1 : 0;
    });
    const double here = static_cast<double>(unexplained) / unknown;
    chance = here == 0 ? 0 : std::max(here, chance.value_or(0));
  });
  const double loot_tiles = hoard_left(round, round.layer()).value_or(Hoard{}).loot_tiles;
  return chance.value_or(loot_tiles / round.size().area());
}

/// Digs the tile with the best chance for its digs. It drops when a hole shows pebble below and
/// no good tile is left, or when its layer is empty.
inline void clue_reader(Round& round, Random& random) {
  constexpr double kGoodChancePerDig = 0.3;
  while (!round.ending()) {
    const Sights sights = look_at(round, round.layer());
    const auto promise = [&](int tile) {
      if (sights[tile].digs > round.digs_left()) return -1.0;
      return chance_of_pebble(round, sights, tile) / sights[tile].digs;
    };
    const std::vector<int> tiles = softest_first(sights, random);
    const auto best = std::ranges::max_element(tiles, {}, promise);
    const double hope = best == tiles.end() ? 0 : promise(*best);

    const bool has_lead = std::ranges::any_of(sights, &TileSight::pebble_below);
    const bool leaves = hope <= 0 || (has_lead && hope < kGoodChancePerDig);
    if (leaves && drop(round)) continue;
    const bool scans = hope < kGoodChancePerDig && !sights[*best].holds_pebble;
    if (!scans || !round.play({.act = Act::Scan, .tile = *best})) burst(round, *best);
  }
}

/// The report on a mode's own mix of hide methods.
inline Report report_on(const Rules& rules, int stacks) {
  Survey survey(rules.terms);
  for (int seed = 0; seed < stacks; ++seed) {
    survey.add(hide(rules.recipe, rules.terms.size, rules.terms.total, seed));
  }
  return survey.report();
}

/// The mean rounds that each level of Normal takes, from level 1, over whole careers.
inline std::vector<double> rounds_per_level(Plan (*plan_for)(const Terms&), int careers) {
  Random random(careers);
  std::vector<double> rounds(kTopLevel - 1);
  for (int career = 0; career < careers; ++career) {
    for (Normal normal; normal.level < kTopLevel;) {
      Round round = normal.rules().deal(random.next());
      blind(plan_for(round.terms()))(round, random);
      rounds[normal.level - 1] += 1.0 / careers;
      normal.settle(round);
    }
  }
  return rounds;
}

/// What a player won over many rounds.
struct Outcome {
  double mean = 0;
  double spread = 0;
  double nothing = 0;
};

inline Outcome play_out(const Rules& rules, const Player& player, int rounds) {
  Random random(~std::uint64_t{0} / 3);  // Far from the seeds of the stacks.
  Outcome sums;
  for (int seed = 0; seed < rounds; ++seed) {
    Round round = rules.deal(seed);
    player(round, random);
    const auto won = static_cast<double>(round.won());
    sums.mean += won;
    sums.spread += won * won;
    sums.nothing += won == 0 ? 1 : 0;
  }
  const double mean = sums.mean / rounds;
  return {.mean = mean,
          .spread = std::sqrt(std::max(0.0, (sums.spread / rounds) - (mean * mean))),
          .nothing = sums.nothing / rounds};
}

/// What the best blind plan wins. The report knows no pick, so it is shown tiles that are as much
/// softer as the pick makes them.
inline double best_blind_mean(const Rules& rules, int rounds) {
  const auto digs_for = [&](int points) { return 1 + ((points - 1) / rules.mechanics.pick); };
  Rules softened = rules;
  softened.terms.hardness = {.softest = digs_for(rules.terms.hardness.softest),
                             .hardest = digs_for(rules.terms.hardness.hardest)};
  return play_out(rules, blind(report_on(softened, rounds).best.plan), rounds).mean;
}

}  // namespace gridbox::dig::simulated
