#include "spill/app/view.hpp"

#include "spill/app/tiles.hpp"
#include "spill/balance/ladder.hpp"
#include "spill/game/link.hpp"

namespace gridbox::spill {
namespace {

ParView par_of(const Solution& line) { return {.moves = line.length(), .proven = line.optimal()}; }

PlaybackView replay_of(const Moves& moves, int step) {
  return {.step = step, .moves = {moves.begin(), moves.end()}};
}

ReviewView review_of(const Game& game, const GameReview& review, int step) {
  const Moves& moves = game.state().moves.done;
  ReviewView view{replay_of(moves, step)};
  for (int move = 0; move < std::ssize(moves); ++move) {
    view.verdicts.push_back(review.verdict(move));
  }
  for (int position = 0; position <= std::ssize(moves); ++position) {
    const std::optional<Solution>& finish = review.finish(position);
    view.outlooks.push_back(finish ? std::optional(position + finish->length()) : std::nullopt);
  }
  if (const auto comparison = step < std::ssize(moves) ? review.compare(step) : std::nullopt) {
    view.lesson = view_of(game.shown(), *comparison);
  }
  view.can_retry = step < std::ssize(moves) && game.can_win_from(step);
  view.is_done = !review.question();
  return view;
}

GameView game_of(const Game& game, const Flood& shown) {
  const Game::State& state = game.state();
  GameView view{state.setup};
  view.status = game.status();
  view.color = shown.color();
  view.owned = shown.owned();
  for (int color = 0; color < state.setup.options.shape.colors; ++color) {
    view.gains.push_back(shown.gain(static_cast<Color>(color)));
  }
  view.moves = static_cast<int>(state.moves.done.size());
  view.moves_left = game.moves_left();
  if (state.par) view.par = par_of(*state.par);
  view.wants_hint = state.wants_hint;
  if (const std::optional<Solution> hint = game.hint()) {
    view.hint = {explain_hint(shown, hint->moves.front()), par_of(*hint),
                 hint->lower_bound > view.moves_left.value_or(kMaxMoves)};
  }
  if (state.par && state.solution_step) {
    view.solution = replay_of(state.par->moves, *state.solution_step);
  }
  if (const std::optional<GameReview>& review = game.review(); review && state.review_step) {
    view.review = review_of(game, *review, *state.review_step);
  }
  view.help = state.help;
  view.limit_asked = state.limit_asked;
  view.link = link_of(state.setup);
  return view;
}

std::optional<LiveCoachView> live_coach_of(const Game& game) {
  const Game::State& state = game.state();
  if (!state.par || game.status() != GameStatus::Playing) return std::nullopt;
  const std::optional<int> limit = state.setup.limit;
  return LiveCoachView{.par = game.reachability(state.par->length()),
                       .win = limit ? std::optional(game.reachability(*limit)) : std::nullopt};
}

LadderView ladder_of(const LadderProgress& progress) {
  LadderView view{.rung = progress.rung, .next = progress.next_after(progress.rung)};
  for (int rung = 0; rung < std::ssize(progress.medals); ++rung) {
    view.rungs.push_back({.medal = progress.medals[rung],
                          .is_open = progress.is_open(rung),
                          .lines = ladder()[rung].lines});
  }
  return view;
}

}  // namespace

View view_of(const PlayerState& player, Day today) {
  const Game& game = player.played();
  const Flood shown = game.shown();
  return {.options = player.options,
          .look = player.look,
          .taught = player.taught,
          .mode = player.progress.mode,
          .game = game_of(game, shown),
          .live = player.look.live_coach ? live_coach_of(game) : std::nullopt,
          .daily = daily_puzzle_view(player.progress.daily, today),
          .ladder = ladder_of(player.progress.ladder),
          .question = player.question(),
          .data = bytes_of(tiles_of(shown))};
}

OptionsPreview preview_options(const BoardSpec& shape) {
  const Board sample = deal(shape, /*seed=*/1);
  OptionsPreview preview{.data = bytes_of(tiles_of(Flood(sample)))};
  for (const Difficulty level : kDifficultyNames.values()) {
    preview.slack.emplace(kDifficultyNames.of(level), slack_of(level, shape));
  }
  return preview;
}

}  // namespace gridbox::spill
