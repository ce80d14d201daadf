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

LayerKnowledge knowledge_of(const Round& round, int layer, const LayerBitboards& grid) {
  LayerKnowledge known{.hazard_risk = hazard_risk_in(round, layer)};
  TileSet pebble;
  TileSet with_clue;
  for (const int tile : grid.all()) {
    const TileAddress address{.layer = layer, .tile = tile};
    const TileState& state = round.state(address);
    if (round.stack().pebble[address] > 0) pebble |= TileSet::of(tile);
    if (!state.is_revealed) continue;
    known.revealed |= TileSet::of(tile);
    if (state.is_hole) known.holes |= TileSet::of(tile);
    if (state.has_clue) with_clue |= TileSet::of(tile);
  }
  known.with_pebble = pebble & known.revealed;
  known.boulder = round.stack().features[layer].boulder & known.holes;
  known.clues.reserve(with_clue.count());
  for (const int tile : with_clue) {
    const TileSet around = grid.around(tile);
    known.clues.push_back({.tile = tile, .around = around, .pebble = (around & pebble).count()});
  }

  known.finds_left = (pebble - known.holes).count();
  const std::vector<int>& find_values = round.rules().find_values;
  known.find_value = find_values.empty() ? static_cast<double>(round.pebble_left_in(layer).pebble) /
                                               std::max(1, known.finds_left)
                                         : find_values[layer];
  return known;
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
                    .layer = round.layer(),
                    .digs = round.digs_left(),
                    .short_of_quota = std::max<Pebble>(0, rules.quota - round.score()),
                    .most_spared = rules.most_spared,
                    .belt = rules.tools,
                    .drop_cost = round.drop_cost(),
                    .drop_digs = rules.drop_digs,
                    .mean_digs_per_tile = mean_digs_per_tile(rules)};
  const LayerBitboards grid(round.size());
  for (int z = 0; z < round.size().depth; ++z) {
    position.layers.push_back(knowledge_of(round, z, grid));
  }
  for (const int tile : grid.all()) {
    position.digs_to_burst[tile] = round.digs_to_burst({.layer = round.layer(), .tile = tile});
  }
  for (const MoveKind act : kMoveKinds) {
    if (round.check(act)) position.acts.push_back(act);
  }
  return position;
}

}  // namespace gridbox::dig
