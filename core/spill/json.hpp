#pragma once

// The JSON of boards and games, in saves and in requests.

#include "common/message.hpp"
#include "spill/coach/ladder.hpp"
#include "spill/formats/reader.hpp"
#include "spill/game/session.hpp"

namespace gridbox {

/// Cells and moves are text, a digit for each.
std::string to_form(const spill::Moves& colors, As<spill::Moves> /*as*/);
Result<spill::Moves> from_form(const std::string& digits, As<spill::Moves> /*as*/);

struct MovesForm {
  spill::Moves moves;
  spill::Moves undone;
};
BOOST_DESCRIBE_STRUCT(MovesForm, (), (moves, undone))
inline MovesForm to_form(const spill::Game::Line& line, As<spill::Game::Line> /*as*/) {
  return {.moves = line.done, .undone = line.undone};
}
inline Result<spill::Game::Line> from_form(MovesForm form, As<spill::Game::Line> /*as*/) {
  return spill::Game::Line{.done = std::move(form.moves), .undone = std::move(form.undone)};
}
void inline_fields(As<spill::Game::Line>);

}  // namespace gridbox

namespace gridbox::spill {

constexpr const auto& names_of(As<Start> /*as*/) { return kStartNames; }
constexpr const auto& names_of(As<Level> /*as*/) { return kLevelNames; }
constexpr const auto& names_of(As<Format> /*as*/) { return kFormatNames; }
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

BOOST_DESCRIBE_STRUCT(Shape, (), (width, height, colors, start))
inline void limit(const Shape& shape, Limits& limits) {
  limits.range(kMinDealSide, kMaxDealSide, shape.width, shape.height);
  limits.range(kMinDealColors, kMaxDealColors, shape.colors);
}
void inline_fields(As<Shape>);

inline void limit(const Look& look, Limits& limits) {
  limits.require(look.scheme, look.scheme.size() <= 32, "is too long");
}

BOOST_DESCRIBE_STRUCT(Help, (), (hints, undos, retries, saw_solution, coached))
inline void limit(const Help& help, Limits& limits) {
  limits.range(0, 1'000'000'000, help.hints, help.undos, help.retries);
}

struct ChallengeForm {
  Options options;
  std::uint32_t seed = 0;
  std::optional<Moves> cells;
  std::optional<int> limit;
};
BOOST_DESCRIBE_STRUCT(ChallengeForm, (), (options, seed, cells, limit))
inline void limit(const ChallengeForm& form, Limits& limits) {
  limits.range(1, kMaxMoves, form.limit);
}
ChallengeForm to_form(const Challenge& challenge, As<Challenge> /*as*/);
Result<Challenge> from_form(ChallengeForm form, As<Challenge> /*as*/);
void inline_fields(As<Challenge>);

BOOST_DESCRIBE_STRUCT(Game::State, (),
                      (challenge, moves, par, plan, wants_hint, solution_step, review_step, help,
                       was_reviewed, is_recorded, limit_asked))
inline Game::State to_form(const Game& game, As<Game> /*as*/) { return game.state(); }
inline Result<Game> from_form(Game::State state, As<Game> /*as*/) {
  return Game::restore(std::move(state));
}

BOOST_DESCRIBE_STRUCT(Tally, (),
                      (width, height, colors, level, played, won, perfect, best_over_par, wins))
inline void limit(const Tally& tally, Limits& limits) {
  limits.range(kMinDealSide, kMaxDealSide, tally.width, tally.height);
  limits.range(kMinDealColors, kMaxDealColors, tally.colors);
  limits.range<std::int64_t>(0, kHighestTotal, tally.played, tally.won, tally.perfect);
  limits.range(-kMaxMoves, kMaxMoves, tally.best_over_par);
}
inline std::vector<Tally> to_form(const Records& records, As<Records> /*as*/) {
  return records.tallies;
}
inline Result<Records> from_form(std::vector<Tally> tallies, As<Records> /*as*/) {
  return Records{std::move(tallies)};
}

/// A digit for each rung.
Moves to_form(const std::vector<Medal>& medals, As<std::vector<Medal>> /*as*/);
Result<std::vector<Medal>> from_form(const Moves& digits, As<std::vector<Medal>> /*as*/);

BOOST_DESCRIBE_STRUCT(Daily, (Diary), (game))
inline void limit(const Daily& daily, Limits& limits) {
  limit(static_cast<const Diary&>(daily), limits);
  limits.require(daily.game, daily.game.has_value() == daily.dealt.has_value(),
                 "must go with the day that dealt it");
}

BOOST_DESCRIBE_STRUCT(Ladder, (), (medals, told, game, rung))
inline void limit(const Ladder& climb, Limits& limits) {
  limits.range<int>(0, std::ssize(ladder()) - 1, climb.rung);
}

BOOST_DESCRIBE_STRUCT(Progress, (), (mode, records, daily, ladder))
inline void limit(const Progress& progress, Limits& limits) {
  const auto& [mode, records, daily, climb] = progress;
  limits.require(mode, mode == Mode::Free || (mode == Mode::Daily ? daily.game : climb.game),
                 "has no game");
}

BOOST_DESCRIBE_STRUCT(Attempt, (), (game, mode, rung, day))
inline void limit(const Attempt& attempt, Limits& limits) {
  limits.range<int>(0, std::ssize(ladder()) - 1, attempt.rung);
  limits.range(0, kLastDay, attempt.day);
  limits.require(attempt.day, attempt.day.has_value() == (attempt.mode == Mode::Daily),
                 "must go with a daily board");
}

BOOST_DESCRIBE_STRUCT(Memory, (), (counted, slips))
inline void limit(const Memory& memory, Limits& limits) {
  limits.require(memory.counted, memory.counted.size() <= Memory::kMostCounted, "is too long");
  limits.require(memory.slips, memory.slips.size() <= Memory::kMostSlips, "is too long");
}

BOOST_DESCRIBE_STRUCT(Session, (), (options, look, taught, game, progress, memory))

}  // namespace gridbox::spill
