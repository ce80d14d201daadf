#pragma once

#include <span>
#include <string>

#include "spill/formats/board_file.hpp"

namespace gridbox::spill {

/// A paint is how one of a board's colours is displayed: its name and its CSS colour.
struct NamedPaint {
  std::string name;
  std::string css;  ///< For example, "#ff3b5c".

  bool operator==(const NamedPaint&) const = default;
};

/// Renumbers an imported board's colours to match a palette.
///
/// A token that is a paint's name gets that paint, and one with a known RGB value gets the nearest
/// paint. The other tokens take the unused paints in order. A board with more colours than the
/// palette is returned unchanged.
[[nodiscard]] Board recolor(const ParsedBoard& read, std::span<const NamedPaint> paints);

}  // namespace gridbox::spill
