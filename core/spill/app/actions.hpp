#pragma once

#include <variant>

#include "spill/game/player_state.hpp"

namespace gridbox::spill {

/// The actions that change a game of Color Spill.
namespace action {

using host::Redo;
using host::Undo;

/// Plays a colour.
struct Pick {
  Color color = 0;
};
BOOST_DESCRIBE_STRUCT(Pick, (), (color))

/// Starts the same board again, from the beginning or from an earlier move.
struct Retry {
  std::optional<int> kept = std::nullopt;  ///< How many of the first moves to keep.
};
BOOST_DESCRIBE_STRUCT(Retry, (), (kept))

struct AskHint {};

/// Plays on after the moves have run out.
struct KeepGoing {};

/// Shows the position after `step` moves of the solution.
struct ShowSolution {
  int step = 0;
};
BOOST_DESCRIBE_STRUCT(ShowSolution, (), (step))

/// Opens the review of the game, at the mistake that mattered most.
struct OpenReview {};

/// Shows the review at the position after `step` of the player's moves.
struct ShowReview {
  int step = 0;
  /// How many moves of the better solution to play from there, if the next move was a mistake.
  std::optional<int> better_moves = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(ShowReview, (), (step, better_moves))

/// Closes the solution or the review, and shows the player's own position again.
struct ShowGame {};

/// Starts a new random board in free play. If `options` is empty, the last options are used.
struct DealBoard {
  std::uint32_t seed = 0;
  std::optional<DealOptions> options = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(DealBoard, (), (seed, options))

struct SetAppearance {
  Appearance look;
};
BOOST_DESCRIBE_STRUCT(SetAppearance, (), (look))

/// Starts the introductory boards. It does nothing for a player who has already played.
struct StartIntro {};

/// Goes on to the next introductory board, or to free play after the last.
struct AdvanceIntro {};

struct SkipIntro {};

struct OpenFreePlay {};

struct OpenDaily : DailyPuzzleRequest {};
BOOST_DESCRIBE_STRUCT(OpenDaily, (DailyPuzzleRequest), ())

/// Opens a rung of the ladder: by default the one in progress, or else the next unsolved one.
struct OpenLadder {
  std::optional<int> rung = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(OpenLadder, (), (rung))

/// Delivers the solver's solution for a board that the view asked to have solved.
struct Answer {
  Board question;
  Solution answer;
};
BOOST_DESCRIBE_STRUCT(Answer, (), (question, answer))

}  // namespace action

using Action =
    std::variant<action::Pick, action::Undo, action::Redo, action::Retry, action::AskHint,
                 action::KeepGoing, action::ShowSolution, action::OpenReview, action::ShowReview,
                 action::ShowGame, action::DealBoard, action::SetAppearance, action::StartIntro,
                 action::AdvanceIntro, action::SkipIntro, action::OpenFreePlay, action::OpenDaily,
                 action::OpenLadder, action::Answer>;

/// A tap on the board, with coordinates as fractions of its width and height.
struct Tap {
  double x = 0;
  double y = 0;
};
BOOST_DESCRIBE_STRUCT(Tap, (), (x, y))

/// What an action did. The page plays a sound for each.
enum class Event : std::uint8_t { Dealt, Flooded, TookNothing, WentBack, Hinted, Won, Lost };
BOOST_DESCRIBE_ENUM(Event, Dealt, Flooded, TookNothing, WentBack, Hinted, Won, Lost)

}  // namespace gridbox::spill
