#include "spill/screenshot/grid_fit.hpp"

#include <algorithm>

#include "spill/screenshot/least_squares.hpp"

namespace gridbox::spill::screenshot {
namespace {

/// How strongly each entry of the matrix is held to the guess, compared with one observation.
constexpr std::array kPriorWeights{0.05, 0.05, 0.001, 0.05, 0.05, 0.001, 5.0, 5.0};
/// The entries of the matrix that are 0 in an upright grid.
constexpr std::array kTiltEntries{1, 3, 6, 7};

double mean_square_error(std::span<const GridConstraint> constraints, const Homography& to_cells) {
  double sum = 0;
  for (const GridConstraint& one : constraints) sum += std::pow(one.error(to_cells), 2);
  return sum / static_cast<double>(constraints.size());
}

}  // namespace

// This is the direct linear transformation. It solves for the map from pixels to cells, for which
// each observation is one linear equation: u (g x + h y + 1) = a x + b y + c.
Homography fit_grid(std::span<const GridConstraint> constraints, const Homography& guess) {
  if (constraints.empty()) return guess;

  // Centre both planes on the observations, and measure pixels in cells, so that the priors mean
  // the same in every picture.
  Point center;
  for (const GridConstraint& one : constraints) center = center + one.pixel;
  center = center * (1.0 / static_cast<double>(constraints.size()));
  const Point center_cell = guess.inverse()(center);
  const double pitch = guess.scale_at(center_cell);
  const Homography from_pixels = Homography::scaling(pitch, center).inverse();
  const Homography to_cells = Homography::scaling(1, center_cell);
  const Homography::Matrix prior = from_pixels.after(guess).after(to_cells).inverse().matrix();

  LeastSquares problem(kPriorWeights.size());
  for (int i = 0; i < std::ssize(kPriorWeights); ++i) {
    problem.add_prior(i, prior[i] / prior.back(), kPriorWeights[i]);
  }
  for (const auto& [pixel, axis, coordinate] : constraints) {
    const auto [x, y] = from_pixels(pixel);
    const double u = coordinate - center_cell.*axis;
    const int row = axis == &Point::x ? 0 : 3;
    const std::array<LeastSquares::Term, 5> terms{{{.unknown = row, .factor = x},
                                                   {.unknown = row + 1, .factor = y},
                                                   {.unknown = row + 2, .factor = 1},
                                                   {.unknown = 6, .factor = -u * x},
                                                   {.unknown = 7, .factor = -u * y}}};
    problem.add(terms, u, 1);
  }
  const auto solve = [&] {
    Homography::Matrix matrix{};
    std::ranges::copy(problem.solve(), matrix.begin());
    matrix.back() = 1;
    return to_cells.after(Homography(matrix)).after(from_pixels);
  };
  const Homography in_perspective = solve();
  for (const int entry : kTiltEntries) problem.add_prior(entry, 0, 1e12);
  const Homography upright = solve();

  // Four more unknowns fit a few observations better by chance, so those need a larger gain.
  const double tolerance =
      std::pow(0.01 + (0.15 / pitch), 2) + (0.015 / static_cast<double>(constraints.size()));
  const bool is_upright = mean_square_error(constraints, upright) <
                          (1.3 * mean_square_error(constraints, in_perspective)) + tolerance;
  return (is_upright ? upright : in_perspective).inverse();
}

}  // namespace gridbox::spill::screenshot
