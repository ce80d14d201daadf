#pragma once

#include <cstdint>
#include <optional>

#include "common/error.hpp"
#include "common/streak.hpp"
#include "spill/balance/level.hpp"
#include "spill/deal.hpp"

namespace gridbox::spill {

/// No game goes on for longer, even on Zen, and no limit is higher.
inline constexpr int kMaxMoves = 9999;

/// A board and its limit: what a link carries.
struct Challenge {
  Shape shape;
  std::uint32_t seed = 0;
  Level level = Level::Normal;
  std::optional<int> limit = std::nullopt;  ///< None on Zen, or until par is known.
  std::vector<Color> cells = {};  ///< Of a player's own board. Without them, the seed deals.

  [[nodiscard]] bool is_own_board() const { return !cells.empty(); }
  [[nodiscard]] Board board() const;

  bool operator==(const Challenge&) const = default;
};

/// Refuses a challenge that the game cannot show, or that starts solved.
[[nodiscard]] Result<> check(const Challenge& challenge);

/// A player's own board, on Zen unless it has a limit.
[[nodiscard]] Challenge own_challenge(const Board& board, std::optional<int> limit);

/// A date's board. It is the same for everyone, so it never changes.
[[nodiscard]] Challenge daily_challenge(Day day);

/// A rung of the ladder, with no move to spare.
[[nodiscard]] Challenge rung_challenge(int rung);

}  // namespace gridbox::spill
