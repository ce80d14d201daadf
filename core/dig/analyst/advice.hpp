#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dig/move.hpp"

/// What the analyst tells a player, in any mode.
namespace gridbox::dig {

struct Hint {
  Move move;
  std::string reason;
  std::vector<int> because = {};  ///< The tiles of the player's layer that the reason points at.
};

enum class Grade : std::uint8_t { Best, Good, Slip, Blunder };

/// A move beside the best one, judged by what the player could know then.
struct Remark {
  int index = 0;  ///< Among the moves that were played.
  Move played = {};
  Hint best = {};   ///< The move that was played, if none was better.
  double loss = 0;  ///< In digs.
  Grade grade = Grade::Best;
  std::vector<int> odds = {};  ///< Of pebble in each tile of the layer, in percent.
  /// Of pebble in the tile that the move dug or landed on, if it did either.
  std::optional<double> chance = std::nullopt;
  bool found = false;
};

struct Review {
  std::vector<Remark> remarks = {};
  int sound_moves = 0;  ///< Skill: the moves that were best or good,
  double loss = 0;      ///< and the digs that the others threw away.
  int finds = 0;        ///< Luck: the moves that found pebble,
  double expected = 0;  ///< and the sum of their chances.
};

}  // namespace gridbox::dig
