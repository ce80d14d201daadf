// When a round is over, and why.

#include <algorithm>

#include "dig/rules/round.hpp"

namespace gridbox::dig {

std::optional<EndReason> Round::find_ending() const {
  if (is_decided()) return EndReason::Decided;
  if (!moves_.empty() && moves_.back().act == MoveKind::Leave) return EndReason::Left;

  // A script can add pebble later, or score without any, so an empty stack may still be playable.
  bool has_pebble = rules_.goal == GoalKind::Quota && (moves_.empty() || terms().total == 0);
  const bool can_climb = check(MoveKind::Climb).has_value();
  for (int z = can_climb ? layer_ - 1 : layer_; z < size().depth && !has_pebble; ++z) {
    has_pebble = has_pebble_left(z);
  }
  if (!has_pebble) {
    if (rules_.goal != GoalKind::Hunt) return EndReason::Cleared;
    return score() == terms().total ? EndReason::Found : EndReason::Passed;
  }

  if (digs_left_ == 0) return EndReason::Spent;
  if (rules_.goal == GoalKind::Gather && !can_reach_pebble()) return EndReason::OutOfReach;
  const bool is_dug_out = std::ranges::all_of(states_.layer(layer_), &TileState::is_hole);
  if (is_dug_out && !can_climb && !check(MoveKind::Drop)) return EndReason::Cleared;
  return std::nullopt;
}

/// Whether the digs are enough to burst a tile in some layer that holds pebble. It ignores which
/// tiles hold the pebble, because ending the round must not reveal anything that is hidden.
bool Round::can_reach_pebble() const {
  int digs = digs_left_;
  for (int layer = layer_; layer < size().depth; ++layer) {
    int softest = kMaxHitPoints;
    for (TileAddress address{.layer = layer}; address.tile < size().area() && softest > 1;
         ++address.tile) {
      if (!is_hole(address)) softest = std::min(softest, digs_to_burst(address));
    }
    if (softest <= digs && has_pebble_left(layer)) return true;
    digs -= drop_cost() + (has_hole(layer) ? 0 : softest);
  }
  return false;
}

}  // namespace gridbox::dig
