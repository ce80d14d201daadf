#include "spill/game/session.hpp"

namespace gridbox::spill {
namespace {

auto& game_of_mode(auto& session) {
  auto& [mode, records, daily, ladder] = session.progress;
  if (mode == Mode::Daily && daily.game) return *daily.game;
  if (mode == Mode::Ladder && ladder.game) return *ladder.game;
  return session.game;
}

}  // namespace

const Game& Session::played() const { return game_of_mode(*this); }
Game& Session::played() { return game_of_mode(*this); }

void Session::update_progress() {
  auto& [mode, records, daily, ladder] = progress;
  Game& now = played();
  const Game::State& state = now.state();
  if (now.status() == Status::Playing) {
    if (look.live_coach && !state.moves.done.empty()) now.note_coaching();
    return;
  }
  taught = true;
  if (!state.par) return;  // The limit is not known yet, and so nor is the result.
  const bool won = now.status() == Status::Won;
  if (mode == Mode::Daily && won) daily.finish();
  if (mode == Mode::Ladder && won) ladder.add(ladder.rung, now);
  if (mode == Mode::Ladder || state.challenge.is_own_board() || state.is_recorded) return;
  records.add(now);
  now.note_recorded();
}

}  // namespace gridbox::spill
