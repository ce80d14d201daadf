#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/error.hpp"
#include "spill/rules/board.hpp"

/// Duel, the two-player form of Color Spill. `docs/duel.md` has its rules.
namespace gridbox::spill::duel {

/// The first player starts at the bottom left, and the second at the top right.
enum class Side : std::uint8_t { First, Second };

[[nodiscard]] constexpr Side other(Side side) {
  return side == Side::First ? Side::Second : Side::First;
}

inline constexpr int kStandardColors = 6;
/// With fewer colours, the two players would hold them all and nobody could move.
inline constexpr int kMinColors = 3;
/// The game ends after this many moves in a row that take nothing.
inline constexpr int kMaxIdleMoves = 4;

/// The rules of Duel: who owns each cell, and whose turn it is.
class Position {
public:
  /// Gives each player the patch in their corner. The players pick from the colours below `colors`,
  /// whether or not those are still on the board. Fails if both corners have the same colour.
  [[nodiscard]] static Result<Position> start(Board board, int colors = kStandardColors,
                                              Side to_move = Side::First);

  /// Whether the game goes on, and neither player has this colour.
  [[nodiscard]] bool can_pick(int color) const;

  /// Plays a colour that can be picked. Returns how many cells it took.
  int play(Color color);

  /// Returns a copy of this position with more moves played. Each must be legal.
  [[nodiscard]] Position after(std::span<const Color> moves) const;

  /// Returns the cells that the player to move would take with `color`, the nearest first.
  [[nodiscard]] std::vector<int> cells_taken_by(Color color) const;

  /// The board as it looks now, with each player's area in that player's colour.
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] int colors() const { return colors_; }
  [[nodiscard]] Side to_move() const { return to_move_; }
  [[nodiscard]] std::optional<Side> owner(int cell) const { return owners_[cell]; }
  [[nodiscard]] int corner(Side side) const;
  [[nodiscard]] Color color(Side side) const { return board_.cells[corner(side)]; }
  [[nodiscard]] int area(Side side) const { return areas_[static_cast<int>(side)]; }
  /// How many of the latest moves in a row took nothing.
  [[nodiscard]] int idle_moves() const { return idle_moves_; }

  /// The first player's cells less the second's.
  [[nodiscard]] int lead() const { return area(Side::First) - area(Side::Second); }
  [[nodiscard]] bool is_over() const;

  bool operator==(const Position&) const = default;

private:
  Position(Board board, int colors, Side to_move);

  /// Returns the unowned cells of `color` that are joined to the area of `side`.
  [[nodiscard]] std::vector<int> patches_touching(Side side, Color color) const;
  void take(Side side, std::span<const int> cells);

  Board board_;
  int colors_;
  Side to_move_;
  std::vector<std::optional<Side>> owners_;
  std::array<int, 2> areas_{};
  int idle_moves_ = 0;
};

}  // namespace gridbox::spill::duel
