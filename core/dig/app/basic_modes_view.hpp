#pragma once

// What the page shows of Normal, Motherlode and Prospector.

#include "dig/modes/json.hpp"

namespace gridbox::dig {

struct NormalView {
  int level = 1;
  Pebble progress = 0;         ///< This includes the pebble won so far in the current round.
  std::optional<Pebble> goal;  ///< The pebble that the next level needs, unless this is the top.
  int levels_gained = 0;
};
BOOST_DESCRIBE_STRUCT(NormalView, (), (level, progress, goal, levels_gained))

/// One row of Prospector's shop.
struct UpgradeView {
  Upgrade upgrade = Upgrade::Digs;
  int level = 0;
  int top_level = 0;
  int effect = 0;
  int next_effect = 0;
  std::optional<Pebble> price;
  bool affordable = false;
};
BOOST_DESCRIBE_STRUCT(UpgradeView, (),
                      (upgrade, level, top_level, effect, next_effect, price, affordable))

struct ProspectorView {
  Pebble purse = 0;
  std::vector<UpgradeView> upgrades = {};
};
BOOST_DESCRIBE_STRUCT(ProspectorView, (), (purse, upgrades))

struct BasicModeScreenView {
  std::variant<NormalView, Motherlode, ProspectorView, HideMethodTrial> mode;
  RoundView round;
  bool has_coach = false;
  bool is_practice = false;
  bool is_first_round = false;  ///< The player has never finished a round of this mode.
  bool can_challenge = false;   ///< Whether a link can deal this round again.
};
BOOST_DESCRIBE_STRUCT(BasicModeScreenView, (),
                      (mode, round, has_coach, is_practice, is_first_round, can_challenge))

[[nodiscard]] BasicModeScreenView view_of(const ModeState& state);

}  // namespace gridbox::dig
