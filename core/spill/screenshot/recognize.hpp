#pragma once

#include "spill/screenshot/image.hpp"
#include "spill/screenshot/reading.hpp"

/// Reads a Flood-It board from a screenshot or a photo. `docs/screenshots.md` explains the method.
namespace gridbox::spill::screenshot {

/// Reads the board in a picture, and checks the reading against the picture. Returns an error if
/// there is no board, or if the options do not make sense.
[[nodiscard]] Result<Reading> read_picture(const Image& picture,
                                           const ReadingOptions& options = {});

}  // namespace gridbox::spill::screenshot
