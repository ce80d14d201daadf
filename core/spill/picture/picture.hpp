#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/error.hpp"
#include "spill/rgb.hpp"

namespace gridbox::spill::picture {

inline constexpr std::int64_t kMaxPixels = 25'000'000;

/// Refuses a picture that is empty or past the limit, so that it need not be decoded.
[[nodiscard]] Result<> check_size(std::int64_t width, std::int64_t height);

struct Picture {
  int width = 0;
  int height = 0;
  std::vector<Rgb> pixels = {};  ///< Row by row.

  /// From four bytes a pixel. What is transparent is taken to lie on white.
  [[nodiscard]] static Result<Picture> from_rgba(int width, int height, std::string_view bytes);

  [[nodiscard]] Rgb at(int x, int y) const { return pixels[(y * width) + x]; }

  /// With each square of `factor` × `factor` pixels averaged into one.
  [[nodiscard]] Picture shrunk(int factor) const;

  /// With each pixel as a square of four.
  [[nodiscard]] Picture doubled() const;
};

/// Evenly spaced cells along one direction of a picture. All lengths are in pixels.
struct Axis {
  double origin = 0;  ///< Where the first cell begins.
  double pitch = 1;
  double face = 1;  ///< The plain part of a tile, without its gap, bevel or outline.
  int count = 0;

  [[nodiscard]] double center(int cell) const { return origin + ((cell + 0.5) * pitch); }
  [[nodiscard]] double length() const { return count * pitch; }

  /// The cells from `first` to `last` - 1.
  [[nodiscard]] Axis part(int first, int last) const {
    return {
        .origin = origin + (first * pitch), .pitch = pitch, .face = face, .count = last - first};
  }

  /// With each two cells as one.
  [[nodiscard]] Axis paired() const {
    return {.origin = origin, .pitch = 2 * pitch, .face = pitch + face, .count = count / 2};
  }

  [[nodiscard]] Axis scaled(double factor) const {
    return {
        .origin = origin * factor, .pitch = pitch * factor, .face = face * factor, .count = count};
  }
};

struct Grid {
  Axis across;
  Axis down;

  [[nodiscard]] int size() const { return across.count * down.count; }
};

}  // namespace gridbox::spill::picture
