#include <png.h>

#include <new>
#include <vector>

#include "cli/spill/codecs/codecs.hpp"

namespace gridbox::cli {
namespace {

/// Owns libpng's state while it reads one file.
class PngReader {
public:
  explicit PngReader(std::string_view bytes)
      : unread_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, stop, ignore_warning)),
        info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, this, read_bytes);
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Result<DecodedPicture> decode(PictureSizeCheck check_size) {
    if (!run_until_longjmp(png_jmpbuf(png_), [this] { read_header(); })) {
      return damaged_picture(error_);
    }
    Result<DecodedPicture> picture = DecodedPicture::blank(
        png_get_image_width(png_, info_), png_get_image_height(png_, info_), check_size);
    if (!picture) return picture;

    std::vector<png_bytep> rows(picture->height);
    for (int y = 0; y < picture->height; ++y) rows[y] = picture->pixel(0, y);
    if (!run_until_longjmp(png_jmpbuf(png_), [&] { read_pixels(rows.data()); })) {
      return damaged_picture(error_);
    }
    png_uint_32 size = 0;
    png_bytep exif = nullptr;
    if (png_get_eXIf_1(png_, info_, &size, &exif) != 0) {
      picture->orientation = read_orientation({exif, size});
    }
    return picture;
  }

private:
  void read_header() {
    // Compressed text and colour profiles can be huge, so every chunk that is not needed is
    // skipped.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                reinterpret_cast<png_const_bytep>("eXIf"), 1);
    // Our own check of the size has the clearer message.
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png_, info_);
  }

  void read_pixels(png_bytepp rows) {
    png_set_expand(png_);
    png_set_scale_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
    png_read_image(png_, rows);
    png_read_end(png_, info_);  // Some programs write the EXIF data after the pixels.
  }

  static void read_bytes(png_structp png, png_bytep into, std::size_t count) {
    std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
    if (count > unread.size()) png_error(png, kFileEndsEarly);
    unread.remove_prefix(unread.copy(reinterpret_cast<char*>(into), count));
  }

  static void stop(png_structp png, png_const_charp message) {
    static_cast<PngReader*>(png_get_error_ptr(png))->error_ = message;
    png_longjmp(png, 1);
  }

  static void ignore_warning(png_structp /*png*/, png_const_charp /*message*/) {}

  std::string_view unread_;
  std::string error_;
  png_structp png_;
  png_infop info_;
};

}  // namespace

Result<DecodedPicture> decode_png(std::string_view bytes, PictureSizeCheck check_size) {
  return PngReader(bytes).decode(check_size);
}

}  // namespace gridbox::cli
