#pragma once

#include <optional>

#include "spill/puzzles/puzzle.hpp"

namespace gridbox::spill::puzzles {

struct Order {
  std::uint32_t seed = 0;
  int rating = 0;
  Theme theme = Theme::Any;
  std::optional<Board> slip = std::nullopt;  ///< A position to use as it is.

  bool operator==(const Order&) const = default;
};

/// Of some puzzles on the theme, the one that is rated nearest. In each, all moves that take the
/// most squares lose a step, and at most two keep par.
[[nodiscard]] Puzzle make_puzzle(const Order& order);

}  // namespace gridbox::spill::puzzles
