#pragma once

#include <string_view>

#include "spill/formats/reader.hpp"

namespace gridbox::spill {

/// Reads moves in a board's own tokens. They are split as the cells of a row are, and may stand in
/// the brackets of a JSON list.
[[nodiscard]] Result<Moves> read_moves(std::string_view text, const FileBoard& board);

}  // namespace gridbox::spill
