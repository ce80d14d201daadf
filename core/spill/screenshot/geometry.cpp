#include "spill/screenshot/geometry.hpp"

namespace gridbox::spill::screenshot {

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

BoardOutline BoardOutline::grown(Side side, int lines) const {
  const auto on = [side, lines](Side which) { return side == which ? lines : 0; };
  const Point top_left{.x = -1.0 * on(Side::Left), .y = -1.0 * on(Side::Top)};
  const Point bottom_right{.x = 1.0 * (size.columns + on(Side::Right)),
                           .y = 1.0 * (size.rows + on(Side::Bottom))};
  return {.corners = to_pixels().corners_of(top_left, bottom_right),
          .size = {.columns = size.columns + on(Side::Left) + on(Side::Right),
                   .rows = size.rows + on(Side::Top) + on(Side::Bottom)}};
}

}  // namespace gridbox::spill::screenshot
