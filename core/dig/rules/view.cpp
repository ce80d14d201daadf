#include "dig/rules/view.hpp"

#include <algorithm>

#include "dig/rules/descriptions.hpp"

namespace gridbox::dig {
namespace {

std::optional<int> distance_to_pebble(const PebbleMap& pebble, TileAddress from) {
  std::optional<int> nearest;
  pebble.size().for_each_tile([&](TileAddress to) {
    if (pebble[to] == 0) return;
    const int distance = pebble.size().distance(from, to);
    nearest = std::min(distance, nearest.value_or(distance));
  });
  return nearest;
}

TileView view_tile(const Round& round, TileAddress address) {
  const TileState& state = round.state(address);
  const Pebble pebble = round.stack().pebble[address];
  TileView tile{
      .damage = state.damage, .digs = round.digs_to_burst(address), .flagged = state.is_flagged};
  if (state.is_hole || round.is_over()) tile.pebble = pebble;
  if (!state.is_hole && state.is_revealed) tile.holds_pebble = pebble > 0;
  if (!state.has_clue) return tile;

  if (round.rules().clue == ClueKind::Neighbours) {
    tile.clue = round.number_at(address);
    tile.pebble_below = state.is_hole && address.layer < round.size().bottom() &&
                        round.pebble_left(address.below()) > 0;
  }
  // After a hunt, the clues that followed the player down are cleared, so that the find stands out.
  const bool is_cleared = round.rules().goal == GoalKind::Hunt && round.is_over() && !state.is_hole;
  if (round.rules().clue == ClueKind::Distance && !is_cleared) {
    tile.clue = distance_to_pebble(round.stack().pebble, address);
  }
  return tile;
}

void mark_empty_around_zeros(const Round& round, int layer, std::vector<TileView>& tiles) {
  for (TileAddress address{.layer = layer}; address.tile < std::ssize(tiles); ++address.tile) {
    if (tiles[address.tile].clue != 0 || !round.is_zero_at(address)) continue;
    for_each_counted(round.rules().clue_style, round.size(), address, [&](TileAddress counted) {
      if (tiles[counted.tile].digs > 0) tiles[counted.tile].holds_pebble = false;
    });
  }
}

void mark_hazard(const Round& round, int layer, const Hazard& hazard,
                 std::vector<TileView>& tiles) {
  const TileSet holes = round.holes_in(layer);
  if (hazard.is_over(holes)) {
    tiles[hazard.tile].is_spent = hazard.is_hidden();
    return;
  }
  for (const int tile : hazard.zone) tiles[tile].is_in_zone = true;
  for (const int hole : holes) {
    tiles[hole].sign = hazard.sign_in(hole, LayerBitboards(round.size()));
  }
  const TileSet suspects = round.hazard_suspects(layer);
  for (const int tile : suspects) {
    tiles[tile].is_trap = !hazard.is_hidden() || suspects.count() == 1;
  }
}

std::vector<ToolView> view_tools(const Round& round) {
  std::vector<ToolView> tools;
  for (const Tool tool : kinds_on(round.rules().tools)) {
    ToolView& view = tools.emplace_back(view_of(tool, round.level(tool)));
    view.uses_left = view.act ? round.uses_left(*view.act) : 0;
    view.can_use = view.act && round.check(*view.act);
  }
  return tools;
}

bool drop_forfeits_quota(const Round& round) {
  if (!round.rules().visibility.layer_totals || round.uses_left(MoveKind::Climb) > 0) return false;
  const auto can_meet_quota_from = [&round](int top) {
    return round.likely_score(top, round.size().bottom(), round.size().volume()) >=
           round.rules().quota;
  };
  return can_meet_quota_from(round.layer()) && !can_meet_quota_from(round.layer() + 1);
}

}  // namespace

std::vector<TileView> view_layer(const Round& round, int layer) {
  std::vector<TileView> tiles;
  tiles.reserve(round.size().area());
  for (TileAddress address{.layer = layer}; address.tile < round.size().area(); ++address.tile) {
    tiles.push_back(view_tile(round, address));
  }
  if (round.rules().visibility.empty_around_zero) mark_empty_around_zeros(round, layer, tiles);
  const auto& [boulder, hazard] = round.stack().features[layer];
  for (const int tile : boulder) tiles[tile].is_boulder = tiles[tile].pebble.has_value();
  if (hazard) mark_hazard(round, layer, *hazard, tiles);
  return tiles;
}

ToolView view_of(Tool tool, int level) {
  return {.tool = tool,
          .rule = description_of(tool, level),
          .bonus = description_of_bonus(tool, level),
          .act = move_for(tool),
          .level = level};
}

HazardView view_of(HazardKind kind) { return {.kind = kind, .rule = description_of(kind)}; }

RoundView view_of(const Round& round) {
  const Rules& rules = round.rules();
  const std::optional<Hazard>& hazard = round.stack().features[round.layer()].hazard;
  RoundView view{
      .terms = rules.terms,
      .clue = rules.clue,
      .clue_style = rules.clue_style,
      .counted = counted_offsets(rules.clue_style),
      .goal = rules.goal,
      .quota = rules.quota,
      .drop_digs = rules.drop_digs,
      .hazard = hazard ? std::optional(view_of(hazard->danger)) : std::nullopt,
      .layer = round.layer(),
      .digs_left = rules.has_endless_digs ? std::nullopt : std::optional(round.digs_left()),
      .spared = round.spared(),
      .score = round.score(),
      .ending = round.ending(),
      .is_won = round.is_won(),
      .can_drop = round.check(MoveKind::Drop).has_value(),
      .can_leave = round.check(MoveKind::Leave).has_value(),
      .tools = view_tools(round)};
  if (const Scoring& scoring = round.scoring(); rules.has_multiplier) {
    view.scoring = {.pebble = scoring.pebble,
                    .multiplier = scoring.multiplier,
                    .streak = scoring.streak % kStreakLength};
  }
  view.terms.drop_cost = round.drop_cost();
  view.drop_forfeits = view.can_drop && drop_forfeits_quota(round);
  if (!round.moves().empty()) view.last_move = round.moves().back();

  for (int z = 0; z < round.size().depth; ++z) {
    const PebbleSummary left = round.pebble_left_in(z);
    LayerView& layer = view.layers.emplace_back();
    layer.won = summarize(round.stack().pebble.layer(z)).pebble - left.pebble;
    if (round.is_over() || rules.visibility.layer_totals) layer.left = left;
    if (round.is_over() || rules.visibility.other_layers || z == round.layer()) {
      layer.tiles = view_layer(round, z);
    }
  }
  return view;
}

}  // namespace gridbox::dig
