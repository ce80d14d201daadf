#include "cli/spill/image_decoder.hpp"

#include <png.h>
#include <turbojpeg.h>

#include <memory>
#include <string>

namespace gridbox::cli {
namespace {

using spill::screenshot::Image;

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }
bool is_jpeg(std::string_view bytes) { return bytes.starts_with("\xff\xd8\xff"); }

std::unexpected<Error> damaged(const std::string& cause) {
  return fail("the picture is damaged (" + cause + ")");
}

Result<Image> decode_png(std::string_view bytes) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, decltype(&png_image_free)> cleanup(&image, png_image_free);
  if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0) {
    return damaged(image.message);
  }
  if (auto ok = spill::screenshot::check_size(image.width, image.height); !ok) {
    return fail(ok.error());
  }
  image.format = PNG_FORMAT_RGBA;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  std::string pixels(PNG_IMAGE_SIZE(image), 0);
  if (png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) == 0) {
    return damaged(image.message);
  }
  return Image::from_rgba(static_cast<int>(image.width), static_cast<int>(image.height), pixels);
}

Result<Image> decode_jpeg(std::string_view bytes) {
  const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), tjDestroy);
  const auto* const data = reinterpret_cast<const unsigned char*>(bytes.data());
  int width = 0;
  int height = 0;
  int sampling = 0;
  int color_space = 0;
  if (tjDecompressHeader3(decoder.get(), data, bytes.size(), &width, &height, &sampling,
                          &color_space) != 0) {
    return damaged(tjGetErrorStr2(decoder.get()));
  }
  if (auto ok = spill::screenshot::check_size(width, height); !ok) return fail(ok.error());
  std::string pixels(std::size_t{4} * width * height, 0);
  if (tjDecompress2(decoder.get(), data, bytes.size(),
                    reinterpret_cast<unsigned char*>(pixels.data()), width, 0, height, TJPF_RGBA,
                    TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS) != 0) {
    return damaged(tjGetErrorStr2(decoder.get()));
  }
  return Image::from_rgba(width, height, pixels);
}

}  // namespace

bool is_picture(std::string_view bytes) { return is_png(bytes) || is_jpeg(bytes); }

Result<Image> decode_picture(std::string_view bytes) {
  if (is_png(bytes)) return decode_png(bytes);
  if (is_jpeg(bytes)) return decode_jpeg(bytes);
  return fail("this is not a PNG or JPEG picture");
}

}  // namespace gridbox::cli
