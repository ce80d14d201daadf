#include "spill/view.hpp"

#include "spill/coach/ladder.hpp"
#include "spill/game/link.hpp"
#include "spill/game/tiles.hpp"

namespace gridbox::spill {
namespace {

Par par_of(const Solution& line) { return {.moves = line.length(), .proven = line.optimal()}; }

Replay replay_of(const Moves& moves, int step) {
  return {.step = step, .moves = {moves.begin(), moves.end()}};
}

ReviewView review_of(const Game& game, const Review& review, int step) {
  const Moves& moves = game.state().moves.done;
  ReviewView view{replay_of(moves, step)};
  for (int move = 0; move < std::ssize(moves); ++move) {
    view.verdicts.push_back(review.verdict(move));
  }
  for (int position = 0; position <= std::ssize(moves); ++position) {
    const std::optional<Solution>& finish = review.finish(position);
    view.outlooks.push_back(finish ? std::optional(position + finish->length()) : std::nullopt);
  }
  if (const auto fork = step < std::ssize(moves) ? review.fork(step) : std::nullopt) {
    view.lesson = view_of(game.shown(), *fork);
  }
  view.can_retry = step < std::ssize(moves) && game.can_win_from(step);
  view.is_done = !review.question();
  return view;
}

GameView game_of(const Game& game, const Flood& shown) {
  const Game::State& state = game.state();
  GameView view{to_form(state.challenge, As<Challenge>{})};
  view.status = game.status();
  view.color = shown.color();
  view.owned = shown.owned();
  for (int color = 0; color < state.challenge.shape.colors; ++color) {
    view.gains.push_back(shown.gain(static_cast<Color>(color)));
  }
  view.moves = static_cast<int>(state.moves.done.size());
  view.moves_left = game.moves_left();
  if (state.par) view.par = par_of(*state.par);
  view.wants_hint = state.wants_hint;
  if (const std::optional<Solution> hint = game.hint()) {
    view.hint = {explain(shown, hint->moves.front()), par_of(*hint),
                 hint->lower_bound > view.moves_left.value_or(kMaxMoves)};
  }
  if (state.par && state.solution_step) {
    view.solution = replay_of(state.par->moves, *state.solution_step);
  }
  if (const std::optional<Review>& review = game.review(); review && state.review_step) {
    view.review = review_of(game, *review, *state.review_step);
  }
  view.help = state.help;
  view.limit_asked = state.limit_asked;
  view.link = link_of(state.challenge);
  return view;
}

std::optional<LiveCoach> live_coach_of(const Game& game) {
  const Game::State& state = game.state();
  if (!state.par || game.status() != Status::Playing) return std::nullopt;
  const std::optional<int> limit = state.challenge.limit;
  return LiveCoach{.par = game.outlook(state.par->length()),
                   .win = limit ? std::optional(game.outlook(*limit)) : std::nullopt};
}

LadderView ladder_of(const Ladder& climb) {
  LadderView view{.rung = climb.rung, .next = climb.next_after(climb.rung)};
  for (int rung = 0; rung < std::ssize(climb.medals); ++rung) {
    view.rungs.push_back({.medal = climb.medals[rung],
                          .is_open = climb.is_open(rung),
                          .lines = ladder()[rung].lines});
  }
  return view;
}

}  // namespace

View view_of(const Session& session, Day today) {
  const Game& game = session.played();
  const Flood shown = game.shown();
  return {.options = session.options,
          .look = session.look,
          .taught = session.taught,
          .mode = session.progress.mode,
          .game = game_of(game, shown),
          .live = session.look.live_coach ? live_coach_of(game) : std::nullopt,
          .daily = view_of(session.progress.daily, today),
          .ladder = ladder_of(session.progress.ladder),
          .records = session.progress.records,
          .question = session.question(),
          .data = bytes_of(tiles_of(shown))};
}

Offer offer_for(const Shape& shape) {
  const Board sample = deal(shape, /*seed=*/1);
  Offer offer{.data = bytes_of(tiles_of(Flood(sample)))};
  for (const Level level : kLevelNames.values()) {
    offer.slack.emplace(kLevelNames.of(level), slack_share(level, shape));
  }
  return offer;
}

}  // namespace gridbox::spill
