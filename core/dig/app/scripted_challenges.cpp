#include "dig/app/scripted_challenges.hpp"

#include "dig/app/mode_library.hpp"
#include "dig/scripting/script_file.hpp"

namespace gridbox::dig {

std::optional<std::string> ScriptedChallenges::puzzle_in_play(const ReceivedModes& state) {
  if (state.modes.empty()) return std::nullopt;
  return write_script_link(state.modes.front().script_of_round());
}

std::optional<host::FinishedGame> ScriptedChallenges::finished_game(const ReceivedModes& state) {
  if (!state.round || !state.round->round().is_over()) return std::nullopt;
  const Round& round = state.round->round();
  return host::FinishedGame{.puzzle = puzzle_in_play(state).value_or(""),
                            .score = {.is_won = round.is_won(), .value = round.score()}};
}

Result<> ScriptedChallenges::open(ReceivedModes& state, std::string_view puzzle,
                                  host::ActionEffects<SavedMode, Event>& effects) {
  return ModeLibrary::open_link(state, puzzle, effects);
}

Phrase ScriptedChallenges::describe(std::string_view /*puzzle*/, host::Score score) {
  return phrase("dig.challenge.points", {{"isWon", score.is_won}, {"points", score.value}});
}

}  // namespace gridbox::dig
