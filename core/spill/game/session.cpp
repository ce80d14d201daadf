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

void Daily::note_game() {
  if (!game) return;
  const Game::State& state = game->state();
  const Help& help = state.help;
  DayResult now{.score = std::ssize(state.moves.done),
                .assists = {.hints = help.hints,
                            .undos = help.undos,
                            .retries = help.retries,
                            .was_coached = help.saw_solution || help.coached}};
  if (now.score > 0) now.stage = DayResult::Stage::Begun;
  if (state.par) {
    now.expert = std::ssize(state.par->moves);
    if (game->status() == Status::Won) now.stage = DayResult::Stage::Final;
  }
  note(now);
}

const Game& Session::played() const { return game_of_mode(*this); }
Game& Session::played() { return game_of_mode(*this); }

void Session::update_progress() {
  auto& [mode, records, daily, ladder] = progress;
  Game& now = played();
  const Game::State& state = now.state();
  const bool is_playing = now.status() == Status::Playing;
  if (is_playing && look.live_coach && !state.moves.done.empty()) now.note_coaching();
  if (mode == Mode::Ladder) ladder.add(ladder.rung, now);
  if (mode == Mode::Daily) daily.note_game();
  if (is_playing) return;
  taught = true;
  if (!state.par) return;  // The limit is not known yet, and so nor is the result.
  memory.add_slips(now);
  if (mode == Mode::Ladder || state.challenge.is_own_board() || state.is_recorded) return;
  if (memory.count(state.challenge)) records.add(now);
  now.note_recorded();
}

}  // namespace gridbox::spill
