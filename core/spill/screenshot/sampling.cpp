#include "spill/screenshot/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridbox::spill::screenshot {
namespace {

/// The RGB distance by which shading and JPEG noise may move a sample from its cell's colour.
constexpr double kSameColor = 42;

using SampleOffsets = std::array<std::pair<double, double>, kSamplesPerCell>;

/// Returns the sample offsets, in tile widths from the centre. The points alternate between two
/// radii, so that a circular outline cannot cover most of them.
SampleOffsets make_ring() {
  SampleOffsets ring;
  for (int i = 0; i < kSamplesPerCell; ++i) {
    const double angle = 2 * std::numbers::pi * (i + 0.5) / kSamplesPerCell;
    const double radius = i % 2 == 0 ? 0.36 : 0.44;
    ring[i] = {radius * std::cos(angle), radius * std::sin(angle)};
  }
  return ring;
}

}  // namespace

std::array<std::pair<int, int>, kSamplesPerCell> sample_points(const Image& picture,
                                                               const PixelGrid& grid, int cell) {
  static const SampleOffsets kRing = make_ring();
  const double x = grid.across.center(cell % grid.across.count);
  const double y = grid.down.center(cell / grid.across.count);
  std::array<std::pair<int, int>, kSamplesPerCell> points;
  std::ranges::transform(kRing, points.begin(), [&](const auto& offset) {
    return std::pair(
        std::clamp(static_cast<int>(x + (offset.first * grid.across.face)), 0, picture.width - 1),
        std::clamp(static_cast<int>(y + (offset.second * grid.down.face)), 0, picture.height - 1));
  });
  return points;
}

CellSample sample_cell(const Image& picture, const PixelGrid& grid, int cell) {
  std::array<Rgb, kSamplesPerCell> colors;
  std::ranges::transform(sample_points(picture, grid, cell), colors.begin(),
                         [&picture](auto point) { return picture.at(point.first, point.second); });
  const auto median = [&colors](std::uint8_t Rgb::* channel) {
    std::ranges::nth_element(colors, colors.begin() + (kSamplesPerCell / 2), {}, channel);
    return colors[kSamplesPerCell / 2].*channel;
  };
  const Rgb usual{
      .red = median(&Rgb::red), .green = median(&Rgb::green), .blue = median(&Rgb::blue)};

  // Average only the points near the median. That reduces noise, and ignores any symbol on the
  // tile.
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
          .purity = static_cast<double>(near) / kSamplesPerCell};
}

std::vector<CellSample> sample_cells(const Image& picture, const PixelGrid& grid) {
  std::vector<CellSample> squares(grid.size());
  for (int cell = 0; cell < grid.size(); ++cell) squares[cell] = sample_cell(picture, grid, cell);
  return squares;
}

}  // namespace gridbox::spill::screenshot
