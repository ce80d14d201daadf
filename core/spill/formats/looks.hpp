#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "spill/rgb.hpp"

namespace gridbox::spill::formats {

/// How a board's tokens look, where they say so: "#ff0000", "cyan", "🟦", and "R" if all are
/// initials.
[[nodiscard]] std::vector<std::optional<Rgb>> looks_of(std::span<const std::string> tokens);

}  // namespace gridbox::spill::formats
