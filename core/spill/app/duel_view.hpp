#pragma once

// What the page shows of a duel. The near player is at the bottom left, and the far player at the
// top right, whichever of them moved first.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "spill/app/duel_json.hpp"

namespace gridbox::spill::duel {

enum class Seat : std::uint8_t { Near, Far };
BOOST_DESCRIBE_ENUM(Seat, Near, Far)

struct CellView {
  Color color = 0;
  int depth = 0;  ///< As in `CellDisplay`, but from the corner of the cell's owner.
  std::optional<Seat> owner = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(CellView, (), (color, depth, owner))

struct PlayerView {
  Color color = 0;
  int area = 0;
};
BOOST_DESCRIBE_STRUCT(PlayerView, (), (color, area))

struct PlayedMoveView {
  Seat by = Seat::Near;
  Color color = 0;
  int taken = 0;  ///< How many cells it took.
};
BOOST_DESCRIBE_STRUCT(PlayedMoveView, (), (by, color, taken))

struct PositionView {
  int width = 0;
  int height = 0;
  std::vector<CellView> cells = {};
  PlayerView near = {};
  PlayerView far = {};
  /// How many cells each colour would take. It is empty for a colour that cannot be picked.
  std::vector<std::optional<int>> gains = {};
  std::optional<PlayedMoveView> last_move = std::nullopt;
  /// The game ends after this many more moves that take nothing.
  int idle_moves_left = 0;
  std::optional<Seat> turn = std::nullopt;        ///< It is set until the game is over.
  std::optional<Outcome> outcome = std::nullopt;  ///< The near player's, once the game is over.
};
BOOST_DESCRIBE_STRUCT(PositionView, (),
                      (width, height, cells, near, far, gains, last_move, idle_moves_left, turn,
                       outcome))

/// Returns the view of the position that some legal moves lead to.
[[nodiscard]] PositionView view_position(const Position& start, std::span<const Color> moves,
                                         Side near_side);

/// A move of a finished game, and how good it was.
struct ReviewedMove {
  Seat by = Seat::Near;
  Color color = 0;
  int cost = 0;  ///< How many cells of lead it gave away.
  std::optional<Color> better = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(ReviewedMove, (), (by, color, cost, better))

struct DuelReviewView {
  int step = 0;  ///< How many moves have been played on the board that is shown.
  std::vector<ReviewedMove> moves = {};
  /// The near player's final lead with best play, from the start and from after each move.
  std::vector<int> leads = {};
  int exact_from = 0;  ///< The leads before this one are estimates.
  std::optional<int> turning_move = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(DuelReviewView, (), (step, moves, leads, exact_from, turning_move))

[[nodiscard]] DuelReviewView view_review(const Match& match,
                                         std::span<const Evaluation> evaluations, int step);

/// A game's entry in the list of games.
struct MatchSummary : MatchSetup {
  std::string friend_name = {};
  Day day = 0;
  int near_area = 0;
  int far_area = 0;
  std::optional<Seat> turn = std::nullopt;
  std::optional<Outcome> outcome = std::nullopt;
  bool has_unsent_move = false;
};
BOOST_DESCRIBE_STRUCT(MatchSummary, (MatchSetup),
                      (friend_name, day, near_area, far_area, turn, outcome, has_unsent_move))

[[nodiscard]] MatchSummary summarize(const Match& match);

}  // namespace gridbox::spill::duel
