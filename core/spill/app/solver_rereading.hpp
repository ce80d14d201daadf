#pragma once

// Turns a picture's reading into a draft, and carries the player's corrections to a new reading.

#include <cstdint>

#include "spill/app/solver_draft.hpp"

namespace gridbox::spill::solver_screen {

[[nodiscard]] BoardDraft draft_of(const screenshot::Reading& reading, std::uint32_t fingerprint);

/// Applies the corrections of `old` to a new reading of the same picture. A corrected square keeps
/// its place in the picture. Returns false if some correction has no square in the new grid.
[[nodiscard]] bool carry_corrections(const BoardDraft& old, BoardDraft& fresh);

}  // namespace gridbox::spill::solver_screen
