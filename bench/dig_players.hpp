#pragma once

// Simulated players of Dig, for the benchmarks and the tests. They play real rounds, move by move,
// and see only what `view_layer` and the layers' totals show a person.

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "dig/balance/report_builder.hpp"
#include "dig/modes/normal.hpp"
#include "dig/rules/view.hpp"

namespace gridbox::dig::simulated {

using Sights = std::vector<TileView>;
using Player = std::function<void(Round&, Random&)>;

inline void burst(Round& round, int tile) {
  while (round.play({.act = MoveKind::Dig, .tile = tile})) {
  }
}

inline bool drop(Round& round) {
  for (int tile = 0; tile < round.size().area(); ++tile) {
    if (round.is_hole({.layer = round.layer(), .tile = tile})) {
      return round.play({.act = MoveKind::Drop, .tile = tile}).has_value();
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
inline Player blind(const DigPlan& plan) {
  return [plan](Round& round, Random& random) {
    int allowance = 0;
    for (std::size_t layer = 0; layer < plan.size(); ++layer) {
      const Sights sights = view_layer(round, round.layer());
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
  std::vector<TileAddress> suspects;
  for (TileAddress address; address.layer < round.size().depth; ++address.layer) {
    for (address.tile = 0; address.tile < round.size().area(); ++address.tile) {
      suspects.push_back(address);
    }
  }
  while (!round.ending()) {
    const int top = suspects.front().layer;
    if (top > round.layer() && drop(round)) continue;
    const auto highest = static_cast<int>(std::ranges::count(suspects, top, &TileAddress::layer));
    const TileAddress dug{.layer = round.layer(), .tile = suspects[random.below(highest)].tile};
    burst(round, dug.tile);
    const std::optional<int> clue = view_layer(round, dug.layer)[dug.tile].clue;
    std::erase_if(suspects,
                  [&](TileAddress address) { return round.size().distance(dug, address) != clue; });
  }
}

/// A rough chance that a standing tile holds pebble, as a person would judge it: from the highest
/// count beside it, or else from what the layer holds.
inline double chance_of_pebble(const Round& round, const Sights& sights, int tile) {
  if (const std::optional<bool> known = sights[tile].holds_pebble) return *known ? 1 : 0;
  std::optional<double> chance;
  round.size().for_each_in_3x3({.tile = tile}, [&](TileAddress address) {
    const int hole = address.tile;
    if (sights[hole].digs > 0 || chance == 0.0) return;
    int unexplained = sights[hole].clue.value_or(0);
    int unknown = 0;
    round.size().for_each_in_3x3(address, [&](TileAddress each) {
      const int near = each.tile;
      unexplained -= sights[near].holds_pebble == true ? 1 : 0;
      unknown += sights[near].digs > 0 && !sights[near].holds_pebble ? 1 : 0;
    });
    const double here = static_cast<double>(unexplained) / unknown;
    chance = here == 0 ? 0 : std::max(here, chance.value_or(0));
  });
  const double loot_tiles = round.pebble_left_in(round.layer()).loot_tiles;
  return chance.value_or(loot_tiles / round.size().area());
}

/// Digs the tile with the best chance for its digs. It drops when a hole shows pebble below and
/// no good tile is left, or when its layer is empty.
inline void clue_reader(Round& round, Random& random) {
  constexpr double kGoodChancePerDig = 0.3;
  while (!round.ending()) {
    const Sights sights = view_layer(round, round.layer());
    const auto promise = [&](int tile) {
      if (sights[tile].digs > round.digs_left()) return -1.0;
      return chance_of_pebble(round, sights, tile) / sights[tile].digs;
    };
    const std::vector<int> tiles = softest_first(sights, random);
    const auto best = std::ranges::max_element(tiles, {}, promise);
    const double hope = best == tiles.end() ? 0 : promise(*best);

    const bool has_lead = std::ranges::any_of(sights, &TileView::pebble_below);
    const bool leaves = hope <= 0 || (has_lead && hope < kGoodChancePerDig);
    if (leaves && drop(round)) continue;
    const bool scans = hope < kGoodChancePerDig && !sights[*best].holds_pebble;
    if (!scans || !round.play({.act = MoveKind::Scan, .tile = *best})) burst(round, *best);
  }
}

/// The report on a mode's own mix of hide methods.
inline BalanceReport report_on(const RulesAndHideMethods& rules, int stacks) {
  BalanceReportBuilder survey(rules.terms);
  for (int seed = 0; seed < stacks; ++seed) {
    survey.add(hide(rules.recipe, rules.terms.size, rules.terms.total, seed));
  }
  return survey.report();
}

/// The mean rounds that each level of Normal takes, from level 1, over whole careers.
inline std::vector<double> rounds_per_level(DigPlan (*plan_for)(const RoundTerms&), int careers) {
  Random random(careers);
  std::vector<double> rounds(kTopLevel - 1);
  for (int career = 0; career < careers; ++career) {
    for (Normal normal; normal.level < kTopLevel;) {
      Round round = normal.rules().deal(random.next());
      blind(plan_for(round.terms()))(round, random);
      rounds[normal.level - 1] += 1.0 / careers;
      normal.record_round(round);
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

inline Outcome play_out(const RulesAndHideMethods& rules, const Player& player, int rounds) {
  Random random(~std::uint64_t{0} / 3);  // Far from the seeds of the stacks.
  Outcome sums;
  for (int seed = 0; seed < rounds; ++seed) {
    Round round = rules.deal(seed);
    player(round, random);
    const auto score = static_cast<double>(round.score());
    sums.mean += score;
    sums.spread += score * score;
    sums.nothing += score == 0 ? 1 : 0;
  }
  const double mean = sums.mean / rounds;
  return {.mean = mean,
          .spread = std::sqrt(std::max(0.0, (sums.spread / rounds) - (mean * mean))),
          .nothing = sums.nothing / rounds};
}

/// What the best blind plan wins. The report knows no pick, so it is shown tiles that are as much
/// softer as the pick makes them.
inline double best_blind_mean(const RulesAndHideMethods& rules, int rounds) {
  const auto digs_for = [&](int points) { return 1 + ((points - 1) / rules.pick); };
  RulesAndHideMethods softened = rules;
  softened.terms.hardness = {.softest = digs_for(rules.terms.hardness.softest),
                             .hardest = digs_for(rules.terms.hardness.hardest)};
  return play_out(rules, blind(report_on(softened, rounds).best.plan), rounds).mean;
}

}  // namespace gridbox::dig::simulated
