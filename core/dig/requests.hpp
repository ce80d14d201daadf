#pragma once

// What every mode of Dig can be asked, and what it tells the page of an action.

#include "common/diary.hpp"
#include "dig/analyst/advice.hpp"
#include "dig/json.hpp"

namespace gridbox::dig {

namespace action {

/// Flags a tile of the player's layer, or unflags it.
struct Flag {
  int tile = 0;
};
BOOST_DESCRIBE_STRUCT(Flag, (), (tile))

/// Expedition has only the present day's run.
struct OpenDaily : OpenDay {};
BOOST_DESCRIBE_STRUCT(OpenDaily, (OpenDay), ())

/// Notes that a hint was shown.
struct CountHint {};

/// Plays a finished stack on from an earlier point, as practice. That is neither scored nor saved.
struct Retry {
  std::size_t moves = 0;  ///< Those that stand.
};
BOOST_DESCRIBE_STRUCT(Retry, (), (moves))

struct StopPractice {};

}  // namespace action

/// Asks for the question that a `Consult` needs. It holds the whole stack, so no view has it.
struct Pose {};

/// Asks how a finished stack looked after its first few moves.
struct Rewind {
  std::size_t moves = 0;
};
BOOST_DESCRIBE_STRUCT(Rewind, (), (moves))

BOOST_DESCRIBE_ENUM(Grade, Best, Good, Slip, Blunder)
BOOST_DESCRIBE_STRUCT(Hint, (), (move, reason, because))
BOOST_DESCRIBE_STRUCT(Remark, (), (index, played, best, loss, grade, odds, chance, found))
BOOST_DESCRIBE_STRUCT(Review, (), (remarks, sound_moves, loss, finds, expected))

struct Event {
  enum class Kind : std::uint8_t {
    Crack,
    Burst,
    Drop,
    Scan,
    Flag,
    Unflag,
    Deal,
    Purchase,
    Triumph,
    Finish,
    Blank,
    // The rest happen only in Expedition.
    Blast,
    Climb,
    Gas,
    Water,
    CaveIn,
    Quota,
    Help,
  };
  BOOST_DESCRIBE_NESTED_ENUM(Kind, Crack, Burst, Drop, Scan, Flag, Unflag, Deal, Purchase, Triumph,
                             Finish, Blank, Blast, Climb, Gas, Water, CaveIn, Quota, Help)

  Kind kind = Kind::Crack;
  int tile = 0;       ///< Of a move or a flag.
  Pebble pebble = 0;  ///< Of a burst.
};
BOOST_DESCRIBE_STRUCT(Event, (), (kind, tile, pebble))

}  // namespace gridbox::dig
