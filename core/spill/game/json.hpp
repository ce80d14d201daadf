#pragma once

// How boards and games are written as JSON, in saves and in requests, and how they are validated.

#include "common/message.hpp"
#include "spill/balance/ladder.hpp"
#include "spill/game/player_state.hpp"

namespace gridbox {

/// A list of cells or moves is written as a string, with one character for each colour.
std::string to_dto(const spill::Moves& colors, TypeTag<spill::Moves> /*tag*/);
Result<spill::Moves> from_dto(const std::string& digits, TypeTag<spill::Moves> /*tag*/);

/// A game's move history as it is written in JSON.
struct MoveHistoryDto {
  spill::Moves moves;
  spill::Moves undone;
};
BOOST_DESCRIBE_STRUCT(MoveHistoryDto, (), (moves, undone))
inline MoveHistoryDto to_dto(const spill::Game::MoveHistory& line,
                             TypeTag<spill::Game::MoveHistory> /*tag*/) {
  return {.moves = line.done, .undone = line.undone};
}
inline Result<spill::Game::MoveHistory> from_dto(MoveHistoryDto dto,
                                                 TypeTag<spill::Game::MoveHistory> /*tag*/) {
  return spill::Game::MoveHistory{.done = std::move(dto.moves), .undone = std::move(dto.undone)};
}
void inline_fields(TypeTag<spill::Game::MoveHistory>);

}  // namespace gridbox

namespace gridbox::spill {

constexpr const auto& names_of(TypeTag<StartPosition> /*tag*/) { return kStartNames; }
constexpr const auto& names_of(TypeTag<Difficulty> /*tag*/) { return kDifficultyNames; }
BOOST_DESCRIBE_ENUM(Mode, Free, Daily, Ladder)

BOOST_DESCRIBE_STRUCT(Board, (), (width, height, cells, start))
inline void validate(const Board& board, Validator& validator) {
  validator.range(1, kMaxSide, board.width, board.height);
  const auto size = std::int64_t{board.width} * board.height;
  validator.require(board.cells, std::ssize(board.cells) == size, "must fill the board");
}

BOOST_DESCRIBE_STRUCT(Solution, (), (moves, lower_bound))
inline void validate(const Solution& solution, Validator& validator) {
  validator.range(0, kMaxMoves, solution.lower_bound);
}

BOOST_DESCRIBE_STRUCT(BoardSpec, (), (width, height, colors, start))
inline void validate(const BoardSpec& shape, Validator& validator) {
  validator.range(kMinDealSide, kMaxDealSide, shape.width, shape.height);
  validator.range(kMinDealColors, kMaxDealColors, shape.colors);
}
void inline_fields(TypeTag<BoardSpec>);

inline void validate(const Appearance& look, Validator& validator) {
  validator.require(look.scheme, look.scheme.size() <= 32, "is too long");
}

BOOST_DESCRIBE_STRUCT(HelpUsed, (), (hints, undos, retries, saw_solution, coached))
inline void validate(const HelpUsed& help, Validator& validator) {
  validator.range(0, 1'000'000'000, help.hints, help.undos, help.retries);
}

BOOST_DESCRIBE_STRUCT(GameSetup, (), (options, seed, cells, limit))
inline void validate(const GameSetup& setup, Validator& validator) {
  validator.range(1, kMaxMoves, setup.limit);
}
void inline_fields(TypeTag<GameSetup>);

BOOST_DESCRIBE_STRUCT(Game::State, (),
                      (setup, moves, par, plan, wants_hint, keeps_going, solution_step, review_step,
                       help, was_reviewed, is_recorded, limit_asked))
inline Game::State to_dto(const Game& game, TypeTag<Game> /*tag*/) { return game.state(); }
inline Result<Game> from_dto(Game::State state, TypeTag<Game> /*tag*/) {
  return Game::restore(std::move(state));
}

BOOST_DESCRIBE_STRUCT(BoardKind, (), (width, height, colors, level))
inline void validate(const BoardKind& kind, Validator& validator) {
  validator.range(kMinDealSide, kMaxDealSide, kind.width, kind.height);
  validator.range(kMinDealColors, kMaxDealColors, kind.colors);
}

/// The ladder's medals are written as a string, with one digit for each rung.
Moves to_dto(const std::vector<RungMedal>& medals, TypeTag<std::vector<RungMedal>> /*tag*/);
Result<std::vector<RungMedal>> from_dto(const Moves& digits,
                                        TypeTag<std::vector<RungMedal>> /*tag*/);

BOOST_DESCRIBE_STRUCT(DailyBoardHistory, (DailyResults), (game))
inline void validate(const DailyBoardHistory& daily, Validator& validator) {
  validate(static_cast<const DailyResults&>(daily), validator);
  validator.require(daily.game, daily.game.has_value() == daily.dealt.has_value(),
                    "must go with the day that dealt it");
}

BOOST_DESCRIBE_STRUCT(LadderProgress, (), (medals, told, game, rung))
inline void validate(const LadderProgress& progress, Validator& validator) {
  validator.range<int>(0, std::ssize(ladder()) - 1, progress.rung);
}

BOOST_DESCRIBE_STRUCT(ModeProgress, (), (mode, log, daily, ladder))
inline void validate(const ModeProgress& progress, Validator& validator) {
  const auto& [mode, log, daily, ladder] = progress;
  validator.require(mode, mode == Mode::Free || (mode == Mode::Daily ? daily.game : ladder.game),
                    "has no game");
}

BOOST_DESCRIBE_STRUCT(GameInMode, (), (game, mode, rung, day))
inline void validate(const GameInMode& attempt, Validator& validator) {
  validator.range<int>(0, std::ssize(ladder()) - 1, attempt.rung);
  validator.range(0, kLastDay, attempt.day);
  validator.require(attempt.day, attempt.day.has_value() == (attempt.mode == Mode::Daily),
                    "must go with a daily board");
}

BOOST_DESCRIBE_STRUCT(PlayedGame, (), (setup, moves))

BOOST_DESCRIBE_STRUCT(PastBoards, (), (recent, slips))
inline void validate(const PastBoards& memory, Validator& validator) {
  validator.require(memory.recent, memory.recent.size() <= PastBoards::kMaxRecent, "is too long");
  validator.require(memory.slips, memory.slips.size() <= PastBoards::kMaxMistakes, "is too long");
}

BOOST_DESCRIBE_STRUCT(Intro, (), (index, game))
inline void validate(const Intro& intro, Validator& validator) {
  validator.range(0, kIntroBoards - 1, intro.index);
}

BOOST_DESCRIBE_STRUCT(PlayerState, (), (options, look, taught, game, progress, memory, intro))

}  // namespace gridbox::spill
