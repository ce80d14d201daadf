#include <algorithm>
#include <array>
#include <cstdio>
#include <span>

// libjpeg's headers do not include what they need, so their order matters.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "cli/spill/codecs/codecs.hpp"

namespace gridbox::cli {
namespace {

/// Each scan of a progressive file is a pass over the whole picture, so a small file with thousands
/// of them could take minutes. Real files have about ten.
constexpr int kMaxJpegScans = 100;

/// libjpeg goes on after these warnings, but has to invent some pixels. Its other warnings are
/// about irregular headers and padding, which do not change the picture.
constexpr std::array kWarningsOfLostPixels{JWRN_HIT_MARKER, JWRN_HUFF_BAD_CODE, JWRN_ARITH_BAD_CODE,
                                           JWRN_MUST_RESYNC};

/// Converts CMYK to RGBA as browsers do. They take the inks to be inverted, as Adobe stores them.
void convert_cmyk(std::span<unsigned char> pixels) {
  for (; !pixels.empty(); pixels = pixels.subspan(4)) {
    for (unsigned char& part : pixels.first(3)) part = part * pixels[3] / 255;
    pixels[3] = 255;
  }
}

/// Owns libjpeg's state while it reads one file.
class JpegReader {
public:
  JpegReader() {
    jpeg_.client_data = this;
    jpeg_.err = jpeg_std_error(&errors_);
    errors_.error_exit = stop_for_message;
    errors_.emit_message = check_warning;
    progress_.progress_monitor = limit_scans;
  }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

  Result<DecodedPicture> decode(std::string_view bytes, PictureSizeCheck check_size) {
    if (!run_until_longjmp(on_error_, [&] { read_header(bytes); })) return damage();
    Result<DecodedPicture> picture =
        DecodedPicture::blank(jpeg_.image_width, jpeg_.image_height, check_size);
    if (!picture) return picture;
    picture->orientation = orientation();
    if (!run_until_longjmp(on_error_, [&] { read_pixels(*picture); })) return damage();
    if (is_past_end_ && !has_read_every_scan()) return damage();
    if (jpeg_.out_color_space == JCS_CMYK) {
      convert_cmyk({picture->pixel(0, 0), picture->rgba.size()});
    }
    return picture;
  }

private:
  void read_header(std::string_view bytes) {
    jpeg_create_decompress(&jpeg_);
    jpeg_.progress = &progress_;
    jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    jpeg_save_markers(&jpeg_, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(&jpeg_, TRUE);
  }

  void read_pixels(DecodedPicture& picture) {
    if (jpeg_.out_color_space != JCS_CMYK) jpeg_.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&jpeg_);
    for (int y = 0; y < picture.height; ++y) {
      JSAMPROW row = picture.pixel(0, y);
      jpeg_read_scanlines(&jpeg_, &row, 1);
    }
  }

  [[nodiscard]] ExifOrientation orientation() const {
    for (jpeg_saved_marker_ptr it = jpeg_.marker_list; it != nullptr; it = it->next) {
      const std::string_view data(reinterpret_cast<const char*>(it->data), it->data_length);
      if (data.starts_with("Exif")) return read_orientation({it->data, it->data_length});
    }
    return ExifOrientation::TopLeft;
  }

  /// Whether a file that has no end marker lacks nothing else. libjpeg warns of a scan that is cut
  /// short, unless it is arithmetic-coded, but not of scans that are missing altogether.
  [[nodiscard]] bool has_read_every_scan() const {
    if (jpeg_.arith_code == TRUE) return false;
    if (jpeg_.progressive_mode == FALSE) return jpeg_.comps_in_scan == jpeg_.num_components;
    return std::ranges::all_of(
        std::span(jpeg_.coef_bits, jpeg_.num_components),
        [](const auto& missing_bits) { return std::ranges::count(missing_bits, 0) == DCTSIZE2; });
  }

  [[nodiscard]] std::unexpected<Error> damage() const {
    return damaged_picture(is_past_end_ ? kFileEndsEarly : error_);
  }

  [[noreturn]] void stop(const char* cause) {
    error_ = cause;
    std::longjmp(on_error_, 1);  // NOLINT(modernize-avoid-setjmp-longjmp)
  }

  static JpegReader& reader_of(j_common_ptr jpeg) {
    return *static_cast<JpegReader*>(jpeg->client_data);
  }

  static void stop_for_message(j_common_ptr jpeg) {
    std::array<char, JMSG_LENGTH_MAX> message{};
    jpeg->err->format_message(jpeg, message.data());
    reader_of(jpeg).stop(message.data());
  }

  static void check_warning(j_common_ptr jpeg, int /*level*/) {
    const int code = jpeg->err->msg_code;
    if (code == JWRN_JPEG_EOF) reader_of(jpeg).is_past_end_ = true;
    if (std::ranges::count(kWarningsOfLostPixels, code) > 0) stop_for_message(jpeg);
  }

  static void limit_scans(j_common_ptr jpeg) {
    JpegReader& reader = reader_of(jpeg);
    if (reader.jpeg_.input_scan_number > kMaxJpegScans) reader.stop("it has too many scans");
  }

  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf on_error_{};
  std::string error_;
  bool is_past_end_ = false;
};

}  // namespace

Result<DecodedPicture> decode_jpeg(std::string_view bytes, PictureSizeCheck check_size) {
  return JpegReader().decode(bytes, check_size);
}

}  // namespace gridbox::cli
