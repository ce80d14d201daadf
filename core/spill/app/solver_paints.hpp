#pragma once

// Chooses and names the colours in which the solver screen shows a board.

#include <optional>
#include <span>
#include <vector>

#include "spill/formats/board_file.hpp"
#include "spill/formats/recolor.hpp"

namespace gridbox::spill::solver_screen {

/// Gives each colour a distinct everyday name.
[[nodiscard]] std::vector<NamedPaint> paints_of(std::span<const Rgb> palette);

/// Returns the paints for a board from a file. Each is named by the file's own token, unless that
/// is a hex code, an initial or an emoji, in which case it gets an everyday colour name. Colours
/// that the file does not describe come from `spare`.
[[nodiscard]] std::vector<NamedPaint> paints_of(const ParsedBoard& read,
                                                std::span<const NamedPaint> spare);

[[nodiscard]] std::vector<Rgb> palette_of(std::span<const NamedPaint> paints);

/// Returns a paint whose name differs from those of the others.
[[nodiscard]] NamedPaint further_paint(std::span<const NamedPaint> others, Rgb rgb);

/// Returns some paints that could be added to a board's, because they look different from those.
/// The colour that is `seen` in the picture comes first, unless the board has that very colour.
[[nodiscard]] std::vector<NamedPaint> paints_to_add(std::span<const NamedPaint> paints,
                                                    std::optional<Rgb> seen);

}  // namespace gridbox::spill::solver_screen
