#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

/// An exact Flood-It solver. Link `Gridbox::solver`; C++17 is enough.
namespace gridbox::solver {

/// Where the flood begins. The centre is row `height / 2`, column `width / 2`, from 0.
enum class Start : std::uint8_t { TopLeft, TopRight, BottomLeft, BottomRight, Center };

struct Board {
  int width = 0;  ///< From 1 to 100, as is the height.
  int height = 0;
  std::vector<int> cells;  ///< Row by row. Any numbers can be the colours, up to 64 different ones.
  Start start = Start::TopLeft;
};

struct Limits {
  /// Past about 30×30 a proof can take hours, so set one.
  std::optional<std::chrono::duration<double>> time = std::nullopt;
  std::size_t memory_bytes = std::size_t{1} << 30U;
};

struct Solution {
  std::vector<int> moves;  ///< In the board's own colours. They always flood it.
  int lower_bound = 0;     ///< No solution is shorter than this.

  [[nodiscard]] bool optimal() const {
    return moves.size() == static_cast<std::size_t>(lower_bound);
  }
};

/// The shortest solution, or the best that was found within the limits. It runs on the calling
/// thread, and any number of calls may run at once.
///
/// Throws `std::invalid_argument`, with the cause, for a board that breaks the limits above.
[[nodiscard]] Solution solve(const Board& board, const Limits& limits = {});

/// The same from any cell, in place of `board.start`. Its row and column count from 0.
[[nodiscard]] Solution solve_from(const Board& board, int row, int column,
                                  const Limits& limits = {});

}  // namespace gridbox::solver
