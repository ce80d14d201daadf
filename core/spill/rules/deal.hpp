#pragma once

#include <array>
#include <cstdint>

#include "spill/rules/board.hpp"

namespace gridbox::spill {

inline constexpr int kMinDealSide = 2;
inline constexpr int kMaxDealSide = 40;
inline constexpr int kMinDealColors = 3;
inline constexpr int kMaxDealColors = 10;
inline constexpr std::array kPresetSides{10, 15, 20};

/// The size, number of colours and start position of a board to generate.
struct BoardSpec {
  int width = 15;
  int height = 15;
  int colors = 6;
  StartPosition start = StartPosition::TopLeft;

  bool operator==(const BoardSpec&) const = default;
};

/// Generates the random board for a seed. The board always has at least two colours.
///
/// Links store only the seed, so the result must never change.
[[nodiscard]] Board deal(const BoardSpec& shape, std::uint32_t seed);

}  // namespace gridbox::spill
