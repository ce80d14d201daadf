#pragma once

#include <cstdint>
#include <string>

#include "spill/rules/board.hpp"
#include "spill/screenshot/image.hpp"

namespace gridbox::spill::screenshot {

/// A screenshot of a Flood-It app that does not exist.
struct Screenshot {
  Image picture;
  Board board;        ///< With its colours numbered as they first appear.
  std::string style;  ///< For a failure's message.
};

/// The seed picks the board, how far it is flooded, the tiles, what stands round them, the scale
/// and the JPEG quality. Without `has_board`, the same screen shows a board that is won.
[[nodiscard]] Screenshot paint_screenshot(std::uint32_t seed, bool has_board = true);

}  // namespace gridbox::spill::screenshot
