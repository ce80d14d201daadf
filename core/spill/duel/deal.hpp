#pragma once

#include <cstdint>

#include "spill/rules/board.hpp"

namespace gridbox::spill::duel {

/// The boards are 6×5, 8×7 and 12×10 cells, all in six colours.
enum class BoardSize : std::uint8_t { Small, Standard, Large };

inline constexpr EnumNames<BoardSize, 3> kSizeNames{{"small", "standard", "large"}};

/// Generates the board for a seed. No two neighbours have the same colour, and nor do the two
/// starting corners.
///
/// Links and saves store only the seed, so the result must never change.
[[nodiscard]] Board deal(BoardSize size, std::uint32_t seed);

/// Uses a random number to choose the seed of a fair board. It does not search, so it is instant.
[[nodiscard]] std::uint32_t fair_seed(BoardSize size, std::uint32_t random);

}  // namespace gridbox::spill::duel
