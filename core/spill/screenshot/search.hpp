#pragma once

#include "spill/screenshot/image.hpp"
#include "spill/screenshot/reading.hpp"

namespace gridbox::spill::screenshot {

/// The best reading of a picture.
struct PictureSearchResult {
  Reading reading;
  bool has_second_board = false;  ///< Whether another part of the picture has a different board.
};

/// Searches a whole picture for a board. `colors` is the number of its colours, if it is known.
[[nodiscard]] std::optional<PictureSearchResult> search_for_board(const ImagePyramid& picture,
                                                                  std::optional<int> colors);

}  // namespace gridbox::spill::screenshot
