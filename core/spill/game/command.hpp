#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "spill/game/game.hpp"

namespace gridbox::spill {

/// What the next deal will be.
struct Options {
  Shape shape;
  Level level = Level::Normal;

  bool operator==(const Options&) const = default;
};

/// How the board is painted, and what is shown beside it.
struct Look {
  std::string scheme = "pop";
  bool symbols = false;
  bool rotate = false;
  bool live_coach = false;  ///< Shows after each move whether par and the win are in reach.

  bool operator==(const Look&) const = default;
};

/// Everything that a player, or the solver, can do. The host supplies seeds, as the core has no
/// source of chance.
namespace command {

struct Pick {
  Color color = 0;
};

/// Picks the colour under a point, given as fractions of the board's width and height.
struct Tap {
  double x = 0;
  double y = 0;
};

struct Undo {};
struct Redo {};

struct Retry {
  int kept = 0;  ///< How many of the moves stand.
};

struct AskHint {};

struct ShowSolution {
  int step = 0;
};

struct ShowReview {
  int step = 0;
};

/// Leaves the solution or the review.
struct ShowGame {};

struct Restart {
  std::uint32_t seed = 0;
};

struct Apply {
  Options options;
  std::uint32_t seed = 0;
};

struct SetLook {
  Look look;
};

struct OpenLink {
  std::string query;
};

/// Goes back to the game that a link interrupted.
struct ResumeOwnGame {};

struct OpenFreePlay {};

struct OpenDaily {
  Day today = 0;
};

/// Without a rung, the one being played or else the next to solve.
struct OpenLadder {
  std::optional<int> rung = std::nullopt;
};

struct Answer {
  Board board;
  Solution solution;
};

}  // namespace command

using Command =
    std::variant<command::Pick, command::Tap, command::Undo, command::Redo, command::Retry,
                 command::AskHint, command::ShowSolution, command::ShowReview, command::ShowGame,
                 command::Restart, command::Apply, command::SetLook, command::OpenLink,
                 command::ResumeOwnGame, command::OpenFreePlay, command::OpenDaily,
                 command::OpenLadder, command::Answer>;

}  // namespace gridbox::spill
