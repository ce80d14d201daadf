#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "common/error.hpp"
#include "spill/screenshot/color_vector.hpp"
#include "spill/screenshot/geometry.hpp"

namespace gridbox::spill::screenshot {

inline constexpr std::int64_t kMaxPixels = 25'000'000;

/// Returns an error if an image is empty or too large. Callers can check this before decoding it.
[[nodiscard]] Result<> check_size(std::int64_t width, std::int64_t height);

/// An RGB image in memory.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Rgb> pixels = {};  ///< In row-major order.

  /// Converts RGBA bytes to an image. Transparent pixels are blended with white.
  [[nodiscard]] static Result<Image> from_rgba(int width, int height, std::string_view bytes);

  [[nodiscard]] Rgb at(int x, int y) const { return pixels[(y * width) + x]; }

  /// Returns a smaller copy, in which each block of `factor` × `factor` pixels is averaged into
  /// one.
  [[nodiscard]] Image shrunk(int factor) const;

  /// Returns a copy of twice the width and height, with interpolated pixels.
  [[nodiscard]] Image doubled() const;

  [[nodiscard]] bool contains(Point point) const {
    return point.x >= 0 && point.y >= 0 && point.x <= width && point.y <= height;
  }

  /// Returns the colour at a point of the image, by bilinear interpolation.
  [[nodiscard]] ColorVector sample(Point point) const;
};

/// An image, and copies of it that are each half as wide and high as the one before.
class ImagePyramid {
public:
  /// The image must outlive the pyramid.
  explicit ImagePyramid(const Image& picture);

  [[nodiscard]] int levels() const { return static_cast<int>(smaller_.size()) + 1; }
  [[nodiscard]] const Image& level(int index) const {
    return index == 0 ? *picture_ : smaller_[index - 1];
  }

  /// Returns the mean colour of an area that is at most `width` pixels wide, or nothing if its
  /// centre is outside the image.
  [[nodiscard]] std::optional<ColorVector> sample(Point center, double width) const;

private:
  const Image* picture_;
  std::vector<Image> smaller_;
};

}  // namespace gridbox::spill::screenshot
