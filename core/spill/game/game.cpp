#include "spill/game/game.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace gridbox::spill {
namespace {

/// Plays the moves if each is one that a player could make.
bool play_if_legal(Flood& flood, std::span<const Color> moves, int colors) {
  return std::ranges::all_of(moves, [&](Color move) {
    if (flood.complete() || move >= colors || move == flood.color()) return false;
    flood.play(move);
    return true;
  });
}

bool solves(Flood flood, const Solution& solution, int colors) {
  return solution.lower_bound <= solution.length() &&
         play_if_legal(flood, solution.moves, colors) && flood.complete();
}

/// What is left of a solution after `played`, if those were its first moves.
std::optional<Solution> rest_of(const std::optional<Solution>& solution,
                                std::span<const Color> played) {
  if (!solution) return std::nullopt;
  const auto [unplayed, next] = std::ranges::mismatch(played, solution->moves);
  if (unplayed != played.end()) return std::nullopt;
  return Solution{
      .moves = Moves(next, solution->moves.end()),
      .lower_bound = std::max(0, solution->lower_bound - static_cast<int>(played.size()))};
}

}  // namespace

Game::Game(const Challenge& challenge)
    : board_(deal(challenge.shape, challenge.seed)), state_{.challenge = challenge} {}

Result<Game> Game::restore(State state) {
  if (auto ok = check(state.challenge.shape); !ok) return fail(ok.error());
  Game game(state.challenge);
  const int colors = state.challenge.shape.colors;

  Flood flood(game.board_);
  if (state.par && !solves(flood, *state.par, colors)) return fail("its par does not solve it");
  if (!play_if_legal(flood, state.moves, colors)) return fail("its moves break the rules");
  if (state.plan && !solves(flood, *state.plan, colors)) return fail("its hint does not solve it");
  if (!play_if_legal(flood, Moves(state.undone.rbegin(), state.undone.rend()), colors)) {
    return fail("its undone moves break the rules");
  }
  if (state.par && !state.challenge.limit && state.challenge.level != Level::Zen) {
    return fail("it has a par but no limit");
  }

  const std::optional<int> step = std::exchange(state.solution_step, std::nullopt);
  game.state_ = std::move(state);
  if (game.state_.wants_hint && game.status() != Status::Playing) {
    return fail("it has a hint after its end");
  }
  if (auto ok = step ? game.show_solution(*step) : Result<>{}; !ok) return fail(ok.error());
  return game;
}

Status Game::status() const {
  if (flood().complete()) return Status::Won;
  return moves_left() == 0 ? Status::Lost : Status::Playing;
}

std::optional<int> Game::moves_left() const {
  if (!state_.challenge.limit) return std::nullopt;
  // A quick player can be past the limit by the time that it is known.
  return std::max(0, *state_.challenge.limit - static_cast<int>(state_.moves.size()));
}

Flood Game::shown() const {
  if (!state_.solution_step || !state_.par) return flood();
  return Flood(board_, std::span(state_.par->moves).first(*state_.solution_step));
}

std::optional<Solution> Game::hint() const {
  return state_.wants_hint ? state_.plan : std::nullopt;
}

Result<> Game::pick(Color color) {
  if (color >= state_.challenge.shape.colors) return fail("this board has no such colour");
  if (auto ok = check_can_move(); !ok) return ok;
  if (color == flood().color()) return {};
  state_.undone.clear();
  advance(color);
  return {};
}

Result<> Game::undo() {
  if (state_.moves.empty()) return fail("there is no move to undo");
  state_.undone.push_back(state_.moves.back());
  state_.moves.pop_back();
  ++state_.help.undos;
  replan();
  return {};
}

Result<> Game::redo() {
  if (state_.undone.empty()) return fail("there is no move to redo");
  if (auto ok = check_can_move(); !ok) return ok;
  advance(state_.undone.back());
  state_.undone.pop_back();
  return {};
}

void Game::retry() {
  const bool had_begun = !state_.moves.empty() || state_.help.undos > 0;
  if (!had_begun) return;
  state_.moves.clear();
  state_.undone.clear();
  state_.help = {.retries = state_.help.retries + 1, .saw_solution = state_.help.saw_solution};
  replan();
}

Result<> Game::ask_hint() {
  if (auto ok = check_can_move(); !ok) return ok;
  if (!std::exchange(state_.wants_hint, true)) ++state_.help.hints;
  return {};
}

Result<> Game::show_solution(int step) {
  if (status() == Status::Playing) return fail("the solution is shown only after the game");
  if (!state_.par) return fail("the solution is still being worked out");
  if (step < 0 || step > state_.par->length()) return fail("the solution has no such step");
  state_.solution_step = step;
  state_.help.saw_solution = true;
  return {};
}

std::optional<Board> Game::question() const {
  if (!state_.par) return board_;
  if (state_.wants_hint && !state_.plan) return flood().snapshot();
  return std::nullopt;
}

Result<> Game::answer(const Board& board, const Solution& solution) {
  if (board != question()) return {};
  if (!solves(Flood(board), solution, state_.challenge.shape.colors)) {
    return fail("the solver's answer does not solve the board");
  }
  if (state_.par) {
    state_.plan = solution;
  } else {
    set_par(solution);
  }
  return {};
}

Result<> Game::check_can_move() const {
  if (status() != Status::Playing) return fail("the game is over");
  if (state_.moves.size() >= kMaxMoves) return fail("a game cannot be longer than 9999 moves");
  return {};
}

/// Hints stay on one line for as long as the player follows it. So even where the line is only the
/// best known, following the hints takes no more moves than they promised.
void Game::advance(Color color) {
  state_.moves.push_back(color);
  state_.plan = rest_of(state_.plan, std::span(&color, 1));
  state_.wants_hint = false;
}

void Game::replan() {
  state_.plan = rest_of(state_.par, state_.moves);
  state_.wants_hint = false;
  state_.solution_step.reset();
}

void Game::set_par(const Solution& par) {
  state_.par = par;
  state_.plan = rest_of(par, state_.moves);

  // A link's limit stands, unless it is proved too low to win.
  Challenge& challenge = state_.challenge;
  if (challenge.limit.value_or(0) < par.lower_bound) {
    challenge.limit = move_limit(challenge.level, challenge.shape, par.length());
  }
  if (status() != Status::Playing) state_.wants_hint = false;
}

}  // namespace gridbox::spill
