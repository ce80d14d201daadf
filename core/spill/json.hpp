#pragma once

// The JSON of boards and games, in saves and in requests.

#include "common/message.hpp"
#include "spill/formats/reader.hpp"
#include "spill/game/session.hpp"

namespace gridbox {

/// Cells and moves are text, a base-36 digit for each.
std::string to_form(const spill::Moves& colors, As<spill::Moves> /*as*/);
Result<spill::Moves> from_form(const std::string& digits, As<spill::Moves> /*as*/);

struct MovesForm {
  spill::Moves moves;
  spill::Moves undone;
};
BOOST_DESCRIBE_STRUCT(MovesForm, (), (moves, undone))
MovesForm to_form(const spill::Game::Line& line, As<spill::Game::Line> /*as*/);
Result<spill::Game::Line> from_form(MovesForm form, As<spill::Game::Line> /*as*/);
void inline_fields(As<spill::Game::Line>);

}  // namespace gridbox

namespace gridbox::spill {

constexpr const auto& names_of(As<Start> /*as*/) { return kStartNames; }
constexpr const auto& names_of(As<Level> /*as*/) { return kLevelNames; }
constexpr const auto& names_of(As<Format> /*as*/) { return kFormatNames; }
BOOST_DESCRIBE_ENUM(Mode, Free, Daily, Ladder)

BOOST_DESCRIBE_STRUCT(Board, (), (width, height, cells, start))
void limit(const Board& board, Limits& limits);

BOOST_DESCRIBE_STRUCT(Solution, (), (moves, lower_bound))
void limit(const Solution& solution, Limits& limits);

BOOST_DESCRIBE_STRUCT(Shape, (), (width, height, colors, start))
void limit(const Shape& shape, Limits& limits);
void inline_fields(As<Shape>);

void limit(const Look& look, Limits& limits);

BOOST_DESCRIBE_STRUCT(Help, (), (hints, undos, retries, saw_solution, coached))
void limit(const Help& help, Limits& limits);

struct ChallengeForm {
  Options options;
  std::uint32_t seed = 0;
  std::optional<Moves> cells;
  std::optional<int> limit;
};
BOOST_DESCRIBE_STRUCT(ChallengeForm, (), (options, seed, cells, limit))
void limit(const ChallengeForm& form, Limits& limits);
ChallengeForm to_form(const Challenge& challenge, As<Challenge> /*as*/);
Result<Challenge> from_form(ChallengeForm form, As<Challenge> /*as*/);
void inline_fields(As<Challenge>);

BOOST_DESCRIBE_STRUCT(Game::State, (),
                      (challenge, moves, par, plan, wants_hint, solution_step, review_step, help,
                       was_reviewed, is_recorded))
Game::State to_form(const Game& game, As<Game> /*as*/);
Result<Game> from_form(Game::State state, As<Game> /*as*/);

BOOST_DESCRIBE_STRUCT(Tally, (),
                      (width, height, colors, level, played, won, perfect, best_over_par, wins))
void limit(const Tally& tally, Limits& limits);
std::vector<Tally> to_form(const Records& records, As<Records> /*as*/);
Result<Records> from_form(std::vector<Tally> tallies, As<Records> /*as*/);

/// A digit for each rung.
Moves to_form(const std::vector<Medal>& medals, As<std::vector<Medal>> /*as*/);
Result<std::vector<Medal>> from_form(const Moves& digits, As<std::vector<Medal>> /*as*/);

BOOST_DESCRIBE_STRUCT(Daily, (DailyHabit), (game))
void limit(const Daily& daily, Limits& limits);

BOOST_DESCRIBE_STRUCT(Ladder, (), (medals, game, rung))
void limit(const Ladder& climb, Limits& limits);

BOOST_DESCRIBE_STRUCT(Progress, (), (mode, records, daily, ladder))
void limit(const Progress& progress, Limits& limits);

BOOST_DESCRIBE_STRUCT(Attempt, (), (game, mode, rung))
void limit(const Attempt& attempt, Limits& limits);

BOOST_DESCRIBE_STRUCT(Session, (), (options, look, taught, game, progress))

}  // namespace gridbox::spill
