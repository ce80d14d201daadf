#pragma once

#include "dig/app/finished_rounds.hpp"
#include "dig/modes/mode_state.hpp"
#include "host/game.hpp"

namespace gridbox::dig {

/// The rules for challenges in Normal, Motherlode and Prospector. A friend plays the same stack at
/// the sender's level, so the round does not count towards their own level, streak or purse.
struct BasicChallenges : host::ChallengeRulesBase {
  static constexpr bool kWantsHighScore = true;
  static constexpr std::size_t kLinkLimit = host::kBoardLinkLimit;

  static std::optional<std::string> puzzle_in_play(const ModeState& state);
  static std::optional<host::FinishedGame> finished_game(const ModeState& state);
  static Result<> open(ModeState& state, std::string_view puzzle,
                       host::ActionEffects<KeyedRound, Event>& effects);
  static Phrase describe(std::string_view puzzle, host::Score score);
  static Result<FinishedRounds> replay(std::string_view puzzle, std::string_view moves);
};

}  // namespace gridbox::dig
