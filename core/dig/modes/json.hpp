#pragma once

// The saved form of Normal, Motherlode and Prospector.

#include "dig/modes/mode_state.hpp"
#include "dig/rules/json.hpp"

namespace gridbox::dig {

/// A round of one of these modes, as it is saved. It holds the whole stack and not a seed, so that
/// a later change to the mode cannot change a saved round.
struct SavedRound {
  RoundTerms terms;
  ClueKind clue = ClueKind::None;
  GoalKind aim = GoalKind::Gather;
  int pick = 1;
  int scans = 0;
  std::vector<Pebble> pebble;
  std::vector<int> hit_points;
  std::vector<Move> moves;
  std::vector<TileAddress> flags;
  int hints = 0;
};
BOOST_DESCRIBE_STRUCT(SavedRound, (),
                      (terms, clue, aim, pick, scans, pebble, hit_points, moves, flags, hints))
void validate(const SavedRound& saved, Validator& validator);
SavedRound to_dto(const Round& round, TypeTag<Round> /*tag*/);
Result<Round> from_dto(const SavedRound& saved, TypeTag<Round> /*tag*/);

BOOST_DESCRIBE_STRUCT(RoundSource, (), (seed, is_from_friend))
BOOST_DESCRIBE_STRUCT(KeyedRound, (), (round, key, source))

BOOST_DESCRIBE_STRUCT(Normal, (), (level, progress, levels_gained))
inline void validate(const Normal& normal, Validator& validator) {
  validator.range(1, kTopLevel, normal.level);
  validator.range<Pebble>(0, kMaxPebble, normal.progress);
  validator.range(0, kTopLevel, normal.levels_gained);
}

BOOST_DESCRIBE_STRUCT(Motherlode, (), (streak, fewest_digs))
inline void validate(const Motherlode& hunt, Validator& validator) {
  validator.range(1, kMaxDigs, hunt.fewest_digs);
}

BOOST_DESCRIBE_ENUM(Upgrade, Digs, Pick, Scanner)
BOOST_DESCRIBE_STRUCT(UpgradeLevels, (), (digs, pick, scanner))
inline void validate(const UpgradeLevels& levels, Validator& validator) {
  for (const Upgrade upgrade : kUpgrades) {
    validator.range(0, top_level_of(upgrade), levels.*UpgradeLevels::of(upgrade));
  }
}

BOOST_DESCRIBE_STRUCT(Prospector, (), (purse, grades, daily))
inline void validate(const Prospector& prospector, Validator& validator) {
  validator.range<Pebble>(0, kMaxPebble, prospector.purse);
}

BOOST_DESCRIBE_STRUCT(ModeState, (), (career, round, round_key, source, log))

}  // namespace gridbox::dig
