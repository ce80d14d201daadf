#include "dig/rules/round.hpp"

#include <array>
#include <tuple>

namespace gridbox::dig {

Round::Round(Rules rules, Stack stack)
    : rules_(std::move(rules)),
      stack_(std::move(stack)),
      states_(size()),
      digs_left_(rules_.terms.digs) {
  apply_tools_at_start();
  ending_ = find_ending();
}

Result<Events> Round::play(Move move) {
  if (auto ok = start_move(move); !ok) return fail(ok.error());
  changed_tiles_.clear();  // Only scripts need them.
  return finish_move();
}

Result<> Round::start_move(Move move) {
  if (auto ok = check(move.act); !ok) return ok;
  if (auto ok = check_tile(move); !ok) return ok;
  if (move.act == MoveKind::Dig && states_[here(move.tile)].is_flagged) {
    return fail(phrase("dig.refusal.flagged"));
  }
  moves_.push_back(move);
  if (move.act == MoveKind::Dig) {
    dig(here(move.tile));
  } else if (move.act == MoveKind::Drop) {
    drop(move.tile);
  } else if (move.act != MoveKind::Leave) {
    use_tool(move);
  }
  return {};
}

Events Round::finish_move() {
  digs_left_ = digs_left();
  if (!ending_) ending_ = find_ending();
  return std::exchange(events_, {});
}

Result<> Round::check(MoveKind act) const {
  if (is_over()) return fail(phrase("dig.refusal.roundOver"));
  if (act == MoveKind::Dig) return {};
  if (act == MoveKind::Leave) {
    if (rules_.goal != GoalKind::Quota) return fail(phrase("dig.refusal.cannotLeave"));
    return has_met_quota() ? Result<>() : fail(phrase("dig.refusal.targetNotMet"));
  }
  if (act == MoveKind::Drop) {
    if (layer_ == size().bottom()) return fail(phrase("dig.refusal.bottomLayer"));
    if (!has_hole(layer_)) return fail(phrase("dig.refusal.notAHole"));
    const bool is_pointless = !rules_.drop_digs && digs_left_ <= drop_cost();
    if (is_pointless) return fail(phrase("dig.refusal.dropTooDear", {{"digs", drop_cost()}}));
    return {};
  }
  if (uses_left(act) == 0) return fail(phrase("dig.refusal.toolNotReady"));
  if (act == MoveKind::Climb && layer_ == 0) return fail(phrase("dig.refusal.topLayer"));
  if (act == MoveKind::Charge && digs_left_ < kChargeDigs) {
    return fail(phrase("dig.refusal.tooFewDigsToBlast"));
  }
  return {};
}

Result<> Round::check_tile(Move move) const {
  if (move.tile < 0 || move.tile >= size().area()) return fail(phrase("dig.refusal.noSuchTile"));
  if (move.act == MoveKind::Dig && is_hole(here(move.tile))) {
    return fail(phrase("dig.refusal.alreadyDug"));
  }
  if (move.act == MoveKind::Drop && !is_hole(here(move.tile))) {
    return fail(phrase("dig.refusal.notAHole"));
  }
  return {};
}

void Round::dig(TileAddress address) {
  add_digs(-1);
  if (digs_to_burst(address) > 1) {
    states_[address].damage += rules_.pick;
    changed_tiles_.push_back(address);
    report({.kind = EventKind::Crack});
    return;
  }
  set_off_hazard(address);
  count_dig(address);
  burst(address, true);
  apply_tools_after_open(address);
  apply_tools_on_arrival(address);
}

void Round::drop(int tile) {
  add_digs(-drop_cost());
  ++layer_;
  report({.kind = EventKind::Drop});
  apply_tools_after_drop();
  // In a hunt, the clues follow the player down. Showing them sooner would give the depth away.
  for (int each = 0; each < size().area() && rules_.goal == GoalKind::Hunt; ++each) {
    if (states_[{.layer = layer_ - 1, .tile = each}].has_clue) give_clue(here(each));
  }
  if (rules_.drop_digs) open(here(tile));
  apply_tools_on_arrival(here(tile));
}

void Round::open(TileAddress address) {
  if (is_hole(address)) return;
  burst(address);
  apply_tools_after_open(address);
}

/// Returns the pebble that the player wins. `is_dug` is false for a landing, and for a tool.
Pebble Round::burst(TileAddress address, bool is_dug) {
  const Pebble pebble = appraise(address, is_dug);
  states_[address] = {
      .damage = stack_.hit_points[address], .is_hole = true, .is_revealed = true, .has_clue = true};
  changed_tiles_.push_back(address);
  if (address.layer == layer_) {
    events_.push_back({.kind = EventKind::Burst, .tile = address.tile, .pebble = pebble});
  }
  add_score(pebble);
  if (address.layer < size().bottom()) {
    if (rules_.clue == ClueKind::Neighbours) states_[address.below()].is_revealed = true;
    if (rules_.clue == ClueKind::Distance && rules_.goal != GoalKind::Hunt) {
      give_clue(address.below());
    }
  }
  if (pebble > 0 && !has_pebble_left(address.layer)) reward_cleared_layer(address.layer);
  if (has(Tool::Echo) && address.layer < size().bottom()) give_clue(address.below());
  return pebble;
}

void Round::give_clue(TileAddress address) {
  states_[address].has_clue = true;
  changed_tiles_.push_back(address);
}

/// A hazard costs digs, and puts the multiplier back to 1. Only a dig sets it off. If the tile
/// bursts in any other way, the hazard does no harm.
void Round::set_off_hazard(TileAddress dug) {
  const std::optional<Hazard>& hazard = stack_.features[layer_].hazard;
  if (!hazard || !hazard->is_set_off(dug.tile, holes_in(layer_))) return;
  constexpr std::array kEvents{EventKind::Gas, EventKind::Water, EventKind::CaveIn};
  const EventKind kind = kEvents[std::to_underlying(hazard->danger)];
  if (has(Tool::Helmet)) {
    report({.kind = kind});
    reward(Tool::Helmet, kHelmetDigs);
    return;
  }
  const int lost = digs_lost_to(hazard->danger);
  add_digs(-lost);
  change_multiplier({.kind = kind, .digs = -lost, .multiplier = -kMaxMultiplier});
}

void Round::add_digs(std::int64_t digs) {
  if (rules_.has_endless_digs) return;
  digs_left_ = static_cast<int>(std::clamp<std::int64_t>(digs_left_ + digs, -kMaxDigs, kMaxDigs));
}

/// Adds an event at the tile of the latest move.
void Round::report(Event event) {
  event.tile = moves_.empty() ? 0 : moves_.back().tile;
  events_.push_back(event);
}

Result<Events> Round::toggle_flag(int tile) {
  if (rules_.clue == ClueKind::None) return fail(phrase("dig.refusal.noFlags"));
  if (is_over()) return fail(phrase("dig.refusal.roundOver"));
  if (auto ok = check_tile({.act = MoveKind::Dig, .tile = tile}); !ok) return fail(ok.error());
  bool& is_flagged = states_[here(tile)].is_flagged;
  is_flagged = !is_flagged;
  return Events{{.kind = is_flagged ? EventKind::Flag : EventKind::Unflag, .tile = tile}};
}

bool Round::restore_flag(TileAddress address) {
  const bool exists = std::min(address.layer, address.tile) >= 0 && address.layer < size().depth &&
                      address.tile < size().area();
  if (!exists || is_hole(address) || rules_.clue == ClueKind::None) return false;
  states_[address].is_flagged = true;
  return true;
}

Result<> Round::restore(const std::vector<Move>& moves, const std::vector<TileAddress>& flags) {
  int deepest = 0;
  for (const Move move : moves) {
    const Result<Events> played = play(move);
    if (!played) {
      return fail(phrase("dig.refusal.damagedMoves", {{"reason", played.error().message}}));
    }
    deepest = std::max(deepest, layer_);
  }
  for (const TileAddress flag : flags) {
    if (flag.layer > deepest || !restore_flag(flag)) {
      return fail(untranslated("its flags must be on undug tiles"));
    }
  }
  return {};
}

Round Round::rewound(std::size_t moves) const {
  Round earlier(rules_, stack_);
  for (std::size_t i = 0; i < moves; ++i) std::ignore = earlier.play(moves_[i]);
  return earlier;
}

int Round::spared() const { return has_met_quota() ? std::min(digs_left_, rules_.most_spared) : 0; }

int Round::digs_to_burst(TileAddress address) const {
  return (stack_.hit_points[address] - states_[address].damage + rules_.pick - 1) / rules_.pick;
}

PebbleSummary Round::pebble_left_in(int layer) const {
  PebbleSummary left;
  for (TileAddress address{.layer = layer}; address.tile < size().area(); ++address.tile) {
    left.add(pebble_left(address));
  }
  return left;
}

bool Round::has_pebble_left(int layer) const {
  for (TileAddress address{.layer = layer}; address.tile < size().area(); ++address.tile) {
    if (pebble_left(address) > 0) return true;
  }
  return false;
}

std::optional<int> Round::number_at(TileAddress address) const {
  const ClueStyle style = rules_.clue_style;
  if (style == ClueStyle::MissesOnly && stack_.pebble[address] > 0) return std::nullopt;
  int count = 0;
  for_each_counted(style, size(), address,
                   [&](TileAddress counted) { count += pebble_left(counted) > 0 ? 1 : 0; });
  return style == ClueStyle::Parity ? count % 2 : count;
}

bool Round::is_zero_at(TileAddress address) const {
  return rules_.clue_style != ClueStyle::Parity && number_at(address) == 0;
}

std::vector<TileAddress> Round::flags() const {
  std::vector<TileAddress> flags;
  size().for_each_tile([&](TileAddress address) {
    if (states_[address].is_flagged) flags.push_back(address);
  });
  return flags;
}

bool Round::has_hole(int layer) const {
  return std::ranges::any_of(states_.layer(layer), &TileState::is_hole);
}

TileSet Round::holes_in(int layer) const {
  TileSet holes;
  for (int tile = 0; tile < size().area(); ++tile) {
    if (is_hole({.layer = layer, .tile = tile})) holes |= TileSet::of(tile);
  }
  return holes;
}

}  // namespace gridbox::dig
