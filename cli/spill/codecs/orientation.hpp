#pragma once

#include <cstdint>
#include <span>

#include "spill/screenshot/image.hpp"

namespace gridbox::cli {

/// The values of EXIF's orientation tag. Each names the sides of the upright picture at which the
/// stored first row and first column belong.
enum class ExifOrientation : std::uint8_t {
  TopLeft = 1,
  TopRight,
  BottomRight,
  BottomLeft,
  LeftTop,
  RightTop,
  RightBottom,
  LeftBottom
};

/// Reads the orientation from a block of EXIF data, with or without JPEG's "Exif" prefix. If the
/// block is damaged or gives none, the picture is taken to be upright, as it is in a browser.
[[nodiscard]] ExifOrientation read_orientation(std::span<const unsigned char> exif);

[[nodiscard]] spill::screenshot::Image turned_upright(spill::screenshot::Image stored,
                                                      ExifOrientation orientation);

}  // namespace gridbox::cli
