#pragma once

#include <string_view>

#include "spill/picture/picture.hpp"

namespace gridbox::cli {

/// Whether a file begins as a PNG or a JPEG does.
[[nodiscard]] bool is_picture(std::string_view bytes);

/// A picture past the size limit is refused by its header alone.
[[nodiscard]] Result<spill::picture::Picture> decode_picture(std::string_view bytes);

}  // namespace gridbox::cli
