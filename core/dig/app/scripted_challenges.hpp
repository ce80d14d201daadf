#pragma once

#include "dig/rules/event.hpp"
#include "dig/scripting/saved_mode.hpp"
#include "host/challenge.hpp"
#include "host/game.hpp"

namespace gridbox::dig {

struct ReceivedModes;

/// The rules for challenges in scripted modes. The core cannot run a script, so it cannot replay a
/// round, and a link carries the score alone.
struct ScriptedChallenges : host::ChallengeRulesBase {
  static constexpr bool kWantsHighScore = true;
  static constexpr std::size_t kLinkLimit = host::kRunLinkLimit;

  static std::optional<std::string> puzzle_in_play(const ReceivedModes& state);
  static std::optional<host::FinishedGame> finished_game(const ReceivedModes& state);
  static Result<> open(ReceivedModes& state, std::string_view puzzle,
                       host::ActionEffects<SavedMode, Event>& effects);
  static Phrase describe(std::string_view puzzle, host::Score score);
};

}  // namespace gridbox::dig
