#include "dig/custom/match.hpp"

#include <algorithm>

#include "dig/custom/words.hpp"

namespace gridbox::dig::custom {

Match::Match(Design design, const Land& land, std::uint64_t seed)
    : design_(std::move(design)), ground_(design_, land, seed), digs_left_(design_.terms.digs) {
  size().for_each_spot([this](Spot spot) {
    Cell& cell = ground_.cells[spot];
    cell.is_shown = design_.has(Tool::Canary) && design_.hazard &&
                    ground_.hazards[spot.layer].zone.has(spot.tile);
    if (cell.pebble > 0 || cell.special || cell.hit_points > 1) changes_.push_back(spot);
  });
  call(Hook::OnStart);
  settle();
}

Result<> Match::play(Move move) {
  if (auto ok = check(move.act); !ok) return ok;
  if (auto ok = check_tile(move); !ok) return ok;
  moves_.push_back(move);
  message_.clear();
  events_.clear();
  if (move.act == Act::Dig) {
    dig(move.tile);
  } else if (move.act == Act::Drop) {
    add_digs(-drop_cost());
    ++layer_;
    events_.push_back({.kind = Event::Kind::Drop, .tile = move.tile});
    call(Hook::OnDrop, at(move.tile));
  } else {
    use_tool(move);
  }
  settle();
  return {};
}

Result<> Match::check(Act act) const {
  if (pending()) return fail(words::kScriptIsBusy);
  if (finish_) return fail(words::kRoundIsOver);
  if (act == Act::Dig) return {};
  if (act == Act::Leave) return score_ < design_.goal ? fail(words::kGoalIsNotMet) : Result<>();
  if (act == Act::Drop) {
    if (layer_ == size().bottom()) return fail(words::kBottomLayer);
    if (!ground_.has_hole(layer_)) return fail(words::kNotBurst);
    return digs_left_ > drop_cost() ? Result<>() : fail(words::drop_is_too_dear(drop_cost()));
  }
  if (!is_unused(design_.belt, moves_, act)) return fail(words::kToolIsNotReady);
  if (act == Act::Climb && layer_ == 0) return fail(words::kTopLayer);
  if (act == Act::Charge && digs_left_ < kChargeDigs) return fail(words::kChargeIsTooDear);
  return {};
}

Result<> Match::check_tile(Move move) const {
  if (move.tile < 0 || move.tile >= size().area()) return fail(words::kNoSuchTile);
  const bool is_hole = ground_.cells[at(move.tile)].is_hole();
  if (move.act == Act::Dig && is_hole) return fail(words::kAlreadyBurst);
  if (move.act == Act::Drop && !is_hole) return fail(words::kNotBurst);
  return {};
}

int Match::drop_cost() const { return design_.has(Tool::Ladder) ? 0 : design_.terms.drop_cost; }

void Match::dig(int tile) {
  Cell& cell = ground_.cells[at(tile)];
  add_digs(-1);
  if (cell.damage + 1 < cell.hit_points) {
    ++cell.damage;
    changes_.push_back(at(tile));
    events_.push_back({.kind = Event::Kind::Crack, .tile = tile});
  } else {
    meet_hazard(tile);
    help_with_dig(tile);
    if (cell.special && design_.specials[*cell.special].has_hook) {
      calls_.push_back({.hook = Hook::Tile, .spot = at(tile)});
    }
  }
  call(Hook::OnDig, at(tile));
}

void Match::add_digs(std::int64_t digs) {
  if (design_.has_endless_digs) return;
  digs_left_ = static_cast<int>(std::clamp<std::int64_t>(digs_left_ + digs, -kMaxDigs, kMaxDigs));
}

void Match::add_score(Pebble amount) {
  score_ = std::clamp(score_ + amount, -kMaxPebble, kMaxPebble);
}

void Match::give_clue(Spot spot) {
  if (std::exchange(ground_.cells[spot].has_clue, true)) return;
  if (design_.has(Hook::Clue)) unlabelled_.push_back(spot);
}

void Match::call(Hook hook, Spot spot) {
  if (design_.has(hook)) calls_.push_back({.hook = hook, .spot = spot});
}

std::optional<Call> Match::pending() const {
  if (!calls_.empty()) return calls_.front();
  if (unlabelled_.empty()) return std::nullopt;
  return Call{.hook = Hook::Clue, .spot = unlabelled_.front()};
}

Result<> Match::answer(const std::optional<std::string>& value) {
  if (!pending()) return fail(words::kNothingWasAsked);
  if (!calls_.empty()) {
    calls_.pop_front();
    if (verdict_) calls_.clear();  // What is decided needs no more of this move's hooks.
  } else {
    if (value && first_characters(*value, kLongestMark) != *value) {
      return fail(words::clue_is_too_long(*value, kLongestMark));
    }
    ground_.cells[unlabelled_.front()].label = value;
    unlabelled_.pop_front();
  }
  settle();
  return {};
}

/// Once the hooks have had their say, ends the match if it is over.
void Match::settle() {
  if (pending()) return;
  digs_left_ = std::max(0, digs_left_);
  if (finish_) return;
  finish_ = find_finish();
  if (finish_) call(Hook::OnEnd);
}

std::optional<Finish> Match::find_finish() const {
  if (verdict_) return Finish::Decided;
  if (!moves_.empty() && moves_.back().act == Act::Leave) return Finish::Left;
  bool has_pebble = design_.terms.total == 0 || moves_.empty();  // Then none is missed yet.
  for (int z = check(Act::Climb) ? layer_ - 1 : layer_; z < size().depth; ++z) {
    has_pebble = has_pebble || ground_.has_pebble_left(z);
  }
  if (!has_pebble) return Finish::Cleared;
  if (digs_left_ == 0) return Finish::Spent;
  const bool is_dug_out = std::ranges::all_of(ground_.cells.layer(layer_), &Cell::is_hole);
  if (is_dug_out && !check(Act::Drop) && !check(Act::Climb)) return Finish::Cleared;
  return std::nullopt;
}

}  // namespace gridbox::dig::custom
