#include "spill/game/game.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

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
  if (state.par && !solves(flood, *state.par, colors)) {
    return fail(untranslated("its par does not solve it"));
  }
  if (!play_if_legal(flood, state.moves.done, colors)) {
    return fail(untranslated("its moves break the rules"));
  }
  if (state.plan && !solves(flood, *state.plan, colors)) {
    return fail(untranslated("its hint does not solve it"));
  }
  if (!play_if_legal(flood, Moves(state.moves.undone.rbegin(), state.moves.undone.rend()),
                     colors)) {
    return fail(untranslated("its undone moves break the rules"));
  }
  if (state.par && !state.setup.limit && state.setup.options.level != Difficulty::Zen) {
    return fail(untranslated("it has a par but no limit"));
  }

  const std::optional<int> step = std::exchange(state.solution_step, std::nullopt);
  const std::optional<int> review_step = std::exchange(state.review_step, std::nullopt);
  game.state_ = std::move(state);
  if (game.state_.keeps_going && game.moves_left() != 0) {
    return fail(untranslated("it goes on past a limit that it has not reached"));
  }
  if (game.state_.wants_hint && game.status() != GameStatus::Playing) {
    return fail(untranslated("it has a hint after its end"));
  }
  if (auto ok = step ? game.show_solution(*step) : Result<>{}; !ok) return fail(ok.error());
  if (auto ok = review_step ? game.show_review(*review_step) : Result<>{}; !ok) {
    return fail(ok.error());
  }
  return game;
}

GameStatus Game::status() const {
  if (flood().complete()) return state_.keeps_going ? GameStatus::OverLimit : GameStatus::Won;
  return moves_left() == 0 && !state_.keeps_going ? GameStatus::Lost : GameStatus::Playing;
}

bool Game::is_perfect() const {
  return status() == GameStatus::Won && state_.help == HelpUsed{} && state_.par &&
         std::ssize(state_.moves.done) == state_.par->lower_bound;
}

std::optional<int> Game::moves_left() const {
  if (!state_.setup.limit) return std::nullopt;
  // A fast player may already be over the limit when the solver's par arrives and sets it.
  return std::max(0, *state_.setup.limit - static_cast<int>(state_.moves.done.size()));
}

Flood Game::shown() const {
  if (state_.review_step && review_) return review_->position(*state_.review_step, better_moves_);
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
  if (color >= state_.setup.options.shape.colors) return fail(phrase("spill.refusal.noSuchColor"));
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
    return fail(phrase("spill.refusal.noSuchMove"));
  }
  if (!can_win_from(kept)) return fail(phrase("spill.refusal.tooLate"));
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

Result<> Game::keep_going() {
  if (status() != GameStatus::Lost) return fail(phrase("spill.refusal.movesLeft"));
  state_.keeps_going = true;
  replan();
  return {};
}

Result<> Game::show_solution(int step) {
  const bool is_own = state_.setup.cells.has_value();
  if (status() == GameStatus::Playing && !is_own) {
    return fail(phrase("spill.refusal.notOver"));
  }
  if (!state_.par && !is_own) return fail(phrase("spill.refusal.stillSolving"));
  if (step < 0 || step > (state_.par ? state_.par->length() : 0)) {
    return fail(phrase("spill.refusal.noSuchStep"));
  }
  show_game();
  state_.solution_step = step;
  state_.wants_hint = false;
  state_.help.saw_solution = true;
  return {};
}

Result<> Game::open_review() {
  if (auto ok = show_review(static_cast<int>(state_.moves.done.size())); !ok) return ok;
  awaits_main_mistake_ = true;
  go_to_main_mistake();
  return {};
}

void Game::go_to_main_mistake() {
  if (!awaits_main_mistake_ || !review_ || review_->question()) return;
  awaits_main_mistake_ = false;
  const std::vector<int> mistakes = review_->main_mistakes(state_.setup.limit);
  if (!mistakes.empty()) state_.review_step = mistakes.front();
}

Result<> Game::show_review(int step, int better_moves) {
  if (status() == GameStatus::Playing) return fail(phrase("spill.refusal.notOver"));
  if (!state_.par) return fail(phrase("spill.refusal.stillSolving"));
  if (step < 0 || step > std::ssize(state_.moves.done)) {
    return fail(phrase("spill.refusal.noSuchMove"));
  }
  const Moves better = review_ ? review_->better_line(step) : Moves{};
  if (better_moves < 0 || better_moves > std::ssize(better)) {
    return fail(phrase("spill.refusal.noSuchStep"));
  }
  if (!review_) review_.emplace(board_, state_.moves.done, *state_.par);
  better_moves_ = better_moves;
  awaits_main_mistake_ = false;
  state_.solution_step.reset();
  state_.review_step = step;
  state_.was_reviewed = true;
  return {};
}

void Game::show_game() {
  state_.solution_step.reset();
  state_.review_step.reset();
  review_.reset();
  better_moves_ = 0;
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
    return fail(phrase("spill.refusal.wrongAnswer"));
  }
  if (!state_.par) {
    set_par(solution);
  } else if (review_) {
    review_->answer(solution);
    go_to_main_mistake();
  } else {
    state_.plan = solution;
  }
  return {};
}

Result<> Game::check_can_move() const {
  if (status() != GameStatus::Playing) return fail(phrase("spill.refusal.gameOver"));
  if (state_.solution_step) return fail(phrase("spill.refusal.solutionShown"));
  if (state_.moves.done.size() >= kMaxMoves) {
    return fail(phrase("spill.refusal.tooLong", {{"most", kMaxMoves}}));
  }
  return {};
}

/// Keeps the current plan for as long as the player follows it. So even if the plan is not optimal,
/// following the hints never takes more moves than the first hint said.
void Game::follow_plan(Color color) {
  state_.plan = rest_of(state_.plan, std::span(&color, 1));
  state_.wants_hint = false;
}

/// Resets the plan when the player goes back, or goes on past the limit. If they have seen the
/// review, it now counts as help.
void Game::replan() {
  state_.keeps_going = state_.keeps_going && moves_left() == 0;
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
