#include "dig/scripting/scripted_round.hpp"

#include <algorithm>
#include <utility>

#include "dig/scripting/script_errors.hpp"

namespace gridbox::dig {

ScriptedRound::ScriptedRound(ModeDefinition mode, const PebbleMap& pebble, std::uint64_t seed)
    : mode_(std::move(mode)), tiles_(pebble.size()), round_(mode_.rules, deal(pebble, seed)) {
  round_.size().for_each_tile([&](TileAddress address) {
    if (pebble[address] > 0 || special_at(address) || round_.digs_to_burst(address) > 1) {
      changed_tiles_.push_back(address);
    }
  });
  queue(HookKind::OnStart);
}

/// Adds hit points, hazards and special tiles to the pebble. Special tiles go where no pebble is.
Stack ScriptedRound::deal(const PebbleMap& pebble, std::uint64_t seed) {
  Stack stack = add_hit_points(pebble, mode_.rules.terms.hardness, seed);
  Random random(Random(~seed).next());  // This differs from the pebble's and the hit points' seeds.
  for (int z = 0; z < pebble.size().depth; ++z) {
    std::vector<TileAddress> empty;
    for (TileAddress address{.layer = z}; address.tile < pebble.size().area(); ++address.tile) {
      if (pebble[address] == 0) empty.push_back(address);
    }
    for (int kind = 0; kind < std::ssize(mode_.specials); ++kind) {
      for (int placed = 0; placed < mode_.specials[kind].count && !empty.empty(); ++placed) {
        const auto picked = empty.begin() + random.below(static_cast<int>(empty.size()));
        tiles_[*picked].special = kind;
        empty.erase(picked);
      }
    }
    if (mode_.hazard) {
      stack.features[z].hazard = Hazard::place(*mode_.hazard, pebble.size(), random);
    }
  }
  return stack;
}

Result<> ScriptedRound::play(Move move) {
  if (is_waiting()) return fail(phrase("dig.refusal.scriptBusy"));
  if (auto ok = round_.start_move(move); !ok) return ok;
  message_.clear();
  events_.clear();
  collect_changes();

  const TileAddress address{.layer = round_.layer(), .tile = move.tile};
  if (move.act == MoveKind::Dig) {
    const std::optional<int> special = special_at(address);
    if (special && mode_.specials[*special].has_hook && round_.is_hole(address)) {
      hooks_.push_back({.hook = HookKind::Tile, .address = address});
    }
    queue(HookKind::OnDig, address);
  }
  if (move.act == MoveKind::Drop) queue(HookKind::OnDrop, address);
  finish_move_if_idle();
  return {};
}

void ScriptedRound::queue(HookKind hook, TileAddress address) {
  if (mode_.has(hook)) hooks_.push_back({.hook = hook, .address = address});
}

/// Notes the tiles that the round has changed, and queues a call of `clue` for each new clue.
void ScriptedRound::collect_changes() {
  for (const TileAddress address : round_.take_changed_tiles()) {
    changed_tiles_.push_back(address);
    const bool needs_text = mode_.has(HookKind::Clue) && round_.state(address).has_clue;
    if (needs_text && !std::exchange(tiles_[address].is_clue_queued, true)) {
      clues_due_.push_back(address);
    }
  }
}

void ScriptedRound::finish_move_if_idle() {
  if (is_waiting()) return;
  const bool was_over = round_.is_over();
  std::ranges::copy(round_.finish_move(), std::back_inserter(events_));
  if (round_.is_over() && !was_over) queue(HookKind::OnEnd);
}

std::optional<HookCall> ScriptedRound::next_call() {
  if (!is_waiting()) return std::nullopt;
  const auto [hook, address] =
      hooks_.empty() ? QueuedHook{.hook = HookKind::Clue, .address = clues_due_.front()}
                     : hooks_.front();
  const std::optional<int> special = special_at(address);
  return HookCall{.hook = hook,
                  .name = special ? mode_.specials[*special].name : "",
                  .cell = round_.size().cell_of(address),
                  .size = round_.size(),
                  .total = round_.terms().total,
                  .delta = take_delta()};
}

Result<> ScriptedRound::answer(const HookResult& result) {
  if (!is_waiting()) return fail(untranslated(script_errors::kNothingWasAsked));
  for (const ScriptEffect& effect : result.effects) {
    if (auto ok = apply(effect); !ok) return ok;
  }
  if (!hooks_.empty()) {
    hooks_.pop_front();
    if (round_.is_decided()) hooks_.clear();  // A win or a loss skips the move's other hooks.
  } else {
    if (result.clue && first_characters(*result.clue, kLongestMark) != *result.clue) {
      return fail(script_errors::clue_is_too_long(*result.clue, kLongestMark));
    }
    tiles_[clues_due_.front()].clue = result.clue;
    clues_due_.pop_front();
  }
  finish_move_if_idle();
  return {};
}

UpdateForScript ScriptedRound::take_delta() {
  const auto turns = std::ranges::count(round_.moves(), MoveKind::Dig, &Move::act);
  UpdateForScript delta{.game = {.score = round_.score(),
                                 .multiplier = round_.scoring().multiplier,
                                 .layer = round_.layer(),
                                 .turn = static_cast<int>(turns)}};
  if (!mode_.rules.has_endless_digs) delta.game.digs = round_.digs_left();
  const auto name_of = [this](int kind) { return mode_.specials[kind].name; };
  for (const TileAddress address : std::exchange(changed_tiles_, {})) {
    delta.cells.push_back({.i = round_.size().cell_of(address),
                           .amount = round_.pebble_left(address),
                           .total = round_.stack().pebble[address],
                           .hp = round_.digs_to_burst(address),
                           .max_hp = round_.stack().hit_points[address],
                           .tile = special_at(address).transform(name_of)});
  }
  return delta;
}

void ScriptedRound::annotate(int layer, std::vector<TileView>& tiles) const {
  for (TileAddress address{.layer = layer}; address.tile < std::ssize(tiles); ++address.tile) {
    const TileExtras& extras = tiles_[address];
    const bool is_known = round_.state(address).is_revealed || round_.is_over();
    tiles[address.tile].label = extras.clue;
    if (extras.special && (is_known || mode_.specials[*extras.special].is_visible)) {
      tiles[address.tile].special = extras.special;
    }
  }
}

RoundView view_of(const ScriptedRound& scripted) {
  RoundView view = view_of(scripted.round());
  for (int z = 0; LayerView & layer : view.layers) {
    if (layer.tiles) scripted.annotate(z, *layer.tiles);
    ++z;
  }
  return view;
}

}  // namespace gridbox::dig
