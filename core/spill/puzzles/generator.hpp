#pragma once

#include <optional>

#include "spill/puzzles/puzzle.hpp"

namespace gridbox::spill::puzzles {

/// The parameters for generating one puzzle.
struct PuzzleRequest {
  std::uint32_t seed = 0;
  int rating = 0;
  PuzzleTheme theme = PuzzleTheme::Any;
  /// A past mistake of the player's, to use instead of a generated position.
  std::optional<Board> slip = std::nullopt;

  bool operator==(const PuzzleRequest&) const = default;
};

/// A generated puzzle's rating is at most this far from the one that was asked for.
inline constexpr int kRatingWindow = 200;

/// Generates several puzzles on the requested theme, and returns the one closest to the requested
/// rating. In such a puzzle the greedy moves are mistakes, and at most two moves are optimal. If
/// none of them is easy enough, it returns a plain position, whose theme is `Any`.
[[nodiscard]] Puzzle generate_puzzle(const PuzzleRequest& request);

}  // namespace gridbox::spill::puzzles
