#include "cli/spill/codecs/orientation.hpp"

#include <libexif/exif-data.h>

#include <memory>
#include <string>
#include <utility>

namespace gridbox::cli {

ExifOrientation read_orientation(std::span<const unsigned char> exif) {
  constexpr std::string_view kPrefix{"Exif\0\0", 6};  // libexif requires it.
  std::string block(exif.begin(), exif.end());
  if (!block.starts_with(kPrefix)) block.insert(0, kPrefix);
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()), block.size()),
      exif_data_unref);
  const ExifEntry* const entry =
      data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) {
    return ExifOrientation::TopLeft;
  }
  const ExifShort value = exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
  return value >= 1 && value <= 8 ? static_cast<ExifOrientation>(value) : ExifOrientation::TopLeft;
}

spill::screenshot::Image turned_upright(spill::screenshot::Image stored,
                                        ExifOrientation orientation) {
  using enum ExifOrientation;
  if (orientation == TopLeft) return stored;
  const auto is_any_of = [orientation](auto... values) { return ((orientation == values) || ...); };
  const bool transposes = is_any_of(LeftTop, RightTop, RightBottom, LeftBottom);
  const bool reverses_x = is_any_of(TopRight, BottomRight, RightBottom, LeftBottom);
  const bool reverses_y = is_any_of(BottomRight, BottomLeft, RightTop, RightBottom);

  spill::screenshot::Image upright{.width = transposes ? stored.height : stored.width,
                                   .height = transposes ? stored.width : stored.height};
  upright.pixels.reserve(stored.pixels.size());
  for (int row = 0; row < upright.height; ++row) {
    for (int column = 0; column < upright.width; ++column) {
      const auto [x, y] = transposes ? std::pair(row, column) : std::pair(column, row);
      upright.pixels.push_back(
          stored.at(reverses_x ? stored.width - 1 - x : x, reverses_y ? stored.height - 1 - y : y));
    }
  }
  return upright;
}

}  // namespace gridbox::cli
