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

/// Asks the analyst to play a day's stack, so that the player has a score to beat.
struct AskAnalystDailyScore {
  Day day = 0;
};
BOOST_DESCRIBE_STRUCT(AskAnalystDailyScore, (), (day))
inline void validate(const AskAnalystDailyScore& asked, Validator& validator) {
  validator.range(0, kLastDay, asked.day);
}

struct BasicModeScreenView {
  std::variant<NormalView, Motherlode, ProspectorView, HideMethodTrial> mode;
  RoundView round;
  bool has_coach = false;
  bool is_practice = false;
  bool is_first_round = false;  ///< The player has never finished a round of this mode.
  bool can_challenge = false;   ///< Whether a link can deal this round again.
  /// This is set while a daily stack is open.
  std::optional<DailyPuzzleView> daily = std::nullopt;
  /// A question for the analyst's worker. It is a variant so that its JSON has a "type".
  std::optional<std::variant<AskAnalystDailyScore>> question = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(BasicModeScreenView, (),
                      (mode, round, has_coach, is_practice, is_first_round, can_challenge, daily,
                       question))

[[nodiscard]] BasicModeScreenView view_of(const ModeState& state, Day today);

}  // namespace gridbox::dig
