// What each tool does, in every mode. The Helmet is in `Round::set_off_hazard`, and the tools that
// reward finds are in `scoring.cpp`.

#include <algorithm>
#include <limits>

#include "dig/rules/round.hpp"

namespace gridbox::dig {

int Round::uses_left(MoveKind act) const {
  const auto carried = std::ranges::count(rules_.tools, act, move_for);
  return carried == 0 ? 0 : static_cast<int>(carried - std::ranges::count(moves_, act, &Move::act));
}

void Round::use_tool(Move move) {
  const int before = count_finds_for(move.act);
  take_effect(move);
  const int bonus = bonus_per_find(move.act) * (count_finds_for(move.act) - before);
  if (bonus == 0 || !rules_.has_multiplier) return;
  const Tool tool = *std::ranges::find(rules_.tools, move.act, move_for);
  change_multiplier({.kind = EventKind::Help, .multiplier = bonus, .tool = tool});
}

/// Counts the tiles with pebble that are taken, for the Charge, or else those that are known.
int Round::count_finds_for(MoveKind act) const {
  int finds = 0;
  size().for_each_tile([&](TileAddress address) {
    const TileState& state = states_[address];
    const bool counts =
        act == MoveKind::Charge ? state.is_hole && address.layer == layer_ : state.is_revealed;
    if (counts && stack_.pebble[address] > 0) ++finds;
  });
  return finds;
}

void Round::take_effect(Move move) {
  const TileAddress target = here(move.tile);
  switch (move.act) {
    case MoveKind::Scan:
      report({.kind = EventKind::Scan});
      reveal_3x3(target);
      break;
    case MoveKind::Core:
      report({.kind = EventKind::Scan});
      for (TileAddress each = target; each.layer < size().depth; ++each.layer) {
        states_[each].is_revealed = true;
        give_clue(each);
      }
      break;
    case MoveKind::Charge:
      report({.kind = EventKind::Blast});
      add_digs(-kChargeDigs);
      for (int x = 0; x < size().width; ++x) open(here(size().tile_at(x, size().y_of(move.tile))));
      break;
    case MoveKind::Dowse:
      report({.kind = EventKind::Scan});
      use_rod(target);
      break;
    case MoveKind::Climb:
      report({.kind = EventKind::Climb});
      --layer_;
      break;
    default:
      break;
  }
}

/// Reveals every tile that is no farther from `from` than the nearest unseen pebble.
void Round::use_rod(TileAddress from) {
  int reach = std::numeric_limits<int>::max();
  for (int tile = 0; tile < size().area(); ++tile) {
    if (pebble_left(here(tile)) > 0 && !states_[here(tile)].is_revealed) {
      reach = std::min(reach, size().distance(from, here(tile)));
    }
  }
  for (int tile = 0; tile < size().area(); ++tile) {
    if (size().distance(from, here(tile)) <= reach) states_[here(tile)].is_revealed = true;
  }
}

void Round::reveal_3x3(TileAddress centre) {
  size().for_each_in_3x3(centre, [this](TileAddress near) { states_[near].is_revealed = true; });
}

int Round::drop_cost() const { return has(Tool::Ladder) ? 0 : terms().drop_cost; }

TileSet Round::hazard_suspects(int layer) const {
  const std::optional<Hazard>& hazard = stack_.features[layer].hazard;
  if (!hazard) return {};
  const TileSet suspects = hazard->suspects(holes_in(layer), LayerBitboards(size()));
  return has(Tool::Canary) && hazard->is_hidden() ? suspects & TileSet::of(hazard->tile) : suspects;
}

void Round::apply_tools_at_start() {
  for (int layer = 0; layer < size().depth && has(Tool::Canary); ++layer) {
    for (const int tile : stack_.features[layer].hazard.value_or(Hazard{}).zone) {
      states_[{.layer = layer, .tile = tile}].is_revealed = true;
    }
  }
}

/// These tools have no moment of their own at which they work, so they add their bonus at a drop.
void Round::apply_tools_after_drop() {
  for (const Tool tool : {Tool::Ladder, Tool::Echo, Tool::Canary}) {
    add_bonus_of(tool, 1);
  }
}

/// Runs when the player has dug through a tile, or has landed on one after a drop.
void Round::apply_tools_on_arrival(TileAddress address) {
  if (has(Tool::Trowel) && is_zero_at(address)) {
    bool has_opened = false;
    for_each_counted(rules_.clue_style, size(), address, [&](TileAddress near) {
      if (is_hole(near)) return;
      open(near);
      has_opened = true;
    });
    // The Trowel works so often that only its upgrades add to the multiplier, and only on a find.
    const int bonus = stack_.pebble[address] > 0 ? level(Tool::Trowel) - 1 : 0;
    if (has_opened) {
      change_multiplier({.kind = EventKind::Help, .multiplier = bonus, .tool = Tool::Trowel});
    }
  }
  const std::uint32_t layer_bit = 1U << static_cast<unsigned>(layer_);
  if (has(Tool::Lantern) && is_hole(address) && (lit_layers_ & layer_bit) == 0) {
    lit_layers_ |= layer_bit;
    reveal_3x3(address);
    reward(Tool::Lantern);
  }
}

/// Runs after a tile bursts, unless the Auger took it. So the Auger goes only one layer deep.
void Round::apply_tools_after_open(TileAddress address) {
  if (!has(Tool::Auger) || address.layer == size().bottom()) return;
  if (pebble_left(address.below()) == 0) return;
  const Pebble pebble = burst(address.below());
  const Event pull{
      .kind = EventKind::Help, .tile = address.tile, .pebble = pebble, .tool = Tool::Auger};
  if (address.layer == layer_) events_.push_back(pull);
  add_bonus_of(Tool::Auger, 1);
}

/// Reports that a passive tool took effect, and gives the player what it earned.
void Round::reward(Tool tool, int digs) {
  add_digs(digs);
  change_multiplier({.kind = EventKind::Help,
                     .digs = rules_.has_endless_digs ? 0 : digs,
                     .multiplier = level(tool),
                     .tool = tool});
  if (digs > 0) add_bonus_of(Tool::Bell, digs * kBellBonus);
}

}  // namespace gridbox::dig
