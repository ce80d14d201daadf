#include "dig/app/run_challenges.hpp"

#include "dig/app/expedition_game.hpp"
#include "dig/expedition/run_steps.hpp"

namespace gridbox::dig::expedition {
namespace {

host::Score score_of_run(const Run& run) {
  return {.is_won = run.stage == RunStage::Won, .value = run.score};
}

}  // namespace

std::optional<std::string> RunChallenges::puzzle_in_play(const ExpeditionState& state) {
  return state.run.route.to_query();
}

std::optional<host::FinishedGame> RunChallenges::finished_game(const ExpeditionState& state) {
  const Run& run = state.run;
  if (!run.is_over()) return std::nullopt;
  return host::FinishedGame{.puzzle = run.route.to_query(),
                            .score = score_of_run(run),
                            .moves = run.steps,
                            .assists = {.hints = run.hints}};
}

Result<> RunChallenges::open(ExpeditionState& state, std::string_view puzzle,
                             host::ActionEffects<Run, Event>& effects) {
  const Result<Route> route = Route::from_query(puzzle);
  if (!route) return fail(route.error());
  if (*route == state.run.route) return {};
  if (*route == Route::of_day(effects.today) && !state.daily.is_done_today(effects.today)) {
    return ExpeditionGame().apply(state, action::OpenDaily{{.today = effects.today}}, effects);
  }
  return ExpeditionGame::open_link(state, puzzle, effects);
}

Phrase RunChallenges::describe(std::string_view /*puzzle*/, host::Score score) {
  return phrase("dig.challenge.points", {{"isWon", score.is_won}, {"points", score.value}});
}

Result<FinishedRounds> RunChallenges::replay(std::string_view puzzle, std::string_view moves) {
  const Result<Route> route = Route::from_query(puzzle);
  if (!route) return fail(route.error());
  Analyst analyst;
  Run run = Run::start(*route, analyst);
  std::optional<std::vector<Round>> rounds = play_steps(run, moves, analyst);
  if (!rounds) return fail(phrase("common.challenge.wrongMoves"));
  return FinishedRounds(*std::move(rounds), score_of_run(run));
}

}  // namespace gridbox::dig::expedition
