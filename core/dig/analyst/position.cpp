#include "dig/analyst/position.hpp"

#include <algorithm>

namespace gridbox::dig {
namespace {

HazardRisk hazard_risk_in(const Round& round, int layer) {
  const std::optional<Hazard>& hazard = round.stack().features[layer].hazard;
  if (!hazard) return {};
  const TileSet suspects = round.hazard_suspects(layer);
  return {.suspects = suspects,
          .chance = hazard->is_hidden() ? 1.0 / std::max(1, suspects.count()) : 1,
          .digs_lost = round.has(Tool::Helmet) ? -kHelmetDigs : digs_lost_to(hazard->danger)};
}

LayerKnowledge knowledge_of(const Round& round, int layer, const Position& position) {
  LayerKnowledge known{.hazard_risk = hazard_risk_in(round, layer)};
  TileSet pebble;
  TileSet with_clue;
  for (int tile = 0; tile < position.size.area(); ++tile) {
    const TileAddress address{.layer = layer, .tile = tile};
    const TileState& state = round.state(address);
    if (round.stack().pebble[address] > 0) pebble |= TileSet::of(tile);
    if (!state.is_revealed) continue;
    known.revealed |= TileSet::of(tile);
    if (state.is_hole) known.holes |= TileSet::of(tile);
    if (state.has_clue) with_clue |= TileSet::of(tile);
  }
  if (position.clue_style == ClueStyle::MissesOnly) with_clue -= pebble;
  known.with_pebble = pebble & known.revealed;
  known.boulder = round.stack().features[layer].boulder & known.holes;
  known.clues.reserve(with_clue.count());
  for (const int tile : with_clue) {
    const TileSet around = position.counted[tile];
    const int count = (around & pebble).count();
    const bool is_parity = position.clue_style == ClueStyle::Parity;
    known.clues.push_back({.tile = tile,
                           .around = around,
                           .pebble = is_parity ? count % 2 : count,
                           .is_parity = is_parity});
  }

  known.finds_left = (pebble - known.holes).count();
  const std::vector<int>& find_values = round.rules().find_values;
  known.find_value = find_values.empty() ? static_cast<double>(round.pebble_left_in(layer).pebble) /
                                               std::max(1, known.finds_left)
                                         : find_values[layer];
  const int anchor = layer == round.size().bottom() ? round.level(Tool::Anchor) : 0;
  known.full_value = known.find_value * (1 + (anchor * kAnchorPercent / 100.0));
  return known;
}

/// Values the multiplier in pebble. The score is their product, so one more of the multiplier is
/// worth the final pebble divided by the final multiplier. Both are estimated.
void value_multiplier(const Round& round, Position& position) {
  // These shares are typical of the analyst's games.
  constexpr double kFindsPerDig = 0.7;
  constexpr double kFindsInStreaks = 0.7;
  constexpr double kFlawlessLayers = 0.35;

  const Scoring& scoring = round.scoring();
  const double per_streak = 1 + (kDrumBonus * round.level(Tool::Drum));
  const double per_find = per_streak * kFindsInStreaks / kStreakLength;
  const double per_layer = kClearedBonus + (kFlawlessLayers * kFlawlessBonus) +
                           (kCrownBonus * round.level(Tool::Crown)) + round.level(Tool::Broom);
  auto pebble = static_cast<double>(scoring.pebble);
  // Each level of a tool adds about one more in each layer.
  double multiplier =
      scoring.multiplier + (0.7 * static_cast<double>(std::ssize(position.belt) *
                                                      (position.size.depth - position.layer)));
  double finds_to_come = kFindsPerDig * position.digs;
  for (int z = position.size.bottom(); z >= position.layer; --z) {
    const LayerKnowledge& known = position.layers[z];
    const double finds = std::min<double>(known.finds_left, finds_to_come);
    finds_to_come -= finds;
    pebble += finds * known.full_value;
    multiplier += finds * (per_find + (per_layer / std::max(1, known.finds_left)));
  }

  const double exchange_rate = pebble / multiplier;
  position.value_of_multiplier = exchange_rate;
  position.value_of_clearing = exchange_rate * per_layer;
  position.value_of_streak = exchange_rate * per_find * (scoring.streak % kStreakLength);
  // A hazard takes the multiplier so far. If that would put the quota in doubt, the whole run is at
  // stake, which counts as several sites' pebble.
  constexpr double kSafeMargin = 1.5;
  constexpr double kSitesAtStake = 3;
  const double after_hazard = pebble * (multiplier - scoring.multiplier + 1);
  const bool is_run_at_stake =
      after_hazard < kSafeMargin * static_cast<double>(round.rules().quota);
  const double loss =
      (exchange_rate * (scoring.multiplier - 1)) + (is_run_at_stake ? kSitesAtStake * pebble : 0);
  for (LayerKnowledge& known : position.layers) {
    known.full_value += exchange_rate * per_find;
    known.hazard_risk.pebble_lost = round.has(Tool::Helmet) ? 0 : loss;
  }
}

double mean_digs_per_tile(const Rules& rules) {
  const auto [softest, hardest] = rules.terms.hardness;
  int digs = 0;
  for (int points = softest; points <= hardest; ++points) {
    digs += (points + rules.pick - 1) / rules.pick;
  }
  return static_cast<double>(digs) / (hardest - softest + 1);
}

}  // namespace

Position position_of(const Round& round) {
  const Rules& rules = round.rules();
  Position position{.size = round.size(),
                    .pattern = rules.pattern,
                    .clue_style = rules.clue_style,
                    .layer = round.layer(),
                    .digs = round.digs_left(),
                    .short_of_quota = std::max<Pebble>(0, rules.quota - round.score()),
                    .most_spared = rules.most_spared,
                    .belt = rules.tools,
                    .drop_cost = round.drop_cost(),
                    .drop_digs = rules.drop_digs,
                    .mean_digs_per_tile = mean_digs_per_tile(rules)};
  for (int tile = 0; tile < round.size().area(); ++tile) {
    const TileAddress address{.layer = round.layer(), .tile = tile};
    position.digs_to_burst[tile] = round.digs_to_burst(address);
    for_each_counted(rules.clue_style, round.size(), address,
                     [&](TileAddress other) { position.counted[tile] |= TileSet::of(other.tile); });
  }
  for (int z = 0; z < round.size().depth; ++z) {
    position.layers.push_back(knowledge_of(round, z, position));
  }
  if (rules.has_multiplier) value_multiplier(round, position);
  for (const MoveKind act : kMoveKinds) {
    if (round.check(act)) position.acts.push_back(act);
  }
  return position;
}

}  // namespace gridbox::dig
