#pragma once

// The limits on the searches that the page runs.

#include <cstddef>
#include <cstdint>

#include "spill/duel/position.hpp"

namespace gridbox::spill::duel {

inline constexpr std::size_t kPageMemory = std::size_t{32} << 20U;

/// Returns the work allowed for one position. A board of up to the standard size is meant to be
/// solved, so its limit is far above what it needs. A larger board may well use all that it gets.
[[nodiscard]] inline std::uint64_t page_work(const Position& position) {
  constexpr int kStandardCells = 56;
  return position.board().size() <= kStandardCells ? 400'000'000 : 20'000'000;
}

}  // namespace gridbox::spill::duel
