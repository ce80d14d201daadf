#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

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

/// Whether a board could have these corners: they lie apart, and go clockwise round a convex shape
/// with no very sharp or very flat angle.
[[nodiscard]] bool is_board_shape(const Corners& corners);

/// The number of columns and rows of a board.
struct BoardSize {
  int columns = 0;
  int rows = 0;

  bool operator==(const BoardSize&) const = default;
};

/// One of the four sides of a board.
enum class Side : std::uint8_t { Top, Right, Bottom, Left };

inline constexpr std::array kAllSides{Side::Top, Side::Right, Side::Bottom, Side::Left};

[[nodiscard]] Side opposite(Side side);

/// The column and row of a cell. Either may be negative while the board's edges are unknown.
struct CellPosition {
  int column = 0;
  int row = 0;

  friend CellPosition operator+(CellPosition a, CellPosition b) {
    return {.column = a.column + b.column, .row = a.row + b.row};
  }
  auto operator<=>(const CellPosition&) const = default;

  [[nodiscard]] Point center() const { return {.x = column + 0.5, .y = row + 0.5}; }
};

/// Returns the step from a cell to its neighbour on one side.
[[nodiscard]] CellPosition step_towards(Side side);

/// A rectangle of cells: columns `left` to `right` - 1, and rows `top` to `bottom` - 1.
struct CellRectangle {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  auto operator<=>(const CellRectangle&) const = default;

  [[nodiscard]] BoardSize size() const { return {.columns = right - left, .rows = bottom - top}; }
  [[nodiscard]] int area() const { return (right - left) * (bottom - top); }
  [[nodiscard]] bool is_square() const { return right - left == bottom - top; }

  [[nodiscard]] bool contains(CellPosition cell) const {
    return cell.column >= left && cell.column < right && cell.row >= top && cell.row < bottom;
  }

  /// Returns a cell's index in row-major order.
  [[nodiscard]] int index_of(CellPosition cell) const {
    return ((cell.row - top) * (right - left)) + cell.column - left;
  }

  /// Returns the number of rows for the top or bottom side, and of columns for the others.
  [[nodiscard]] int depth_from(Side side) const;

  /// Returns the rectangle with more rows or columns on one side, or fewer if `lines` is negative.
  [[nodiscard]] CellRectangle grown(Side side, int lines) const;

  /// Returns the rectangle's outermost row or column on one side.
  [[nodiscard]] CellRectangle last_line(Side side) const;

  /// Returns the cells in row-major order.
  [[nodiscard]] std::vector<CellPosition> cells() const;
};

/// A perspective transform of the plane. It maps a board's cells to a picture's pixels.
class Homography {
public:
  /// The 3×3 matrix, in row-major order.
  using Matrix = std::array<double, 9>;

  Homography() = default;
  explicit Homography(const Matrix& matrix) : matrix_(matrix) {}

  /// Maps the rectangle from (0, 0) to (columns, rows) to a convex quadrilateral.
  Homography(BoardSize size, const Corners& corners);

  /// Returns the transform that scales by `factor` and then moves by `offset`.
  [[nodiscard]] static Homography scaling(double factor, Point offset = {}) {
    return Homography({factor, 0, offset.x, 0, factor, offset.y, 0, 0, 1});
  }

  [[nodiscard]] const Matrix& matrix() const { return matrix_; }

  [[nodiscard]] Point operator()(Point point) const {
    const auto& [a, b, c, d, e, f, g, h, i] = matrix_;
    const double scale = 1 / ((g * point.x) + (h * point.y) + i);
    return {.x = ((a * point.x) + (b * point.y) + c) * scale,
            .y = ((d * point.x) + (e * point.y) + f) * scale};
  }

  /// Returns the factor by which lengths grow near a point. For a grid, that is its pitch there.
  [[nodiscard]] double scale_at(Point point) const;

  [[nodiscard]] Homography inverse() const;

  /// Returns the transform that applies `first` and then this one.
  [[nodiscard]] Homography after(const Homography& first) const;

  /// Returns where the rectangle between two opposite corners lands.
  [[nodiscard]] Corners corners_of(Point top_left, Point bottom_right) const;
  [[nodiscard]] Corners corners_of(const CellRectangle& cells) const;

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
