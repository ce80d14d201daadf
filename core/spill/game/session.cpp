#include "spill/game/session.hpp"

#include <algorithm>
#include <utility>

#include "spill/game/link.hpp"

namespace gridbox::spill {
namespace {

Game deal_game(const Options& options, std::uint32_t seed) {
  return Game({.shape = options.shape, .seed = seed, .level = options.level});
}

/// A link without a limit leaves it to the level, so it matches any.
bool is_game_of(Challenge link, const Game& game) {
  const Challenge& playing = game.state().challenge;
  if (!link.limit) link.limit = playing.limit;
  return link == playing;
}

/// An overload for each command.
class Handler {
public:
  explicit Handler(Session& session) : session_(&session), game_(&session.game) {}

  Result<> operator()(const command::Pick& pick) const { return game_->pick(pick.color); }
  Result<> operator()(command::Undo /*undo*/) const { return game_->undo(); }
  Result<> operator()(command::Redo /*redo*/) const { return game_->redo(); }
  Result<> operator()(command::AskHint /*ask*/) const { return game_->ask_hint(); }

  Result<> operator()(const command::Tap& tap) const {
    const bool on_board = tap.x >= 0 && tap.x <= 1 && tap.y >= 0 && tap.y <= 1;
    if (!on_board) return fail("that point is not on the board");
    const Board board = game_->shown().snapshot();
    const int column = std::min(static_cast<int>(tap.x * board.width), board.width - 1);
    const int row = std::min(static_cast<int>(tap.y * board.height), board.height - 1);
    return game_->pick(board.cells[(row * board.width) + column]);
  }

  Result<> operator()(command::Retry /*retry*/) const {
    game_->retry();
    return {};
  }

  Result<> operator()(const command::ShowSolution& show) const {
    return game_->show_solution(show.step);
  }

  Result<> operator()(command::HideSolution /*hide*/) const {
    game_->hide_solution();
    return {};
  }

  Result<> operator()(const command::Restart& restart) const {
    return (*this)(command::Apply{.options = session_->options, .seed = restart.seed});
  }

  Result<> operator()(const command::Apply& apply) const {
    if (auto ok = check(apply.options.shape); !ok) return ok;
    session_->options = apply.options;
    *game_ = deal_game(apply.options, apply.seed);
    session_->own_game.reset();
    return {};
  }

  Result<> operator()(const command::SetLook& set) const {
    session_->look = set.look;
    return {};
  }

  Result<> operator()(const command::OpenLink& open) const {
    const Result<Challenge> challenge = from_query(open.query);
    if (!challenge) return fail(challenge.error());
    if (is_game_of(*challenge, *game_)) return {};

    const bool unfinished = game_->status() == Status::Playing && !game_->state().moves.empty();
    if (unfinished && !session_->own_game) session_->own_game = *game_;
    *game_ = Game(*challenge);
    return {};
  }

  Result<> operator()(command::ResumeOwnGame /*resume*/) const {
    std::optional<Game> own = std::exchange(session_->own_game, std::nullopt);
    if (!own) return fail("there is no game to go back to");
    *game_ = *std::move(own);
    return {};
  }

  Result<> operator()(const command::Answer& answer) const {
    return game_->answer(answer.board, answer.solution);
  }

private:
  Session* session_;
  Game* game_;
};

}  // namespace

Session Session::first(std::uint32_t seed) { return {.game = deal_game({}, seed)}; }

Result<> Session::apply(const Command& command) {
  Result<> result = std::visit(Handler(*this), command);
  if (game.status() != Status::Playing) taught = true;
  return result;
}

}  // namespace gridbox::spill
