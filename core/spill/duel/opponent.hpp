#pragma once

#include <cstdint>

#include "spill/duel/position.hpp"

namespace gridbox::spill::duel {

enum class Strength : std::uint8_t { Beginner, Easy, Medium, Hard, Perfect };

/// Returns the computer's move in a game that is not over. The seed chooses between moves that
/// look equally good to it.
[[nodiscard]] Color choose_move(const Position& position, Strength strength, std::uint32_t seed);

}  // namespace gridbox::spill::duel
