#pragma once

#include <cstdint>
#include <optional>

#include "common/date.hpp"
#include "common/error.hpp"
#include "spill/balance/move_limit.hpp"
#include "spill/rules/deal.hpp"

namespace gridbox::spill {

/// The most moves in any game, even one without a limit.
inline constexpr int kMaxMoves = 9999;

/// The kind of board and the difficulty that a game is dealt with.
struct DealOptions {
  BoardSpec shape;
  Difficulty level = Difficulty::Normal;

  bool operator==(const DealOptions&) const = default;
};
BOOST_DESCRIBE_STRUCT(DealOptions, (), (shape, level))

/// The board and move limit that define a game. This is what a shared link contains.
struct GameSetup {
  DealOptions options;
  std::uint32_t seed = 0;
  std::optional<int> limit = std::nullopt;
  /// The cells of a custom board. Without them, the board is generated from the seed.
  std::optional<std::vector<Color>> cells = std::nullopt;

  [[nodiscard]] Board board() const;

  bool operator==(const GameSetup&) const = default;
};

/// Returns an error if the size or the number of colours is outside the game's limits.
[[nodiscard]] Result<> check(const BoardSpec& shape);

/// Returns an error if the board is outside the game's limits, or is already all one colour.
[[nodiscard]] Result<> check(const GameSetup& setup);

/// Returns the setup for a custom board. Without a limit, its difficulty is Zen.
[[nodiscard]] GameSetup custom_setup(const Board& board, std::optional<int> limit);

/// Returns the daily board for a date. It is the same for all players, and must never change.
[[nodiscard]] GameSetup daily_setup(Day day);

/// Returns the board of a ladder rung. Its move limit equals par.
[[nodiscard]] GameSetup rung_setup(int index);

}  // namespace gridbox::spill
