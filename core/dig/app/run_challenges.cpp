#include "dig/app/run_challenges.hpp"

#include "common/query.hpp"
#include "dig/app/expedition_game.hpp"
#include "dig/expedition/run_steps.hpp"

namespace gridbox::dig::expedition {
namespace {

host::Score score_of_run(const Run& run) {
  return {.is_won = run.stage == RunStage::Won, .value = run.score};
}

std::string puzzle_of(const Run& run) {
  return run.route.to_query() + (run.day ? "&daily=" + std::to_string(*run.day) : "");
}

}  // namespace

std::optional<std::string> RunChallenges::puzzle_in_play(const ExpeditionState& state) {
  return puzzle_of(state.run);
}

std::optional<host::FinishedGame> RunChallenges::finished_game(const ExpeditionState& state) {
  const Run& run = state.run;
  if (!run.is_over()) return std::nullopt;
  // Only the first try at a daily puzzle is its result, so any other score is from a later one.
  const DatedResult* const first = run.day ? state.daily.find(*run.day) : nullptr;
  const bool is_retry = first != nullptr && first->has_score() && first->score != run.score;
  return host::FinishedGame{.puzzle = puzzle_of(run),
                            .score = score_of_run(run),
                            .moves = run.steps,
                            .assists = {.hints = run.hints, .retries = is_retry ? 1 : 0}};
}

Result<> RunChallenges::open(ExpeditionState& state, std::string_view puzzle,
                             host::ActionEffects<Run, Event>& effects) {
  const Result<Route> route = Route::from_query(puzzle);
  if (!route) return fail(route.error());
  if (QueryString query(puzzle); query.has("daily")) {
    const Day day = query.integer<Day>("daily", 0, kLastDay);
    if (auto ok = query.status(); !ok) return ok;
    if (*route != Route::of_day(day)) return fail(phrase("common.link.damaged"));
    return ExpeditionGame().apply(state, OpenDaily{{.today = effects.today, .day = day}}, effects);
  }
  state.practice.reset();
  state.show_daily(false);
  if (*route == state.run.route) return {};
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
