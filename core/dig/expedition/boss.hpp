#pragma once

#include <cstdint>

#include "common/names.hpp"
#include "dig/rules/clue_style.hpp"

namespace gridbox::dig::expedition {

/// A boss guards a site, and bends one of its rules.
enum class Boss : std::uint8_t {
  Crab,    ///< Numbers count along the row and the column.
  Horse,   ///< Numbers count the tiles that are a knight's move away.
  Bat,     ///< Numbers show only odd or even.
  Ghost,   ///< A find has no number.
  Snakes,  ///< Two shapes overlap.
  Worm,    ///< The hoard turns by a quarter from each layer to the next.
};
inline constexpr EnumNames<Boss, 6> kBossNames{{"crab", "horse", "bat", "ghost", "snakes", "worm"}};

[[nodiscard]] constexpr ClueStyle clue_style_of(Boss boss) {
  switch (boss) {
    case Boss::Crab:
      return ClueStyle::Lines;
    case Boss::Horse:
      return ClueStyle::Knight;
    case Boss::Bat:
      return ClueStyle::Parity;
    case Boss::Ghost:
      return ClueStyle::MissesOnly;
    default:
      return ClueStyle::Around;
  }
}

}  // namespace gridbox::dig::expedition
