#pragma once

#include <span>
#include <string>

#include "spill/formats/reader.hpp"

namespace gridbox::spill {

struct NamedPaint {
  std::string name;
  std::string css;  ///< "#ff3b5c".

  bool operator==(const NamedPaint&) const = default;
};

/// A file's board in the colours of a palette.
///
/// A token that names a paint gets it, and one that tells how it looks gets the nearest. The others
/// take the free paints in order. A board with more colours than paints is left as it is.
[[nodiscard]] Board in_paints(const FileBoard& read, std::span<const NamedPaint> paints);

}  // namespace gridbox::spill
