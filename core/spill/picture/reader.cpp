#include "spill/picture/reader.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

#include "spill/picture/bounds.hpp"
#include "spill/picture/lattice.hpp"
#include "spill/picture/palette.hpp"

namespace gridbox::spill::picture {
namespace {

constexpr double kWorkingPixels = 1'000'000;  ///< A larger picture is searched shrunk.
constexpr int kLargestGuess = 50;

/// One way to cut the picture into blobs. A low tolerance parts similar colours, and a high one
/// bears noise. Shrinking sharpens a blurred edge, and not shrinking keeps small tiles.
struct Pass {
  double shrink;
  int tolerance;
};
constexpr std::array<Pass, 6> kPasses{{{.shrink = 1, .tolerance = 10},
                                       {.shrink = 1, .tolerance = 22},
                                       {.shrink = 2, .tolerance = 14},
                                       {.shrink = 1, .tolerance = 4},
                                       {.shrink = 1, .tolerance = 40},
                                       {.shrink = 0.5, .tolerance = 16}}};

/// Whether no other pass could do better. A small board may be the app's icon.
bool is_certain(const Fit& fit, const Picture& picture) {
  const double side = std::max(fit.grid.across.length(), fit.grid.down.length());
  return fit.is_flawless && fit.grid.size() >= 36 &&
         side > 0.3 * std::min(picture.width, picture.height);
}

std::optional<Fit> find_grid(const Picture& picture) {
  const double usual = std::ceil(std::sqrt(picture.width / kWorkingPixels * picture.height));
  std::optional<Fit> best;
  for (const auto [shrink, tolerance] : kPasses) {
    const int factor = static_cast<int>(usual * shrink);
    if (factor == 0 || std::min(picture.width, picture.height) < 3 * factor) continue;
    const Picture small = picture.shrunk(factor);
    const Blobs blobs(small, tolerance);
    for (const Grid& lattice : find_lattices(blobs.all(), small.width, small.height)) {
      std::optional<Fit> fit = find_bounds(small, blobs, lattice);
      if (!fit) continue;
      fit->grid = {.across = fit->grid.across.scaled(factor),
                   .down = fit->grid.down.scaled(factor)};
      if (!best || fit->weight > best->weight) best = fit;
    }
    if (best && is_certain(*best, picture)) break;
  }
  return best;
}

Reading read_grid(const Picture& picture, const Grid& grid) {
  auto [palette, cells, doubtful] = sort_into_colors(look_at_all(picture, grid));
  return {
      .board = {.width = grid.across.count, .height = grid.down.count, .cells = std::move(cells)},
      .palette = std::move(palette),
      .doubtful = std::move(doubtful),
      .box = {.left = grid.across.origin,
              .top = grid.down.origin,
              .width = grid.across.length(),
              .height = grid.down.length()}};
}

/// Corners that were dragged are never exact, so it keeps well inside each cell.
Grid grid_in(const Box& box, int columns, int rows) {
  const auto axis = [](double origin, double length, int count) {
    return Axis{
        .origin = origin, .pitch = length / count, .face = 0.7 * length / count, .count = count};
  };
  return {.across = axis(box.left, box.width, columns), .down = axis(box.top, box.height, rows)};
}

/// Of the grids of square cells, the coarsest whose squares are about as pure as any.
Grid guess_grid(const Picture& picture, const Box& box) {
  std::vector<std::pair<Grid, double>> tried;
  for (int columns = 3; columns <= kLargestGuess; ++columns) {
    const double rows =
        std::clamp(std::round(columns * box.height / box.width), 1.0, 1.0 * kMaxSide);
    const Grid grid = grid_in(box, columns, static_cast<int>(rows));
    double purity = 0;
    for (const Square& square : look_at_all(picture, grid)) purity += square.purity / grid.size();
    tried.emplace_back(grid, purity);
  }
  const double purest = std::ranges::max(tried, {}, &std::pair<Grid, double>::second).second;
  return std::ranges::find_if(tried,
                              [purest](const auto& one) { return one.second > purest - 0.03; })
      ->first;
}

}  // namespace

Result<Reading> read_board(const Picture& picture) {
  const std::optional<Fit> fit = find_grid(picture);
  if (!fit) return fail("there is no board to solve in this picture");
  Reading reading = read_grid(picture, fit->grid);
  std::set<int> doubtful(fit->doubtful.begin(), fit->doubtful.end());
  doubtful.insert(reading.doubtful.begin(), reading.doubtful.end());
  reading.doubtful.assign(doubtful.begin(), doubtful.end());
  return reading;
}

Result<Reading> read_board(const Picture& picture, const Box& box,
                           std::optional<std::pair<int, int>> size) {
  const auto fits = [](double first, double length, int whole) {
    return first >= -whole && length >= 3 && first + length <= 2.0 * whole;
  };
  if (!fits(box.left, box.width, picture.width) || !fits(box.top, box.height, picture.height)) {
    return fail("the corners must lie apart, and on the picture");
  }
  if (!size) return read_grid(picture, guess_grid(picture, box));
  const auto [columns, rows] = *size;
  if (std::min(columns, rows) < 1 || std::max(columns, rows) > kMaxSide) {
    return fail("each side must be from 1 to " + std::to_string(kMaxSide));
  }
  return read_grid(picture, grid_in(box, columns, rows));
}

}  // namespace gridbox::spill::picture
