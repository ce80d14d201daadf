// How finds become a score, and what raises and lowers the multiplier.

#include <algorithm>

#include "dig/rules/round.hpp"

namespace gridbox::dig {

void Round::add_score(Pebble amount) {
  const bool had_met_quota = has_met_quota();
  scoring_.pebble = std::clamp(scoring_.pebble + amount, -kMaxPebble, kMaxPebble);
  if (has_met_quota() && !had_met_quota) report({.kind = EventKind::Quota});
}

void Round::change_multiplier(Event cause) {
  const bool had_met_quota = has_met_quota();
  const int before = scoring_.multiplier;
  if (rules_.has_multiplier) {
    scoring_.multiplier = std::clamp(before + cause.multiplier, 1, kMaxMultiplier);
  }
  cause.multiplier = scoring_.multiplier - before;
  report(cause);
  if (has_met_quota() && !had_met_quota) report({.kind = EventKind::Quota});
}

/// Runs before a dig bursts its tile. Landing on a tile neither adds to a streak nor ends it.
void Round::count_dig(TileAddress address) {
  const std::uint32_t layer_bit = 1U << static_cast<unsigned>(address.layer);
  if (pebble_left(address) == 0) {
    scoring_.streak = 0;
    ++scoring_.misses;
    scoring_.flawed_layers |= scoring_.layers_with_find & layer_bit;
    return;
  }
  scoring_.longest_streak = std::max(scoring_.longest_streak, ++scoring_.streak);
  scoring_.layers_with_find |= layer_bit;
  if (has(Tool::Charm) && scoring_.streak % kCharmFinds == 0) reward(Tool::Charm, kCharmDigs);
  if (!rules_.has_multiplier || scoring_.streak % kStreakLength != 0) return;
  change_multiplier({.kind = EventKind::Streak, .multiplier = 1});
  add_bonus_of(Tool::Drum, kDrumBonus);
}

/// Runs when a layer's last pebble has been taken.
void Round::reward_cleared_layer(int layer) {
  if (has(Tool::Broom)) reward(Tool::Broom, kBroomDigs);
  if (!rules_.has_multiplier) return;
  change_multiplier({.kind = EventKind::Cleared, .multiplier = kClearedBonus});
  if ((scoring_.flawed_layers >> static_cast<unsigned>(layer) & 1U) == 0) {
    change_multiplier({.kind = EventKind::Flawless, .multiplier = kFlawlessBonus});
  }
  add_bonus_of(Tool::Crown, kCrownBonus);
}

/// Raises the multiplier by `bonus` for each level of a tool, if the player has it.
void Round::add_bonus_of(Tool tool, int bonus) {
  if (!has(tool) || !rules_.has_multiplier) return;
  change_multiplier({.kind = EventKind::Help, .multiplier = bonus * level(tool), .tool = tool});
}

/// Returns what a tile's pebble counts for with the player's tools, and reports those that raise
/// it.
Pebble Round::appraise(TileAddress address, bool is_dug) {
  Pebble pebble = stack_.pebble[address];
  const auto raise_by = [&](Tool tool, int percent) {
    if (!has(tool) || pebble == 0) return;
    pebble = std::min(kMaxPebble, ((pebble * (100 + (percent * level(tool)))) + 99) / 100);
    report({.kind = EventKind::Help, .tool = tool});
  };
  if (states_[address].is_revealed) raise_by(Tool::Magnifier, kMagnifierPercent);
  if (!is_dug) raise_by(Tool::Basket, kBasketPercent);
  if (address.layer == size().bottom()) raise_by(Tool::Anchor, kAnchorPercent);
  return pebble;
}

Pebble Round::likely_score(int top, int bottom, int digs) const {
  Scoring outlook = scoring_;
  int finds = 0;
  for (int z = bottom; z >= top; --z) {
    const PebbleSummary left = pebble_left_in(z);
    const int taken = std::min(digs - finds, static_cast<int>(left.loot_tiles));
    if (taken <= 0) continue;
    finds += taken;
    outlook.pebble += left.pebble * taken / left.loot_tiles;
    if (taken == left.loot_tiles) outlook.multiplier += kClearedBonus + kFlawlessBonus;
  }
  outlook.multiplier += ((scoring_.streak % kStreakLength) + finds) / kStreakLength;
  return rules_.has_multiplier ? outlook.score() : outlook.pebble;
}

}  // namespace gridbox::dig
