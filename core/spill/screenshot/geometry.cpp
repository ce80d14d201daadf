#include "spill/screenshot/geometry.hpp"

#include <utility>

namespace gridbox::spill::screenshot {

bool is_board_shape(const Corners& corners) {
  constexpr double kShortestSide = 3;
  constexpr double kLeastSine = 0.2;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point to_next = corners[(i + 1) % 4] - corners[i];
    const Point to_previous = corners[(i + 3) % 4] - corners[i];
    if (to_next.length() < kShortestSide ||
        cross(to_next, to_previous) < kLeastSine * to_next.length() * to_previous.length()) {
      return false;
    }
  }
  return true;
}

Side opposite(Side side) { return kAllSides[(std::to_underlying(side) + 2) % kAllSides.size()]; }

CellPosition step_towards(Side side) {
  const auto is = [side](Side which) { return side == which ? 1 : 0; };
  return {.column = is(Side::Right) - is(Side::Left), .row = is(Side::Bottom) - is(Side::Top)};
}

int CellRectangle::depth_from(Side side) const {
  return step_towards(side).row == 0 ? right - left : bottom - top;
}

CellRectangle CellRectangle::grown(Side side, int lines) const {
  const auto on = [side, lines](Side which) { return side == which ? lines : 0; };
  return {.left = left - on(Side::Left),
          .top = top - on(Side::Top),
          .right = right + on(Side::Right),
          .bottom = bottom + on(Side::Bottom)};
}

CellRectangle CellRectangle::last_line(Side side) const {
  return grown(opposite(side), 1 - depth_from(side));
}

std::vector<CellPosition> CellRectangle::cells() const {
  std::vector<CellPosition> cells;
  for (int row = top; row < bottom; ++row) {
    for (int column = left; column < right; ++column) {
      cells.push_back({.column = column, .row = row});
    }
  }
  return cells;
}

// This is the closed form for the map from a unit square, in Paul Heckbert's "Fundamentals of
// Texture Mapping and Image Warping" (1989), scaled to the board's size.
Homography::Homography(BoardSize size, const Corners& corners) {
  const auto& [top_left, top_right, bottom_right, bottom_left] = corners;
  const Point right_side = top_right - bottom_right;
  const Point bottom_side = bottom_left - bottom_right;
  const Point skew = top_left - top_right + bottom_right - bottom_left;
  const double g = cross(skew, bottom_side) / cross(right_side, bottom_side);
  const double h = cross(right_side, skew) / cross(right_side, bottom_side);
  const Point across = (top_right * (1 + g) - top_left) * (1.0 / size.columns);
  const Point down = (bottom_left * (1 + h) - top_left) * (1.0 / size.rows);
  matrix_ = {across.x,   down.x,           top_left.x,    across.y, down.y,
             top_left.y, g / size.columns, h / size.rows, 1};
}

double Homography::scale_at(Point point) const {
  const Point origin = (*this)(point);
  const Point across = (*this)({.x = point.x + 1, .y = point.y}) - origin;
  const Point down = (*this)({.x = point.x, .y = point.y + 1}) - origin;
  return std::sqrt(std::abs(cross(across, down)));
}

// The adjugate will do, because a homography's scale does not matter.
Homography Homography::inverse() const {
  const auto& [a, b, c, d, e, f, g, h, i] = matrix_;
  return Homography({(e * i) - (f * h), (c * h) - (b * i), (b * f) - (c * e), (f * g) - (d * i),
                     (a * i) - (c * g), (c * d) - (a * f), (d * h) - (e * g), (b * g) - (a * h),
                     (a * e) - (b * d)});
}

Homography Homography::after(const Homography& first) const {
  Matrix product{};
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      for (int k = 0; k < 3; ++k) {
        product[(3 * row) + column] += matrix_[(3 * row) + k] * first.matrix_[(3 * k) + column];
      }
    }
  }
  return Homography(product);
}

Corners Homography::corners_of(Point top_left, Point bottom_right) const {
  return {(*this)(top_left), (*this)({.x = bottom_right.x, .y = top_left.y}), (*this)(bottom_right),
          (*this)({.x = top_left.x, .y = bottom_right.y})};
}

Corners Homography::corners_of(const CellRectangle& cells) const {
  return corners_of({.x = 1.0 * cells.left, .y = 1.0 * cells.top},
                    {.x = 1.0 * cells.right, .y = 1.0 * cells.bottom});
}

BoardOutline BoardOutline::grown(Side side, int lines) const {
  const CellRectangle cells =
      CellRectangle{.right = size.columns, .bottom = size.rows}.grown(side, lines);
  return {.corners = to_pixels().corners_of(cells), .size = cells.size()};
}

}  // namespace gridbox::spill::screenshot
