#include "spill/game/game.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "spill/game/words.hpp"

namespace gridbox::spill {

namespace {

Result<> accept(Color /*move*/) { return {}; }

}  // namespace

Game::Game(const GameSetup& setup) : board_(setup.board()), state_{.setup = setup} {}

Result<Game> Game::restore(State state) {
  if (auto ok = check(state.setup); !ok) return fail(ok.error());
  Game game(state.setup);
  const int colors = state.setup.options.shape.colors;

  Flood flood(game.board_);
  if (state.par && !solves(flood, *state.par, colors)) return fail(words::kFalsePar);
  if (!play_if_legal(flood, state.moves.done, colors)) return fail(words::kIllegalMoves);
  if (state.plan && !solves(flood, *state.plan, colors)) return fail(words::kFalseHint);
  if (!play_if_legal(flood, Moves(state.moves.undone.rbegin(), state.moves.undone.rend()),
                     colors)) {
    return fail(words::kIllegalUndoneMoves);
  }
  if (state.par && !state.setup.limit && state.setup.options.level != Difficulty::Zen) {
    return fail(words::kParWithoutLimit);
  }

  const std::optional<int> step = std::exchange(state.solution_step, std::nullopt);
  const std::optional<int> review_step = std::exchange(state.review_step, std::nullopt);
  game.state_ = std::move(state);
  if (game.state_.wants_hint && game.status() != GameStatus::Playing) {
    return fail(words::kHintAfterEnd);
  }
  if (auto ok = step ? game.show_solution(*step) : Result<>{}; !ok) return fail(ok.error());
  if (auto ok = review_step ? game.show_review(*review_step) : Result<>{}; !ok) {
    return fail(ok.error());
  }
  return game;
}

GameStatus Game::status() const {
  if (flood().complete()) return GameStatus::Won;
  return moves_left() == 0 ? GameStatus::Lost : GameStatus::Playing;
}

std::optional<int> Game::moves_left() const {
  if (!state_.setup.limit) return std::nullopt;
  // A fast player may already be over the limit when the solver's par arrives and sets it.
  return std::max(0, *state_.setup.limit - static_cast<int>(state_.moves.done.size()));
}

Flood Game::shown() const {
  if (state_.review_step) {
    return Flood(board_, std::span(state_.moves.done).first(*state_.review_step));
  }
  if (!state_.solution_step || !state_.par) return flood();
  return Flood(board_, std::span(state_.par->moves).first(*state_.solution_step));
}

std::optional<Solution> Game::hint() const {
  return state_.wants_hint ? state_.plan : std::nullopt;
}

FinishFeasibility Game::reachability(int moves) const {
  if (!state_.plan) return FinishFeasibility::Pending;
  const int left = moves - static_cast<int>(state_.moves.done.size());
  if (state_.plan->length() <= left) return FinishFeasibility::InReach;
  return state_.plan->lower_bound > left ? FinishFeasibility::OutOfReach
                                         : FinishFeasibility::Unproved;
}

bool Game::can_win_from(int moves) const {
  if (!review_) return true;
  const std::optional<Solution>& finish = review_->finish(moves);
  return !finish || moves + finish->lower_bound <= state_.setup.limit.value_or(kMaxMoves);
}

Result<> Game::pick(Color color) {
  if (color >= state_.setup.options.shape.colors) return fail(words::kNoSuchColor);
  if (auto ok = check_can_move(); !ok) return ok;
  if (color == flood().color()) return {};
  state_.moves.record(color, kMaxMoves);
  follow_plan(color);
  return {};
}

Result<> Game::undo() {
  if (auto ok = state_.moves.undo(accept); !ok) return ok;
  ++state_.help.undos;
  replan();
  return {};
}

Result<> Game::redo() {
  if (auto ok = state_.moves.redo([this](Color /*move*/) { return check_can_move(); }); !ok) {
    return ok;
  }
  follow_plan(state_.moves.done.back());
  return {};
}

Result<> Game::retry(int kept) {
  if (!is_begun() && kept == 0) return {};
  if (kept < 0 || kept >= std::max<int>(1, state_.moves.done.size())) {
    return fail(words::kNoSuchMove);
  }
  if (!can_win_from(kept)) return fail(words::kTooLateToWin);
  // The dropped moves go on the redo stack.
  while (std::ssize(state_.moves.done) > kept) std::ignore = state_.moves.undo(accept);

  HelpUsed& help = state_.help;
  ++help.retries;
  if (kept == 0) {
    help.coached = help.coached || help.hints > 0;
    help.hints = help.undos = 0;
  }
  replan();
  return {};
}

Result<> Game::ask_hint() {
  if (auto ok = check_can_move(); !ok) return ok;
  if (!std::exchange(state_.wants_hint, true)) ++state_.help.hints;
  return {};
}

Result<> Game::show_solution(int step) {
  const bool is_own = state_.setup.cells.has_value();
  if (status() == GameStatus::Playing && !is_own) {
    return fail(words::kGameIsNotOver);
  }
  if (!state_.par && !is_own) return fail(words::kStillSolving);
  if (step < 0 || step > (state_.par ? state_.par->length() : 0)) {
    return fail(words::kNoSuchStep);
  }
  show_game();
  state_.solution_step = step;
  state_.wants_hint = false;
  state_.help.saw_solution = true;
  return {};
}

Result<> Game::show_review(int step) {
  if (status() == GameStatus::Playing) return fail(words::kGameIsNotOver);
  if (!state_.par) return fail(words::kStillSolving);
  if (step < 0 || step > std::ssize(state_.moves.done)) return fail(words::kNoSuchMove);
  if (!review_) review_.emplace(board_, state_.moves.done, *state_.par);
  state_.solution_step.reset();
  state_.review_step = step;
  state_.was_reviewed = true;
  return {};
}

void Game::show_game() {
  state_.solution_step.reset();
  state_.review_step.reset();
  review_.reset();
}

std::optional<Board> Game::question(bool live) const {
  if (!state_.par) return board_;
  if (review_) return review_->question();
  const bool wants_plan = state_.wants_hint || (live && status() == GameStatus::Playing);
  if (wants_plan && !state_.plan) return flood().snapshot();
  return std::nullopt;
}

Result<> Game::answer(const Board& board, const Solution& solution) {
  if (board != question(/*live=*/true)) return {};
  if (!solves(Flood(board), solution, state_.setup.options.shape.colors)) {
    return fail(words::kWrongAnswer);
  }
  if (!state_.par) {
    set_par(solution);
  } else if (review_) {
    review_->answer(solution);
  } else {
    state_.plan = solution;
  }
  return {};
}

Result<> Game::check_can_move() const {
  if (status() != GameStatus::Playing) return fail(words::kGameIsOver);
  if (state_.solution_step) return fail(words::kSolutionIsShown);
  if (state_.moves.done.size() >= kMaxMoves) return fail(words::kGameIsTooLong);
  return {};
}

/// Keeps the current plan for as long as the player follows it. So even if the plan is not optimal,
/// following the hints never takes more moves than the first hint said.
void Game::follow_plan(Color color) {
  state_.plan = rest_of(state_.plan, std::span(&color, 1));
  state_.wants_hint = false;
}

/// Resets the plan after an undo or a retry. If the player has seen the review, it now counts as
/// help.
void Game::replan() {
  state_.help.coached = state_.help.coached || state_.was_reviewed;
  state_.plan = rest_of(state_.par, state_.moves.done);
  state_.wants_hint = false;
  show_game();
}

void Game::set_par(const Solution& par) {
  state_.par = par;
  state_.plan = rest_of(par, state_.moves.done);

  // A limit from a link is kept, unless the solver has proven it too low to win.
  GameSetup& setup = state_.setup;
  if (setup.limit.value_or(0) < par.lower_bound) {
    state_.limit_asked = setup.limit;
    setup.limit = move_limit(setup.options.level, setup.options.shape, par.length());
  }
  if (status() != GameStatus::Playing) state_.wants_hint = false;
}

}  // namespace gridbox::spill
