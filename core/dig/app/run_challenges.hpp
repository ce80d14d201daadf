#pragma once

#include "dig/app/finished_rounds.hpp"
#include "dig/expedition/state.hpp"
#include "host/game.hpp"

namespace gridbox::dig::expedition {

/// Expedition's rules for challenges. A run has its score, whether it was won or lost. A friend
/// plays a daily run as their own daily puzzle.
struct RunChallenges : host::ChallengeRulesBase {
  static constexpr bool kWantsHighScore = true;
  static constexpr std::size_t kLinkLimit = host::kRunLinkLimit;

  static std::optional<std::string> puzzle_in_play(const ExpeditionState& state);
  static std::optional<host::FinishedGame> finished_game(const ExpeditionState& state);
  static Result<> open(ExpeditionState& state, std::string_view puzzle,
                       host::ActionEffects<Run, Event>& effects);
  static Phrase describe(std::string_view puzzle, host::Score score);
  static Result<FinishedRounds> replay(std::string_view puzzle, std::string_view moves);
};

}  // namespace gridbox::dig::expedition
