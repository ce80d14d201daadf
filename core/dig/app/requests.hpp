#pragma once

// The requests that several of Dig's modes accept.

#include "dig/analyst/advice.hpp"
#include "dig/rules/json.hpp"

namespace gridbox::dig {

namespace action {

/// Adds or removes a flag on a tile of the current layer.
struct ToggleFlag {
  int tile = 0;
};
BOOST_DESCRIBE_STRUCT(ToggleFlag, (), (tile))

/// Records that the player was shown a hint.
struct RecordHintUse {};

/// Replays a finished round from an earlier move. Practice is neither scored nor saved.
struct StartPractice {
  std::size_t moves = 0;  ///< How many of the round's moves to keep.
};
BOOST_DESCRIBE_STRUCT(StartPractice, (), (moves))

struct StopPractice {};

}  // namespace action

/// Asks for the question to send to the analyst's worker. The question holds the whole stack,
/// hidden pebble included, which is why it is not a part of the view.
struct GetAnalystQuestion {};

/// Asks how a finished round looked after its first few moves.
struct GetEarlierRound {
  std::size_t moves = 0;
};
BOOST_DESCRIBE_STRUCT(GetEarlierRound, (), (moves))

BOOST_DESCRIBE_ENUM(MoveGrade, Best, Good, Slip, Blunder)
BOOST_DESCRIBE_STRUCT(Hint, (), (move, reason, because))
BOOST_DESCRIBE_STRUCT(MoveReview, (), (index, played, best, loss, grade, odds, chance, found))
BOOST_DESCRIBE_STRUCT(Review, (), (moves, good_moves, loss, finds, expected, key_moves))

}  // namespace gridbox::dig
