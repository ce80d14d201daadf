#pragma once

#include <cstdint>
#include <string_view>

#include "spill/screenshot/image.hpp"

namespace gridbox::cli {

/// Returns an error if a picture of this size must not be decoded.
using PictureSizeCheck = Result<> (*)(std::int64_t width, std::int64_t height);

/// Whether the bytes start with the signature of a picture. That includes common formats that
/// `decode_picture` cannot read, so that it can name them in its error.
[[nodiscard]] bool is_picture(std::string_view bytes);

/// Decodes a PNG, JPEG, WebP or GIF file, and turns it upright as its EXIF orientation says. An
/// animation gives its first frame. The size is checked before any pixel is decoded.
[[nodiscard]] Result<spill::screenshot::Image> decode_picture(
    std::string_view bytes, PictureSizeCheck check_size = spill::screenshot::check_size);

}  // namespace gridbox::cli
