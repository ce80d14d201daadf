#pragma once

#include <span>
#include <string_view>

#include "spill/formats/reader.hpp"

namespace gridbox::spill {

/// A file's board in the colours of a palette, whose paints have these names.
///
/// "red" gets the red paint, and so does "R" if every token is the initial of a paint. The other
/// tokens take the free paints in order. A board with more colours than paints is left as it is.
[[nodiscard]] Board in_paints(const FileBoard& read, std::span<const std::string_view> names);

}  // namespace gridbox::spill
