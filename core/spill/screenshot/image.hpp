#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/error.hpp"
#include "spill/color/rgb.hpp"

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

  /// Returns a copy of twice the width and height.
  [[nodiscard]] Image doubled() const;
};

/// A row or column of evenly spaced cells in an image. All lengths are in pixels.
struct GridAxis {
  double origin = 0;  ///< Where the first cell begins.
  double pitch = 1;
  double face = 1;  ///< The width of a tile's flat colour, without its gap, bevel or outline.
  int count = 0;

  [[nodiscard]] double center(int cell) const { return origin + ((cell + 0.5) * pitch); }
  [[nodiscard]] double length() const { return count * pitch; }

  /// Returns the axis of the cells from `first` to `last` - 1.
  [[nodiscard]] GridAxis part(int first, int last) const {
    return {
        .origin = origin + (first * pitch), .pitch = pitch, .face = face, .count = last - first};
  }

  /// Returns the axis in which each pair of cells is merged into one.
  [[nodiscard]] GridAxis paired() const {
    return {.origin = origin, .pitch = 2 * pitch, .face = pitch + face, .count = count / 2};
  }

  [[nodiscard]] GridAxis scaled(double factor) const {
    return {
        .origin = origin * factor, .pitch = pitch * factor, .face = face * factor, .count = count};
  }
};

/// The position and spacing of a grid of cells in an image.
struct PixelGrid {
  GridAxis across;
  GridAxis down;

  [[nodiscard]] int size() const { return across.count * down.count; }
};

}  // namespace gridbox::spill::screenshot
