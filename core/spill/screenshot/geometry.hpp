#pragma once

#include <array>
#include <cmath>
#include <cstdint>

namespace gridbox::spill::screenshot {

/// A position or an offset, in a picture's pixels or in a board's cells.
struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {.x = a.x + b.x, .y = a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {.x = a.x - b.x, .y = a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {.x = a.x * factor, .y = a.y * factor}; }
  bool operator==(const Point&) const = default;

  [[nodiscard]] double length() const { return std::sqrt((x * x) + (y * y)); }
};

[[nodiscard]] inline double cross(Point a, Point b) { return (a.x * b.y) - (a.y * b.x); }

/// A board's outer corners in a picture, clockwise from the top left.
using Corners = std::array<Point, 4>;

/// The number of columns and rows of a board.
struct BoardSize {
  int columns = 0;
  int rows = 0;

  bool operator==(const BoardSize&) const = default;
};

/// One of the four sides of a board.
enum class Side : std::uint8_t { Top, Right, Bottom, Left };

/// A perspective transform of the plane. It maps a board's cells to a picture's pixels.
class Homography {
public:
  /// The 3×3 matrix, in row-major order.
  using Matrix = std::array<double, 9>;

  Homography() = default;
  explicit Homography(const Matrix& matrix) : matrix_(matrix) {}

  /// Maps the rectangle from (0, 0) to (columns, rows) to a convex quadrilateral.
  Homography(BoardSize size, const Corners& corners);

  [[nodiscard]] Point operator()(Point point) const {
    const auto& [a, b, c, d, e, f, g, h, i] = matrix_;
    const double scale = 1 / ((g * point.x) + (h * point.y) + i);
    return {.x = ((a * point.x) + (b * point.y) + c) * scale,
            .y = ((d * point.x) + (e * point.y) + f) * scale};
  }

  [[nodiscard]] Homography inverse() const;

  /// Returns the transform that applies `first` and then this one.
  [[nodiscard]] Homography after(const Homography& first) const;

  /// Returns where the rectangle between two opposite corners lands.
  [[nodiscard]] Corners corners_of(Point top_left, Point bottom_right) const;

private:
  Matrix matrix_ = {1, 0, 0, 0, 1, 0, 0, 0, 1};
};

/// Where a board lies in a picture, and how it is divided into cells.
struct BoardOutline {
  Corners corners;
  BoardSize size;

  bool operator==(const BoardOutline&) const = default;

  /// Returns the map from cell coordinates to pixels. The top left cell spans (0, 0) to (1, 1).
  [[nodiscard]] Homography to_pixels() const { return {size, corners}; }

  /// Returns the outline with more rows or columns on one side, or fewer if `lines` is negative.
  [[nodiscard]] BoardOutline grown(Side side, int lines) const;
};

}  // namespace gridbox::spill::screenshot
