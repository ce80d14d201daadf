#pragma once

#include <array>
#include <cstdint>

#include "common/error.hpp"
#include "spill/board.hpp"

namespace gridbox::spill {

inline constexpr int kMinDealSide = 2;
inline constexpr int kMaxDealSide = 40;
inline constexpr int kMinDealColors = 3;
inline constexpr int kMaxDealColors = 10;
inline constexpr std::array kPresetSides{10, 15, 20};

/// The kind of board that a player asks for.
struct Shape {
  int width = 15;
  int height = 15;
  int colors = 6;
  Start start = Start::TopLeft;

  bool operator==(const Shape&) const = default;
};

/// Refuses a shape that the game does not deal.
[[nodiscard]] Result<> check(const Shape& shape);

/// The random board that a seed names. It never starts solved.
///
/// Links rely on this giving the same board for ever, so it must not depend on the solver.
[[nodiscard]] Board deal(const Shape& shape, std::uint32_t seed);

}  // namespace gridbox::spill
