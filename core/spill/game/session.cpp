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

auto& game_of_mode(auto& session) {
  if (session.mode == Mode::Daily && session.daily_game) return *session.daily_game;
  if (session.mode == Mode::Ladder && session.rung_game) return *session.rung_game;
  return session.game;
}

/// An overload for each command.
class Handler {
public:
  explicit Handler(Session& session) : session_(&session), game_(&session.played()) {}

  Result<> operator()(const command::Pick& pick) const { return game_->pick(pick.color); }
  Result<> operator()(command::Undo /*undo*/) const { return game_->undo(); }
  Result<> operator()(command::Redo /*redo*/) const { return game_->redo(); }
  Result<> operator()(const command::Retry& retry) const { return game_->retry(retry.kept); }
  Result<> operator()(command::AskHint /*ask*/) const { return game_->ask_hint(); }

  Result<> operator()(const command::Tap& tap) const {
    const bool on_board = tap.x >= 0 && tap.x <= 1 && tap.y >= 0 && tap.y <= 1;
    if (!on_board) return fail("that point is not on the board");
    const Board board = game_->shown().snapshot();
    const int column = std::min(static_cast<int>(tap.x * board.width), board.width - 1);
    const int row = std::min(static_cast<int>(tap.y * board.height), board.height - 1);
    return game_->pick(board.cells[(row * board.width) + column]);
  }

  Result<> operator()(const command::ShowSolution& show) const {
    return game_->show_solution(show.step);
  }

  Result<> operator()(const command::ShowReview& show) const {
    return game_->show_review(show.step);
  }

  Result<> operator()(command::ShowGame /*show*/) const {
    game_->show_game();
    return {};
  }

  Result<> operator()(const command::Restart& restart) const {
    return (*this)(command::Apply{.options = session_->options, .seed = restart.seed});
  }

  Result<> operator()(const command::Apply& apply) const {
    if (auto ok = check(apply.options.shape); !ok) return ok;
    session_->options = apply.options;
    session_->mode = Mode::Free;
    session_->game = deal_game(apply.options, apply.seed);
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
    session_->mode = Mode::Free;
    Game& game = session_->game;
    if (is_game_of(*challenge, game)) return {};

    const bool unfinished = game.status() == Status::Playing && !game.state().moves.empty();
    if (unfinished && !session_->own_game) session_->own_game = game;
    game = Game(*challenge);
    return {};
  }

  Result<> operator()(command::ResumeOwnGame /*resume*/) const {
    std::optional<Game> own = std::exchange(session_->own_game, std::nullopt);
    if (!own) return fail("there is no game to go back to");
    session_->mode = Mode::Free;
    session_->game = *std::move(own);
    return {};
  }

  Result<> operator()(command::OpenFreePlay /*open*/) const {
    session_->mode = Mode::Free;
    return {};
  }

  Result<> operator()(const command::OpenDaily& open) const {
    if (!session_->daily_game || session_->daily.is_new(open.today)) {
      session_->daily_game = Game(daily_challenge(open.today));
      session_->daily.dealt = open.today;
    }
    session_->mode = Mode::Daily;
    return {};
  }

  Result<> operator()(const command::OpenLadder& open) const {
    const Climb& climb = session_->climb;
    const bool unsolved = session_->rung_game && session_->rung_game->status() != Status::Won;
    const int usual = unsolved
                          ? session_->rung
                          : climb.next_after(session_->rung_game ? session_->rung : -1).value_or(0);
    const int rung = open.rung.value_or(usual);
    if (!climb.is_open(rung)) return fail("that rung is not open yet");
    if (!unsolved || rung != session_->rung) session_->rung_game = Game(rung_challenge(rung));
    session_->rung = rung;
    session_->mode = Mode::Ladder;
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

const Game& Session::played() const { return game_of_mode(*this); }
Game& Session::played() { return game_of_mode(*this); }

Result<> Session::apply(const Command& command) {
  if (auto ok = std::visit(Handler(*this), command); !ok) return ok;
  Game& now = played();
  if (now.status() != Status::Playing) {
    note_result();
  } else if (look.live_coach && !now.state().moves.empty()) {
    now.note_coaching();
  }
  return {};
}

void Session::note_result() {
  Game& over = played();
  const Game::State& state = over.state();
  taught = true;
  if (!state.par) return;  // The limit is not known yet, and so nor is the result.

  const bool won = over.status() == Status::Won;
  if (mode == Mode::Daily && won) daily.finish();
  if (mode == Mode::Ladder && won) climb.add(rung, over);
  if (mode == Mode::Ladder || state.challenge.is_own_board() || state.is_recorded) return;
  records.add(over);
  over.note_recorded();
}

}  // namespace gridbox::spill
