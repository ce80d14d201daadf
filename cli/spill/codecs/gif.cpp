// Decodes the first frame of a GIF. giflib's `DGifSlurp` would be simpler, but it decodes every
// frame, and gives no chance to check their sizes first.

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "cli/spill/codecs/codecs.hpp"

namespace gridbox::cli {
namespace {

int read_gif_bytes(GifFileType* gif, GifByteType* into, int count) {
  std::string_view& unread = *static_cast<std::string_view*>(gif->UserData);
  const std::size_t copied = unread.copy(reinterpret_cast<char*>(into), count);
  unread.remove_prefix(copied);
  return static_cast<int>(copied);
}

void close_gif(GifFileType* gif) { DGifCloseFile(gif, nullptr); }

/// Reads up to the first frame's pixels, and returns false on an error. `control` gets the frame's
/// transparent colour, if it has one.
bool find_first_frame(GifFileType& gif, GraphicsControlBlock& control) {
  GifRecordType record = UNDEFINED_RECORD_TYPE;
  while (DGifGetRecordType(&gif, &record) == GIF_OK && record == EXTENSION_RECORD_TYPE) {
    int code = 0;
    GifByteType* block = nullptr;  // Its first byte is its length.
    if (DGifGetExtension(&gif, &code, &block) != GIF_OK) return false;
    if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
      DGifExtensionToGCB(block[0], block + 1, &control);
    }
    while (block != nullptr) {
      if (DGifGetExtensionNext(&gif, &block) != GIF_OK) return false;
    }
  }
  return record == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(&gif) == GIF_OK;
}

/// Returns a frame's rows in the order in which they are stored. An interlaced frame has four
/// passes.
std::vector<int> stored_row_order(const GifImageDesc& frame) {
  std::vector<int> rows;
  const auto add_pass = [&](int first, int step) {
    for (int y = first; y < frame.Height; y += step) rows.push_back(y);
  };
  if (frame.Interlace) {
    for (const auto& [first, step] : {std::pair{0, 8}, {4, 8}, {2, 4}, {1, 2}}) {
      add_pass(first, step);
    }
  } else {
    add_pass(0, 1);
  }
  return rows;
}

}  // namespace

Result<DecodedPicture> decode_gif(std::string_view bytes, PictureSizeCheck check_size) {
  const auto damage = [&bytes](int error) {
    if (bytes.empty()) return damaged_picture(kFileEndsEarly);
    const char* const cause = GifErrorString(error);
    return damaged_picture(cause == nullptr ? "it has no frame" : cause);
  };
  int error = 0;
  const std::unique_ptr<GifFileType, decltype(&close_gif)> gif(
      DGifOpen(&bytes, read_gif_bytes, &error), close_gif);
  if (!gif) return damage(error);
  GraphicsControlBlock control{};
  control.TransparentColor = NO_TRANSPARENT_COLOR;
  if (!find_first_frame(*gif, control)) return damage(gif->Error);

  const GifImageDesc& frame = gif->Image;
  const ColorMapObject* const palette = frame.ColorMap != nullptr ? frame.ColorMap : gif->SColorMap;
  if (palette == nullptr) return damaged_picture("it has no colours");
  if (frame.Width == 0 || frame.Height == 0) return damaged_picture("its first frame is empty");
  // As in a browser, the picture grows if its first frame does not fit.
  Result<DecodedPicture> picture =
      DecodedPicture::blank(std::max(gif->SWidth, frame.Left + frame.Width),
                            std::max(gif->SHeight, frame.Top + frame.Height), check_size);
  if (!picture) return picture;

  std::vector<GifPixelType> indexes(frame.Width);
  for (const int y : stored_row_order(frame)) {
    if (DGifGetLine(gif.get(), indexes.data(), frame.Width) != GIF_OK) return damage(gif->Error);
    for (int x = 0; x < frame.Width; ++x) {
      if (indexes[x] == control.TransparentColor || indexes[x] >= palette->ColorCount) continue;
      const auto [red, green, blue] = palette->Colors[indexes[x]];
      std::ranges::copy(std::array<GifByteType, 4>{red, green, blue, 255},
                        picture->pixel(frame.Left + x, frame.Top + y));
    }
  }
  return picture;
}

}  // namespace gridbox::cli
