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
    report(EventKind::Crack);
    return;
  }
  set_off_hazard(address);
  apply_tools_before_dig_bursts(address);
  open(address);
  apply_tools_on_arrival(address);
}

void Round::drop(int tile) {
  add_digs(-drop_cost());
  ++layer_;
  report(EventKind::Drop);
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

void Round::burst(TileAddress address) {
  const Pebble pebble = stack_.pebble[address];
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
  apply_tools_after_burst(address);
}

void Round::give_clue(TileAddress address) {
  states_[address].has_clue = true;
  changed_tiles_.push_back(address);
}

/// Only a dig sets off a hazard. If the tile bursts in any other way, the hazard does no harm.
void Round::set_off_hazard(TileAddress dug) {
  const std::optional<Hazard>& hazard = stack_.features[layer_].hazard;
  if (!hazard || !hazard->is_set_off(dug.tile, holes_in(layer_))) return;
  constexpr std::array kEvents{EventKind::Gas, EventKind::Water, EventKind::CaveIn};
  const int lost = has(Tool::Helmet) ? 0 : digs_lost_to(hazard->danger);
  add_digs(-lost);
  report(kEvents[std::to_underlying(hazard->danger)], -lost);
  if (has(Tool::Helmet)) reward(Tool::Helmet, kHelmetDigs);
}

void Round::add_digs(std::int64_t digs) {
  if (rules_.has_endless_digs) return;
  digs_left_ = static_cast<int>(std::clamp<std::int64_t>(digs_left_ + digs, -kMaxDigs, kMaxDigs));
}

void Round::add_score(Pebble amount) {
  const bool had_met_quota = has_met_quota();
  score_ = std::clamp(score_ + amount, -kMaxPebble, kMaxPebble);
  if (has_met_quota() && !had_met_quota) report(EventKind::Quota);
}

/// Adds an event at the tile of the latest move.
void Round::report(EventKind kind, int digs, std::optional<Tool> tool) {
  const int tile = moves_.empty() ? 0 : moves_.back().tile;
  events_.push_back({.kind = kind, .tile = tile, .digs = digs, .tool = tool});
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

int Round::count_around(TileAddress address) const {
  int count = 0;
  size().for_each_in_3x3(address, [&](TileAddress near) {
    if (near != address && pebble_left(near) > 0) ++count;
  });
  return count;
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
