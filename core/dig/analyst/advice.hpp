#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/phrase.hpp"
#include "dig/rules/move.hpp"

/// The hints and reviews that the analyst gives to a player.
namespace gridbox::dig {

struct Hint {
  Move move;
  Phrase reason;
  std::vector<int> because = {};  ///< The tiles of the current layer that the reason refers to.
};

enum class MoveGrade : std::uint8_t { Best, Good, Slip, Blunder };

/// Compares a move that was played with the best move, judged by what the player could know at the
/// time.
struct MoveReview {
  int index = 0;  ///< The move's index in the round.
  Move played = {};
  Hint best = {};   ///< The best move and its reason. This is the played move if none was better.
  double loss = 0;  ///< How many digs worse the played move was than the best one.
  MoveGrade grade = MoveGrade::Best;
  std::vector<int> odds = {};  ///< The chance of pebble in each tile of the layer, in percent.
  /// The chance of pebble in the tile that the move dug or landed on. It is empty for other moves.
  std::optional<double> chance = std::nullopt;
  bool found = false;
};

struct Review {
  std::vector<MoveReview> moves = {};
  int good_moves = 0;  ///< The number of moves that were graded best or good.
  double loss = 0;     ///< The digs that the other moves wasted.
  int finds = 0;       ///< The number of moves that found pebble.
  /// The number of finds that was to be expected, given those moves' chances.
  double expected = 0;
  /// The places in `moves` of the two or three that mattered most, the most important first.
  std::vector<int> key_moves = {};
};

}  // namespace gridbox::dig
