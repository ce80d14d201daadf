#pragma once

// How boards and games are written as JSON, in saves and in requests, and how they are validated.

#include "common/message.hpp"
#include "spill/balance/ladder.hpp"
#include "spill/game/player_state.hpp"

namespace gridbox {

/// A list of cells or moves is written as a string, with one character for each colour.
std::string to_form(const spill::Moves& colors, As<spill::Moves> /*as*/);
Result<spill::Moves> from_form(const std::string& digits, As<spill::Moves> /*as*/);

/// A game's move history as it is written in JSON.
struct MoveHistoryForm {
  spill::Moves moves;
  spill::Moves undone;
};
BOOST_DESCRIBE_STRUCT(MoveHistoryForm, (), (moves, undone))
inline MoveHistoryForm to_form(const spill::Game::MoveHistory& line,
                               As<spill::Game::MoveHistory> /*as*/) {
  return {.moves = line.done, .undone = line.undone};
}
inline Result<spill::Game::MoveHistory> from_form(MoveHistoryForm form,
                                                  As<spill::Game::MoveHistory> /*as*/) {
  return spill::Game::MoveHistory{.done = std::move(form.moves), .undone = std::move(form.undone)};
}
void inline_fields(As<spill::Game::MoveHistory>);

}  // namespace gridbox

namespace gridbox::spill {

constexpr const auto& names_of(As<StartPosition> /*as*/) { return kStartNames; }
constexpr const auto& names_of(As<Difficulty> /*as*/) { return kDifficultyNames; }
BOOST_DESCRIBE_ENUM(Mode, Free, Daily, Ladder)

BOOST_DESCRIBE_STRUCT(Board, (), (width, height, cells, start))
inline void limit(const Board& board, Limits& limits) {
  limits.range(1, kMaxSide, board.width, board.height);
  const auto size = std::int64_t{board.width} * board.height;
  limits.require(board.cells, std::ssize(board.cells) == size, "must fill the board");
}

BOOST_DESCRIBE_STRUCT(Solution, (), (moves, lower_bound))
inline void limit(const Solution& solution, Limits& limits) {
  limits.range(0, kMaxMoves, solution.lower_bound);
}

BOOST_DESCRIBE_STRUCT(BoardSpec, (), (width, height, colors, start))
inline void limit(const BoardSpec& shape, Limits& limits) {
  limits.range(kMinDealSide, kMaxDealSide, shape.width, shape.height);
  limits.range(kMinDealColors, kMaxDealColors, shape.colors);
}
void inline_fields(As<BoardSpec>);

inline void limit(const Appearance& look, Limits& limits) {
  limits.require(look.scheme, look.scheme.size() <= 32, "is too long");
}

BOOST_DESCRIBE_STRUCT(HelpUsed, (), (hints, undos, retries, saw_solution, coached))
inline void limit(const HelpUsed& help, Limits& limits) {
  limits.range(0, 1'000'000'000, help.hints, help.undos, help.retries);
}

BOOST_DESCRIBE_STRUCT(GameSetup, (), (options, seed, cells, limit))
inline void limit(const GameSetup& setup, Limits& limits) {
  limits.range(1, kMaxMoves, setup.limit);
}
void inline_fields(As<GameSetup>);

BOOST_DESCRIBE_STRUCT(Game::State, (),
                      (setup, moves, par, plan, wants_hint, solution_step, review_step, help,
                       was_reviewed, is_recorded, limit_asked))
inline Game::State to_form(const Game& game, As<Game> /*as*/) { return game.state(); }
inline Result<Game> from_form(Game::State state, As<Game> /*as*/) {
  return Game::restore(std::move(state));
}

BOOST_DESCRIBE_STRUCT(BoardStats, (),
                      (width, height, colors, level, played, won, perfect, best_over_par, wins))
inline void limit(const BoardStats& stats, Limits& limits) {
  limits.range(kMinDealSide, kMaxDealSide, stats.width, stats.height);
  limits.range(kMinDealColors, kMaxDealColors, stats.colors);
  limits.range<std::int64_t>(0, kHighestTotal, stats.played, stats.won, stats.perfect);
  limits.range(-kMaxMoves, kMaxMoves, stats.best_over_par);
}

/// The ladder's medals are written as a string, with one digit for each rung.
Moves to_form(const std::vector<RungMedal>& medals, As<std::vector<RungMedal>> /*as*/);
Result<std::vector<RungMedal>> from_form(const Moves& digits, As<std::vector<RungMedal>> /*as*/);

BOOST_DESCRIBE_STRUCT(DailyProgress, (DailyResults), (game))
inline void limit(const DailyProgress& daily, Limits& limits) {
  limit(static_cast<const DailyResults&>(daily), limits);
  limits.require(daily.game, daily.game.has_value() == daily.dealt.has_value(),
                 "must go with the day that dealt it");
}

BOOST_DESCRIBE_STRUCT(LadderProgress, (), (medals, told, game, rung))
inline void limit(const LadderProgress& progress, Limits& limits) {
  limits.range<int>(0, std::ssize(ladder()) - 1, progress.rung);
}

BOOST_DESCRIBE_STRUCT(ModeProgress, (), (mode, records, daily, ladder))
inline void limit(const ModeProgress& progress, Limits& limits) {
  const auto& [mode, records, daily, ladder] = progress;
  limits.require(mode, mode == Mode::Free || (mode == Mode::Daily ? daily.game : ladder.game),
                 "has no game");
}

BOOST_DESCRIBE_STRUCT(GameInMode, (), (game, mode, rung, day))
inline void limit(const GameInMode& attempt, Limits& limits) {
  limits.range<int>(0, std::ssize(ladder()) - 1, attempt.rung);
  limits.range(0, kLastDay, attempt.day);
  limits.require(attempt.day, attempt.day.has_value() == (attempt.mode == Mode::Daily),
                 "must go with a daily board");
}

BOOST_DESCRIBE_STRUCT(PastBoards, (), (counted, slips))
inline void limit(const PastBoards& memory, Limits& limits) {
  limits.require(memory.counted, memory.counted.size() <= PastBoards::kMaxCounted, "is too long");
  limits.require(memory.slips, memory.slips.size() <= PastBoards::kMaxMistakes, "is too long");
}

BOOST_DESCRIBE_STRUCT(PlayerState, (), (options, look, taught, game, progress, memory))

}  // namespace gridbox::spill
