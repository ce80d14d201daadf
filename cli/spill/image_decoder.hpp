#pragma once

#include <string_view>

#include "spill/screenshot/image.hpp"

namespace gridbox::cli {

/// Whether the bytes start with the signature of a PNG or JPEG file.
[[nodiscard]] bool is_picture(std::string_view bytes);

/// Decodes a PNG or JPEG file. An image that is too large is rejected before its pixels are
/// decoded.
[[nodiscard]] Result<spill::screenshot::Image> decode_picture(std::string_view bytes);

}  // namespace gridbox::cli
