#include "spill/screenshot/alignment.hpp"

#include <complex>
#include <numbers>

#include "spill/rules/board.hpp"
#include "spill/screenshot/grid_fit.hpp"
#include "spill/screenshot/statistics.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr double kLeastContrast = 40;
constexpr int kProfilePoints = 14;
constexpr double kProfileLength = 0.84;  ///< In cells.

/// The change of colour from a cell to its neighbour.
struct MeasuredEdge {
  /// How far past the line between the cells it lies. With a gap, that is the middle of the gap.
  double shift = 0;
  double sharpness = 0;  ///< It is 1 for a step, and below 0.5 for an even gradient.
  int points = 0;        ///< The points that are not on a gap.
};

/// Measures the change from `inner` to `outer` along a short line through `middle`.
std::optional<MeasuredEdge> measure_edge(const CellSampler& sampler, Point middle, Point direction,
                                         ColorVector inner, ColorVector outer) {
  const double contrast = distance(inner, outer);
  MeasuredEdge edge;
  for (int i = 0; i < kProfilePoints; ++i) {
    const double along = kProfileLength * (((i + 0.5) / kProfilePoints) - 0.5);
    const std::optional<ColorVector> color = sampler.color_at(middle + (direction * along));
    if (!color) return std::nullopt;
    if (distance_to_blend(*color, inner, outer) > sampler.tolerance()) continue;
    // Each point counts for the side whose colour it has.
    const double vote = (distance(*color, outer) - distance(*color, inner)) / (contrast + 1e-6);
    edge.shift += vote * kProfileLength / (2 * kProfilePoints);
    edge.sharpness += std::abs(vote);
    ++edge.points;
  }
  if (edge.points < kProfilePoints / 4) return std::nullopt;
  edge.sharpness /= edge.points;
  return edge;
}

/// Finds where a cell ends on one side, if what lies beyond has another colour.
std::optional<GridConstraint> locate_edge(const CellSampler& sampler, CellPosition cell, Side side,
                                          bool is_outer) {
  const CellPosition next = cell + step_towards(side);
  const Point direction = next.center() - cell.center();
  const Point middle = cell.center() + (direction * 0.5);
  const CellLook& inner = sampler.look_of(cell);
  const std::optional<ColorVector> outer =
      is_outer ? sampler.color_at(middle + (direction * 0.4)) : sampler.look_of(next).color;
  if (!inner.is_visible() || !outer || distance(inner.color, *outer) < kLeastContrast) {
    return std::nullopt;
  }
  const auto edge = measure_edge(sampler, middle, direction, inner.color, *outer);
  // A gap or a frame would make the board's own edge seem further in than it is.
  if (!edge || (is_outer && (edge->points < kProfilePoints - 1 || !sampler.do_tiles_touch()))) {
    return std::nullopt;
  }
  const auto axis = direction.x == 0 ? &Point::y : &Point::x;
  return GridConstraint{.pixel = sampler.to_pixels()(middle + (direction * edge->shift)),
                        .axis = axis,
                        .coordinate = middle.*axis};
}

/// Returns how much the colour changes at each of many steps across a unit square, summed along
/// the other axis.
std::vector<double> change_profile(const ImagePyramid& picture, const Homography& to_pixels,
                                   double Point::* axis) {
  constexpr int kLines = 61;
  const double side = to_pixels.scale_at({});
  const int steps = static_cast<int>(std::clamp(side, 16.0, 6.0 * kMaxSide));
  std::vector<double> changes(steps);
  for (int line = 0; line < kLines; ++line) {
    Point point{.x = (line + 0.5) / kLines, .y = (line + 0.5) / kLines};
    std::optional<ColorVector> last;
    for (int step = 0; step <= steps; ++step) {
      point.*axis = 1.0 * step / steps;
      const std::optional<ColorVector> color = picture.sample(to_pixels(point), side / steps);
      if (color && last && step > 0) {
        changes[step - 1] += std::max(0.0, distance(*color, *last) - 6);
      }
      last = color;
    }
  }
  return changes;
}

/// Returns, for each number of cells, how well their edges match a profile. That is the size of the
/// profile's Fourier coefficient, at the best frequency near that number.
std::vector<double> count_scores(std::span<const double> changes) {
  const auto steps = static_cast<double>(changes.size());
  std::vector<double> scores(kMaxSide + 1);
  for (int eighths = 13; eighths < std::min((8.0 * kMaxSide) + 4, 2 * steps); ++eighths) {
    const std::complex<double> turn = std::polar(1.0, std::numbers::pi * eighths / (4 * steps));
    std::complex<double> sum;
    for (const double change : changes) sum = (sum + change) * turn;
    double& score = scores[(eighths + 4) / 8];
    score = std::max(score, std::abs(sum));
  }
  return scores;
}

}  // namespace

Homography align_with_edges(const CellSampler& sampler, const CellRectangle& board) {
  std::vector<GridConstraint> edges;
  for (const CellPosition cell : board.cells()) {
    for (const Side side : kAllSides) {
      const bool is_outer = !board.contains(cell + step_towards(side));
      if (!is_outer && (side == Side::Top || side == Side::Left)) continue;
      if (const auto edge = locate_edge(sampler, cell, side, is_outer)) edges.push_back(*edge);
    }
  }
  // A few edges say too little on their own, so the grid's present corners count as well.
  for (const Point corner : Homography().corners_of(board)) {
    for (const auto axis : {&Point::x, &Point::y}) {
      edges.push_back(
          {.pixel = sampler.to_pixels()(corner), .axis = axis, .coordinate = corner.*axis});
    }
  }
  const Homography first_fit = fit_grid(edges, sampler.to_pixels());
  const auto error_of = [to_cells = first_fit.inverse()](const GridConstraint& edge) {
    return edge.error(to_cells);
  };
  const double most_error = std::max(0.05, 3 * quantile(edges, 0.5, error_of));
  std::erase_if(edges, [&](const GridConstraint& edge) { return error_of(edge) > most_error; });
  return fit_grid(edges, first_fit);
}

bool has_sharp_edge(const CellSampler& sampler, CellPosition cell, Side side) {
  const CellPosition next = cell + step_towards(side);
  const Point direction = next.center() - cell.center();
  const auto edge = measure_edge(sampler, cell.center() + (direction * 0.5), direction,
                                 sampler.look_of(cell).color, sampler.look_of(next).color);
  // A pixel or two of blur is a large part of a tiny cell.
  const double least_sharpness = 0.62 - (0.025 * std::max(0.0, 10 - sampler.pitch()));
  return edge && std::abs(edge->shift) < 0.14 && edge->sharpness > least_sharpness;
}

BoardSize guess_size(const ImagePyramid& picture, const Corners& corners) {
  const Homography to_pixels({.columns = 1, .rows = 1}, corners);
  const auto count_along = [&](double Point::* axis) {
    // Twice the true number matches as well, so take the least number that is nearly the best.
    const std::vector<double> scores = count_scores(change_profile(picture, to_pixels, axis));
    const auto best = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
    for (int count = 2; count < best; ++count) {
      const int nearest_multiple = count * ((best + (count / 2)) / count);
      const bool divides = std::abs(nearest_multiple - best) * count <= best / 2;
      const bool is_peak = scores[count] >= std::max(scores[count - 1], scores[count + 1]);
      if (divides && is_peak && scores[count] > 0.6 * scores[best]) return count;
    }
    return std::max(best, 2);
  };
  return {.columns = count_along(&Point::x), .rows = count_along(&Point::y)};
}

}  // namespace gridbox::spill::screenshot
