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

/// The board and move limit that define a game. This is what a shared link contains.
struct GameSetup {
  BoardSpec shape;
  std::uint32_t seed = 0;
  Difficulty level = Difficulty::Normal;
  /// The move limit. It is empty on Zen, and until par is known.
  std::optional<int> limit = std::nullopt;
  /// The cells of a custom board. If it is empty, the board is generated from the seed.
  std::vector<Color> cells = {};

  [[nodiscard]] bool is_custom_board() const { return !cells.empty(); }
  [[nodiscard]] Board board() const;

  bool operator==(const GameSetup&) const = default;
};

/// Returns an error if the board is outside the game's limits, or is already all one colour.
[[nodiscard]] Result<> check(const GameSetup& setup);

/// Returns the setup for a custom board. Without a limit, its difficulty is Zen.
[[nodiscard]] GameSetup custom_setup(const Board& board, std::optional<int> limit);

/// Returns the daily board for a date. It is the same for all players, and must never change.
[[nodiscard]] GameSetup daily_setup(Day day);

/// Returns the board of a ladder rung. Its move limit equals par.
[[nodiscard]] GameSetup rung_setup(int rung);

}  // namespace gridbox::spill
