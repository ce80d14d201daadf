#pragma once

#include <algorithm>
#include <cmath>

#include "spill/color/rgb.hpp"

namespace gridbox::spill::screenshot {

/// An RGB colour, or a difference of two, for arithmetic. A colour's channels run from 0 to 255.
struct ColorVector {
  double red = 0;
  double green = 0;
  double blue = 0;

  [[nodiscard]] static ColorVector of(Rgb color) {
    return {.red = 1.0 * color.red, .green = 1.0 * color.green, .blue = 1.0 * color.blue};
  }

  [[nodiscard]] Rgb rounded() const {
    const auto byte = [](double value) {
      return static_cast<std::uint8_t>(std::lrint(std::clamp(value, 0.0, 255.0)));
    };
    return {.red = byte(red), .green = byte(green), .blue = byte(blue)};
  }

  friend ColorVector operator+(ColorVector a, ColorVector b) {
    return {.red = a.red + b.red, .green = a.green + b.green, .blue = a.blue + b.blue};
  }
  friend ColorVector operator-(ColorVector a, ColorVector b) { return a + (b * -1); }
  friend ColorVector operator*(ColorVector a, double factor) {
    return {.red = a.red * factor, .green = a.green * factor, .blue = a.blue * factor};
  }
};

inline constexpr ColorVector kBlack{};
inline constexpr ColorVector kWhite{.red = 255, .green = 255, .blue = 255};

[[nodiscard]] inline double dot(ColorVector a, ColorVector b) {
  return (a.red * b.red) + (a.green * b.green) + (a.blue * b.blue);
}

[[nodiscard]] inline double distance(ColorVector a, ColorVector b) {
  return std::sqrt(dot(a - b, a - b));
}

[[nodiscard]] inline ColorVector mix(ColorVector from, ColorVector to, double share) {
  return from + ((to - from) * share);
}

/// Returns the distance from `color` to the nearest blend of `from` with at most `most` of `to`.
[[nodiscard]] inline double distance_to_blend(ColorVector color, ColorVector from, ColorVector to,
                                              double most = 1) {
  const double share = dot(color - from, to - from) / (dot(to - from, to - from) + 1e-6);
  return distance(color, mix(from, to, std::clamp(share, 0.0, most)));
}

}  // namespace gridbox::spill::screenshot
