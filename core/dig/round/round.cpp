#include "dig/round/round.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "dig/words.hpp"

namespace gridbox::dig {
namespace {

bool holds_pebble(std::span<const Pebble> tiles) {
  return std::ranges::any_of(tiles, [](Pebble amount) { return amount > 0; });
}

}  // namespace

Round::Round(Terms terms, Mechanics mechanics, Stack stack)
    : terms_(terms),
      mechanics_(mechanics),
      dealt_(stack),
      left_(std::move(stack)),
      scanned_(terms.size),
      flagged_(terms.size),
      digs_left_(terms.digs),
      scans_left_(mechanics.scans),
      ending_(find_ending()) {}

Result<> Round::play(Move move) {
  if (auto ok = check(move); !ok) return ok;
  switch (move.act) {
    case Act::Dig:
      dig({.layer = layer_, .tile = move.tile});
      break;
    case Act::Drop:
      digs_left_ -= terms_.drop_cost;
      ++layer_;
      break;
    default:
      scan(move.tile);
      break;
  }
  moves_.push_back(move);
  ending_ = find_ending();
  return {};
}

Result<> Round::check(Move move) const {
  if (ending_) return fail(words::kRoundIsOver);
  if (move.act > Act::Scan) return fail(words::kOnlyInExpedition);
  if (move.tile < 0 || move.tile >= size().area()) return fail(words::kNoSuchTile);
  const Spot spot{.layer = layer_, .tile = move.tile};
  if (move.act == Act::Drop) return check_drop(spot);
  if (move.act == Act::Dig && is_burst(spot)) return fail(words::kAlreadyBurst);
  if (move.act == Act::Scan && scans_left_ == 0) return fail(words::kNoScansLeft);
  return {};
}

Result<> Round::check_drop(Spot spot) const {
  if (layer_ == size().bottom()) return fail(words::kBottomLayer);
  if (!is_burst(spot)) return fail(words::kNotBurst);
  if (digs_left_ <= terms_.drop_cost) {
    return fail(words::drop_is_too_dear(terms_.drop_cost));
  }
  return {};
}

Result<> Round::toggle_flag(int tile) {
  if (mechanics_.clue == Clue::None) return fail(words::kFlagsNeedClues);
  // What can be dug can be flagged.
  if (auto ok = check({.act = Act::Dig, .tile = tile}); !ok) return ok;
  const Spot spot{.layer = layer_, .tile = tile};
  flagged_[spot] = is_flagged(spot) ? 0 : 1;
  return {};
}

std::vector<Spot> Round::flags() const {
  std::vector<Spot> spots;
  for (Spot spot; spot.layer <= layer_; ++spot.layer) {
    for (spot.tile = 0; spot.tile < size().area(); ++spot.tile) {
      if (is_flagged(spot)) spots.push_back(spot);
    }
  }
  return spots;
}

Round Round::rewound(std::size_t moves) const {
  Round earlier(terms_, mechanics_, dealt_);
  for (std::size_t i = 0; i < moves; ++i) std::ignore = earlier.play(moves_[i]);
  return earlier;
}

Move Round::tap(int tile) const {
  const bool drops = tile >= 0 && tile < size().area() && is_burst({.layer = layer_, .tile = tile});
  return {.act = drops ? Act::Drop : Act::Dig, .tile = tile};
}

int Round::digs_to_burst(Spot spot) const {
  return (left_.hit_points[spot] + mechanics_.pick - 1) / mechanics_.pick;
}

void Round::dig(Spot spot) {
  --digs_left_;
  left_.hit_points[spot] = std::max(0, left_.hit_points[spot] - mechanics_.pick);
  if (!is_burst(spot)) return;
  won_ += std::exchange(left_.pebble[spot], 0);
  flagged_[spot] = 0;
}

void Round::scan(int tile) {
  --scans_left_;
  for_patch(size(), tile, [this](int near) { scanned_[{.layer = layer_, .tile = near}] = 1; });
}

std::optional<Ending> Round::find_ending() const {
  const bool is_hunt = mechanics_.aim == Aim::Hunt;
  if (!holds_pebble(left_.pebble.all().subspan(layer_ * size().area()))) {
    if (!is_hunt) return Ending::Cleared;
    return won_ == terms_.total ? Ending::Found : Ending::Passed;
  }
  if (digs_left_ == 0) return Ending::Spent;
  if (!is_hunt && !can_reach_pebble()) return Ending::OutOfReach;
  return std::nullopt;
}

/// This goes by which layers hold pebble, as the player can, and not by which tiles do.
bool Round::can_reach_pebble() const {
  int digs = digs_left_;
  for (int layer = layer_; layer < size().depth; ++layer) {
    int softest = kMaxHitPoints;
    bool has_hole = false;
    for (Spot spot{.layer = layer}; spot.tile < size().area(); ++spot.tile) {
      has_hole = has_hole || is_burst(spot);
      if (!is_burst(spot)) softest = std::min(softest, digs_to_burst(spot));
    }
    if (softest <= digs && holds_pebble(left_.pebble.layer(layer))) return true;
    digs -= terms_.drop_cost + (has_hole ? 0 : softest);
  }
  return false;
}

}  // namespace gridbox::dig
