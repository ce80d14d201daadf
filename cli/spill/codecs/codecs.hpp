#pragma once

#include <csetjmp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "cli/spill/codecs/orientation.hpp"
#include "cli/spill/image_decoder.hpp"

/// One function for each picture format. Each calls that format's own library.
namespace gridbox::cli {

/// A picture's pixels as its file stores them, and the way to turn them.
struct DecodedPicture {
  int width = 0;
  int height = 0;
  std::string rgba = {};  ///< Four bytes for each pixel, row by row.
  ExifOrientation orientation = ExifOrientation::TopLeft;

  /// Returns a transparent picture, if its size passes the check.
  [[nodiscard]] static Result<DecodedPicture> blank(std::int64_t width, std::int64_t height,
                                                    PictureSizeCheck check_size) {
    if (auto ok = check_size(width, height); !ok) return fail(ok.error());
    return DecodedPicture{.width = static_cast<int>(width),
                          .height = static_cast<int>(height),
                          .rgba = std::string(4 * width * height, 0)};
  }

  /// Returns the address of a pixel's first byte.
  [[nodiscard]] unsigned char* pixel(int x, int y) {
    return reinterpret_cast<unsigned char*>(&rgba[std::size_t{4} * ((y * width) + x)]);
  }
};

[[nodiscard]] Result<DecodedPicture> decode_png(std::string_view bytes,
                                                PictureSizeCheck check_size);
[[nodiscard]] Result<DecodedPicture> decode_jpeg(std::string_view bytes,
                                                 PictureSizeCheck check_size);
[[nodiscard]] Result<DecodedPicture> decode_webp(std::string_view bytes,
                                                 PictureSizeCheck check_size);
[[nodiscard]] Result<DecodedPicture> decode_gif(std::string_view bytes,
                                                PictureSizeCheck check_size);

/// The cause for `damaged_picture` when a file is truncated.
inline constexpr const char* kFileEndsEarly = "the file ends too early";

[[nodiscard]] inline std::unexpected<Error> damaged_picture(const std::string& cause) {
  return fail(untranslated("the picture is damaged (" + cause + ")"));
}

/// Runs calls to libpng or libjpeg, which report an error by a `longjmp` to `target`. Returns false
/// if they did. The jump skips destructors, so `calls` must not create an object that has one.
[[nodiscard]] bool run_until_longjmp(std::jmp_buf& target, const auto& calls) {
  if (setjmp(target) != 0) return false;  // NOLINT(modernize-avoid-setjmp-longjmp)
  calls();
  return true;
}

}  // namespace gridbox::cli
