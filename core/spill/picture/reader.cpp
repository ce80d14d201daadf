#include "spill/picture/reader.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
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
/// bears noise. Shrinking sharpens a blurred edge, and enlarging keeps a small tile whole
/// round its number.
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

/// A small board may be the app's icon.
bool is_large(const Grid& grid, const Picture& picture) {
  const double side = std::max(grid.across.length(), grid.down.length());
  return grid.size() >= 36 && side > 0.3 * std::min(picture.width, picture.height);
}

/// Whether two passes found the same square grid, and doubt none of its edges.
bool confirms(const Fit& a, const Fit& b) {
  const auto is_alike = [](const Axis& one, const Axis& other) {
    return one.count == other.count && std::abs(one.origin - other.origin) < one.pitch / 4 &&
           std::abs(one.length() - other.length()) < one.pitch / 4;
  };
  return a.grid.across.count == a.grid.down.count && a.doubtful.empty() && b.doubtful.empty() &&
         is_alike(a.grid.across, b.grid.across) && is_alike(a.grid.down, b.grid.down);
}

/// Replaces `best` if `fit` weighs more, and returns the one that is kept.
const Fit& keep_heavier(std::optional<Fit>& best, const Fit& fit) {
  if (!best || fit.weight > best->weight) best = fit;
  return *best;
}

/// The best fit in a copy of the picture that is `factor` times as small, in the picture's pixels.
std::optional<Fit> fit_grid(const Picture& picture, const Picture& copy, double factor,
                            int tolerance) {
  const Blobs blobs(copy, tolerance);
  std::optional<Fit> best;
  for (const Grid& lattice : find_lattices(blobs.all(), copy.width, copy.height)) {
    std::optional<Fit> fit = find_bounds(copy, blobs, lattice);
    if (!fit) continue;
    fit->grid = {.across = fit->grid.across.scaled(factor), .down = fit->grid.down.scaled(factor)};
    fit->weight *= factor * factor;
    const Fit& kept = keep_heavier(best, *fit);
    // The lattices of text and noise come later, and cost the most.
    if (kept.is_flawless && kept.doubtful.empty() && is_large(kept.grid, picture)) break;
  }
  return best;
}

std::optional<Fit> find_grid(const Picture& picture) {
  const double usual = std::ceil(std::sqrt(picture.width / kWorkingPixels * picture.height));
  std::optional<Fit> best;
  std::map<double, Picture> copies;
  for (const auto [shrink, tolerance] : kPasses) {
    const double factor = std::max(0.5, std::floor(usual * shrink));
    if (std::min(picture.width, picture.height) < 3 * factor) continue;
    if (factor != 1 && !copies.contains(factor)) {
      copies[factor] = factor < 1 ? picture.doubled() : picture.shrunk(static_cast<int>(factor));
    }
    const std::optional<Fit> fit =
        fit_grid(picture, factor == 1 ? picture : copies[factor], factor, tolerance);
    if (!fit) continue;
    const bool is_confirmed = best && confirms(*fit, *best);
    const Fit& kept = keep_heavier(best, *fit);
    if ((kept.is_flawless || is_confirmed) && is_large(kept.grid, picture)) break;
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

/// Whether the board is made of blocks of 2×2 squares, in which the first decides the others. They
/// need not be alike, since a tile may be shaded.
bool is_doubled(const Board& board) {
  if (board.width % 2 != 0 || board.height % 2 != 0) return false;
  std::map<std::pair<Color, int>, Color> by_first_and_offset;
  for (int cell = 0; cell < std::ssize(board.cells); ++cell) {
    const int offset = (cell % 2) + (cell / board.width % 2 * board.width);
    const Color color = board.cells[cell];
    const auto known = by_first_and_offset.try_emplace({board.cells[cell - offset], offset}, color);
    if (known.first->second != color) return false;
  }
  return true;
}

/// With each block of 2×2 squares as one.
Fit halved(Fit fit) {
  const int columns = fit.grid.across.count;
  for (int& cell : fit.doubtful) cell = (cell / columns / 2 * columns / 2) + (cell % columns / 2);
  fit.grid = {.across = fit.grid.across.paired(), .down = fit.grid.down.paired()};
  return fit;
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
  std::optional<Fit> fit = find_grid(picture);
  if (!fit) return fail("there is no board to solve in this picture");
  Reading reading = read_grid(picture, fit->grid);
  // A number can cut each tile into quarters, which then make a finer grid.
  if (!fit->is_flawless && is_large(fit->grid, picture) && is_doubled(reading.board)) {
    fit = halved(*fit);
    reading = read_grid(picture, fit->grid);
  }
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
