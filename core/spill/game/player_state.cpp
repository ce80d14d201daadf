#include "spill/game/player_state.hpp"

#include "common/hash.hpp"

namespace gridbox::spill {
namespace {

auto& game_of_mode(auto& player) {
  auto& [mode, log, daily, ladder] = player.progress;
  if (mode == Mode::Daily && daily.game) return *daily.game;
  if (mode == Mode::Ladder && ladder.game) return *ladder.game;
  return player.intro ? player.intro->game : player.game;
}

}  // namespace

DayResult day_result_of(const Game& game) {
  const Game::State& state = game.state();
  const HelpUsed& help = state.help;
  DayResult result{.score = std::ssize(state.moves.done),
                   .assists = {.hints = help.hints,
                               .undos = help.undos,
                               .retries = help.retries,
                               .was_coached = help.saw_solution || help.coached},
                   .puzzle = DayResult::puzzle_id(hash_range(state.setup.board().cells))};
  if (result.score > 0) result.stage = DayResult::Stage::Begun;
  if (state.par) {
    result.expert = std::ssize(state.par->moves);
    if (game.status() == GameStatus::Won) result.stage = DayResult::Stage::Final;
    if (game.status() == GameStatus::OverLimit) result.stage = DayResult::Stage::Solved;
    result.is_lost = game.status() == GameStatus::Lost;
  }
  return result;
}

const Game& PlayerState::played() const { return game_of_mode(*this); }
Game& PlayerState::played() { return game_of_mode(*this); }

void PlayerState::update_progress(Day today) {
  auto& [mode, log, daily, ladder] = progress;
  Game& current = played();
  const Game::State& state = current.state();
  const bool is_playing = current.status() == GameStatus::Playing;
  if (is_playing && look.live_coach && !state.moves.done.empty()) current.mark_coached();
  if (mode == Mode::Ladder) ladder.record(current);
  if (mode == Mode::Daily) daily.record(daily.dealt, day_result_of(current), today);
  if (is_playing) return;
  taught = true;
  if (!state.par) return;  // Without par there is no limit, so the result is not known yet.
  memory.add_mistakes(current);
  if (mode == Mode::Ladder || state.setup.cells || state.is_recorded) return;
  if (log.add(result_of(current), today)) memory.add_recent(current);
  current.mark_recorded();
}

}  // namespace gridbox::spill
