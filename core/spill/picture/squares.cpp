#include "spill/picture/squares.hpp"

#include <cmath>
#include <numbers>

namespace gridbox::spill::picture {
namespace {

/// How far a point may be from its square's colour, through shading and JPEG noise.
constexpr double kSameColor = 42;

using Ring = std::array<std::pair<double, double>, kPointsPerSquare>;

/// In faces from the centre. The points take turns on two radii, so no outline can cover most.
Ring make_ring() {
  Ring ring;
  for (int i = 0; i < kPointsPerSquare; ++i) {
    const double angle = 2 * std::numbers::pi * (i + 0.5) / kPointsPerSquare;
    const double radius = i % 2 == 0 ? 0.36 : 0.44;
    ring[i] = {radius * std::cos(angle), radius * std::sin(angle)};
  }
  return ring;
}

}  // namespace

std::array<std::pair<int, int>, kPointsPerSquare> points_of(const Picture& picture,
                                                            const Grid& grid, int cell) {
  static const Ring kRing = make_ring();
  const double x = grid.across.center(cell % grid.across.count);
  const double y = grid.down.center(cell / grid.across.count);
  std::array<std::pair<int, int>, kPointsPerSquare> points;
  std::ranges::transform(kRing, points.begin(), [&](const auto& offset) {
    return std::pair(
        std::clamp(static_cast<int>(x + (offset.first * grid.across.face)), 0, picture.width - 1),
        std::clamp(static_cast<int>(y + (offset.second * grid.down.face)), 0, picture.height - 1));
  });
  return points;
}

Square look_at(const Picture& picture, const Grid& grid, int cell) {
  std::array<Rgb, kPointsPerSquare> colors;
  std::ranges::transform(points_of(picture, grid, cell), colors.begin(),
                         [&picture](auto point) { return picture.at(point.first, point.second); });
  const auto median = [&colors](std::uint8_t Rgb::* channel) {
    std::ranges::nth_element(colors, colors.begin() + (kPointsPerSquare / 2), {}, channel);
    return colors[kPointsPerSquare / 2].*channel;
  };
  const Rgb usual{
      .red = median(&Rgb::red), .green = median(&Rgb::green), .blue = median(&Rgb::blue)};

  // The mean of the points near the median has less noise, and no sign pulls it aside.
  std::array<int, 3> sum{};
  int near = 0;
  for (const Rgb color : colors) {
    if (distance(color, usual) > kSameColor) continue;
    sum = {sum[0] + color.red, sum[1] + color.green, sum[2] + color.blue};
    ++near;
  }
  if (near == 0) return {.color = usual};
  const auto mean = [near](int total) {
    return static_cast<std::uint8_t>((total + (near / 2)) / near);
  };
  return {.color = {.red = mean(sum[0]), .green = mean(sum[1]), .blue = mean(sum[2])},
          .purity = static_cast<double>(near) / kPointsPerSquare};
}

std::vector<Square> look_at_all(const Picture& picture, const Grid& grid) {
  std::vector<Square> squares(grid.size());
  for (int cell = 0; cell < grid.size(); ++cell) squares[cell] = look_at(picture, grid, cell);
  return squares;
}

}  // namespace gridbox::spill::picture
