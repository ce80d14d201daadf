#pragma once

// The saved form of Duel's games, and its limits.

#include "common/nickname.hpp"
#include "spill/duel/coach.hpp"
#include "spill/duel/match_list.hpp"
#include "spill/game/json.hpp"

namespace gridbox::spill::duel {

constexpr const auto& names_of(TypeTag<BoardSize> /*tag*/) { return kSizeNames; }
BOOST_DESCRIBE_ENUM(Side, First, Second)
BOOST_DESCRIBE_ENUM(Strength, Beginner, Easy, Medium, Hard, Perfect)
BOOST_DESCRIBE_ENUM(Opponent, Computer, SameDevice, ByLink)
BOOST_DESCRIBE_ENUM(Outcome, Lost, Drew, Won)

BOOST_DESCRIBE_STRUCT(Evaluation, (), (move, lead, is_exact))
inline void validate(const Evaluation& evaluation, Validator& validator) {
  validator.range(-kMaxSide * kMaxSide, kMaxSide * kMaxSide, evaluation.lead);
}

BOOST_DESCRIBE_STRUCT(MatchSetup, (), (opponent, size, strength))

BOOST_DESCRIBE_STRUCT(MoveList, (), (size, seed, moves))
inline void validate(const MoveList& game, Validator& validator) {
  validator.require(game.moves, are_legal(game.start(), game.moves), "must be legal");
}

/// The counts of hints and undos stop at this.
inline constexpr int kMaxHelp = 9999;

BOOST_DESCRIBE_STRUCT(Match, (),
                      (id, opponent, strength, game, near_side, shared_moves, friend_name, hints,
                       undos, day))
inline void validate(const Match& match, Validator& validator) {
  validator.range(0, kMatchIds - 1, match.id);
  validator.range(0, match.move_count(), match.shared_moves);
  validator.range(0, kMaxHelp, match.hints, match.undos);
  validator.range(0, kLastDay, match.day);
  validator.require(match.friend_name, clean_nickname(match.friend_name) == match.friend_name,
                    "must be a nickname");
}

BOOST_DESCRIBE_STRUCT(BestOutcomes, (), (best))
inline void validate(const BestOutcomes& outcomes, Validator& validator) {
  validator.require(outcomes.best, outcomes.best.size() == BestOutcomes::kStrengths,
                    "must have an entry for each strength");
}

BOOST_DESCRIBE_STRUCT(MatchList, (BestOutcomes), (matches))

}  // namespace gridbox::spill::duel
