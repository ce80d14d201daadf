#pragma once

#include <algorithm>
#include <cmath>

#include "spill/screenshot/image.hpp"

namespace gridbox::spill::screenshot {

/// A rectangle in an image, in pixels.
struct PixelRect {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

inline Rgb mix(Rgb from, Rgb to, double share) {
  const auto part = [share](int a, int b) {
    return static_cast<std::uint8_t>(std::lround(a + ((b - a) * share)));
  };
  return {part(from.red, to.red), part(from.green, to.green), part(from.blue, to.blue)};
}

/// Lighter by a share, or darker if that is below zero.
inline Rgb shade(Rgb color, double share) {
  return mix(color, share > 0 ? Rgb{255, 255, 255} : Rgb{}, std::abs(share));
}

inline PixelRect inset(const PixelRect& box, double by) {
  return {box.left + by, box.top + by, box.width - (2 * by), box.height - (2 * by)};
}

/// Paints shapes with smooth edges.
struct Canvas {
  Image picture;

  /// `color_at(u, v)` takes a point of the box, each from 0 to 1.
  void paint(const PixelRect& box, double radius, const auto& color_at) {
    const int right = std::min<int>(picture.width, std::ceil(box.left + box.width));
    const int bottom = std::min<int>(picture.height, std::ceil(box.top + box.height));
    radius = std::min({radius, box.width / 2, box.height / 2});
    for (int y = std::max<int>(0, box.top); y < bottom; ++y) {
      const double dy = std::abs(y + 0.5 - box.top - (box.height / 2)) - (box.height / 2) + radius;
      for (int x = std::max<int>(0, box.left); x < right; ++x) {
        const double dx = std::abs(x + 0.5 - box.left - (box.width / 2)) - (box.width / 2) + radius;
        const double outside =
            dx > 0 && dy > 0 ? std::sqrt((dx * dx) + (dy * dy)) : std::max(dx, dy);
        const double cover = 0.5 + radius - outside;
        const Rgb color =
            color_at((x + 0.5 - box.left) / box.width, (y + 0.5 - box.top) / box.height);
        Rgb& pixel = picture.pixels[(y * picture.width) + x];
        pixel = cover >= 1 ? color : mix(pixel, color, std::max(0.0, cover));
      }
    }
  }

  void fill(const PixelRect& box, double radius, Rgb color) {
    paint(box, radius, [color](double /*u*/, double /*v*/) { return color; });
  }

  /// In seven segments.
  void digit(int value, double x, double y, double height, Rgb color) {
    constexpr std::array kSegments{0x3fU, 0x06U, 0x5bU, 0x4fU, 0x66U,
                                   0x6dU, 0x7dU, 0x07U, 0x7fU, 0x6fU};
    const double line = height / 7;
    const double width = height * 0.56;
    const double left = x - (width / 2);
    const double top = y - (height / 2);
    const double right = left + width - line;
    const std::array<PixelRect, 7> boxes{{{left, top, width, line},
                                          {right, top, line, height / 2},
                                          {right, y, line, height / 2},
                                          {left, top + height - line, width, line},
                                          {left, y, line, height / 2},
                                          {left, top, line, height / 2},
                                          {left, y - (line / 2), width, line}}};
    for (unsigned i = 0; i < boxes.size(); ++i) {
      if (((kSegments[value % 10] >> i) & 1U) != 0) fill(boxes[i], line / 2, color);
    }
  }

  /// Resamples it, as a chat app does.
  void rescale(double factor) {
    Image scaled{static_cast<int>(picture.width * factor),
                 static_cast<int>(picture.height * factor)};
    const auto source = [factor](int at, int length) {
      const double place = std::clamp(((at + 0.5) / factor) - 0.5, 0.0, length - 1.001);
      return std::pair(static_cast<int>(place), place - std::floor(place));
    };
    for (int row = 0; row < scaled.height; ++row) {
      const auto [y, down] = source(row, picture.height);
      for (int column = 0; column < scaled.width; ++column) {
        const auto [x, across] = source(column, picture.width);
        scaled.pixels.push_back(mix(mix(picture.at(x, y), picture.at(x + 1, y), across),
                                    mix(picture.at(x, y + 1), picture.at(x + 1, y + 1), across),
                                    down));
      }
    }
    picture = std::move(scaled);
  }
};

}  // namespace gridbox::spill::screenshot
