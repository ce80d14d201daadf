#pragma once

#include <string>
#include <variant>

#include "common/diary.hpp"
#include "host/history.hpp"
#include "spill/balance/level.hpp"
#include "spill/solver/solve.hpp"

namespace gridbox::spill {

/// What the next deal will be.
struct Options {
  Shape shape;
  Level level = Level::Normal;

  bool operator==(const Options&) const = default;
};
BOOST_DESCRIBE_STRUCT(Options, (), (shape, level))

/// How the board is painted, and what is shown beside it.
struct Look {
  std::string scheme = "pop";
  bool symbols = false;
  bool rotate = false;
  bool live_coach = false;  ///< Shows after each move whether par and the win are in reach.

  bool operator==(const Look&) const = default;
};
BOOST_DESCRIBE_STRUCT(Look, (), (scheme, symbols, rotate, live_coach))

/// Everything that a player, or the solver, can do.
namespace action {

using host::Redo;
using host::Undo;

struct Pick {
  Color color = 0;
};
BOOST_DESCRIBE_STRUCT(Pick, (), (color))

struct Retry {
  std::optional<int> kept = std::nullopt;  ///< How many of the moves stand.
};
BOOST_DESCRIBE_STRUCT(Retry, (), (kept))

struct AskHint {};

struct ShowSolution {
  int step = 0;
};
BOOST_DESCRIBE_STRUCT(ShowSolution, (), (step))

struct ShowReview {
  int step = 0;
};
BOOST_DESCRIBE_STRUCT(ShowReview, (), (step))

/// Leaves the solution or the review.
struct ShowGame {};

/// Deals a new board in free play. Without options, by those last chosen.
struct Deal {
  std::uint32_t seed = 0;
  std::optional<Options> options = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(Deal, (), (seed, options))

struct SetLook {
  Look look;
};
BOOST_DESCRIBE_STRUCT(SetLook, (), (look))

struct OpenFreePlay {};

struct OpenDaily : OpenDay {};
BOOST_DESCRIBE_STRUCT(OpenDaily, (OpenDay), ())

/// Without a rung, the one being played or else the next to solve.
struct OpenLadder {
  std::optional<int> rung = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(OpenLadder, (), (rung))

struct Answer {
  Board question;
  Solution answer;
};
BOOST_DESCRIBE_STRUCT(Answer, (), (question, answer))

}  // namespace action

using Action = std::variant<action::Pick, action::Undo, action::Redo, action::Retry,
                            action::AskHint, action::ShowSolution, action::ShowReview,
                            action::ShowGame, action::Deal, action::SetLook, action::OpenFreePlay,
                            action::OpenDaily, action::OpenLadder, action::Answer>;

/// A point, as fractions of the board's width and height.
struct Tap {
  double x = 0;
  double y = 0;
};
BOOST_DESCRIBE_STRUCT(Tap, (), (x, y))

enum class Event : std::uint8_t { Dealt, Flooded, TookNothing, WentBack, Hinted, Won, Lost };
BOOST_DESCRIBE_ENUM(Event, Dealt, Flooded, TookNothing, WentBack, Hinted, Won, Lost)

}  // namespace gridbox::spill
