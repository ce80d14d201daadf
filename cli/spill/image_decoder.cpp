#include "cli/spill/image_decoder.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "cli/spill/codecs/codecs.hpp"
#include "cli/spill/codecs/orientation.hpp"

namespace gridbox::cli {
namespace {

using namespace std::string_view_literals;

struct PictureFormat {
  std::string_view name;
  std::string_view signature;  ///< How such a file begins. A `?` stands for any byte.
  Result<DecodedPicture> (*decode)(std::string_view, PictureSizeCheck) = nullptr;
};

constexpr auto kPictureFormats = std::to_array<PictureFormat>({
    {.name = "PNG", .signature = "\x89PNG", .decode = decode_png},
    {.name = "JPEG", .signature = "\xff\xd8\xff", .decode = decode_jpeg},
    {.name = "WebP", .signature = "RIFF????WEBP", .decode = decode_webp},
    {.name = "GIF", .signature = "GIF87a", .decode = decode_gif},
    {.name = "GIF", .signature = "GIF89a", .decode = decode_gif},
    // The formats below are only recognised. Each signature has a byte that no text board has.
    {.name = "AVIF", .signature = "\0\0\0?ftypavi"sv},
    {.name = "HEIC", .signature = "\0\0\0?ftyphe"sv},
    {.name = "HEIF", .signature = "\0\0\0?ftypm?f1"sv},
    {.name = "BMP", .signature = "BM????\0\0\0\0"sv},
    {.name = "TIFF", .signature = "II*\0"sv},
    {.name = "TIFF", .signature = "MM\0*"sv},
    {.name = "JPEG XL", .signature = "\xff\x0a"},
    {.name = "JPEG XL", .signature = "\0\0\0\x0cJXL "sv},
    {.name = "JPEG XR", .signature = "II\xbc\x01"},
    {.name = "JPEG 2000", .signature = "\0\0\0\x0cjP  "sv},
    {.name = "Photoshop", .signature = "8BPS\0"sv},
    {.name = "PDF", .signature = "%PDF-"},
});

/// Returns the format whose signature the bytes start with, or null.
const PictureFormat* picture_format_of(std::string_view bytes) {
  const auto found = std::ranges::find_if(kPictureFormats, [bytes](const PictureFormat& format) {
    return std::ranges::equal(
        format.signature, bytes.substr(0, format.signature.size()),
        [](char wanted, char actual) { return wanted == '?' || wanted == actual; });
  });
  return found == kPictureFormats.end() ? nullptr : &*found;
}

}  // namespace

bool is_picture(std::string_view bytes) { return picture_format_of(bytes) != nullptr; }

Result<spill::screenshot::Image> decode_picture(std::string_view bytes,
                                                PictureSizeCheck check_size) {
  const PictureFormat* const format = picture_format_of(bytes);
  if (format == nullptr) return fail(untranslated("this is not a PNG, JPEG, WebP or GIF picture"));
  if (format->decode == nullptr) {
    return fail(untranslated("pictures in the " + std::string(format->name) +
                             " format cannot be read; save it as PNG, JPEG, WebP or GIF"));
  }
  const Result<DecodedPicture> decoded = format->decode(bytes, check_size);
  if (!decoded) return fail(decoded.error());
  Result<spill::screenshot::Image> image =
      spill::screenshot::Image::from_rgba(decoded->width, decoded->height, decoded->rgba);
  if (!image) return image;
  return turned_upright(*std::move(image), decoded->orientation);
}

}  // namespace gridbox::cli
