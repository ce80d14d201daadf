#include "spill/screenshot/recognize.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "spill/screenshot/bounds.hpp"
#include "spill/screenshot/lattice.hpp"
#include "spill/screenshot/palette.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr double kWorkingPixels = 1'000'000;  ///< A larger image is scaled down for the search.
constexpr int kLargestGuess = 50;

/// The settings for one attempt at segmenting the image. A low tolerance separates similar colours,
/// and a high one copes with noise. Scaling down sharpens blurred edges, and scaling up stops a
/// number from splitting a small tile.
struct SegmentationPass {
  double shrink;
  int tolerance;
};
constexpr std::array<SegmentationPass, 6> kPasses{{{.shrink = 1, .tolerance = 10},
                                                   {.shrink = 1, .tolerance = 22},
                                                   {.shrink = 2, .tolerance = 14},
                                                   {.shrink = 1, .tolerance = 4},
                                                   {.shrink = 1, .tolerance = 40},
                                                   {.shrink = 0.5, .tolerance = 16}}};

/// Whether a grid is too large to be the app's icon.
bool is_large(const PixelGrid& grid, const Image& picture) {
  const double side = std::max(grid.across.length(), grid.down.length());
  return grid.size() >= 36 && side > 0.3 * std::min(picture.width, picture.height);
}

/// Whether two passes found the same square grid, with no uncertain edges.
bool confirms(const GridCandidate& a, const GridCandidate& b) {
  const auto is_alike = [](const GridAxis& one, const GridAxis& other) {
    return one.count == other.count && std::abs(one.origin - other.origin) < one.pitch / 4 &&
           std::abs(one.length() - other.length()) < one.pitch / 4;
  };
  return a.grid.across.count == a.grid.down.count && a.doubtful.empty() && b.doubtful.empty() &&
         is_alike(a.grid.across, b.grid.across) && is_alike(a.grid.down, b.grid.down);
}

/// Replaces `best` if `fit` has a higher score, and returns whichever is kept.
const GridCandidate& keep_heavier(std::optional<GridCandidate>& best, const GridCandidate& fit) {
  if (!best || fit.weight > best->weight) best = fit;
  return *best;
}

/// Finds the best grid in a copy of the image that was scaled down by `factor`. The result is in
/// the original image's pixels.
std::optional<GridCandidate> fit_grid(const Image& picture, const Image& copy, double factor,
                                      int tolerance) {
  const BlobMap blobs(copy, tolerance);
  std::optional<GridCandidate> best;
  for (const PixelGrid& lattice : find_lattices(blobs.all(), copy.width, copy.height)) {
    std::optional<GridCandidate> fit = find_bounds(copy, blobs, lattice);
    if (!fit) continue;
    fit->grid = {.across = fit->grid.across.scaled(factor), .down = fit->grid.down.scaled(factor)};
    fit->weight *= factor * factor;
    const GridCandidate& kept = keep_heavier(best, *fit);
    // Stop early, because the remaining grids come from text and noise, and are the slowest to
    // check.
    if (kept.is_flawless && kept.doubtful.empty() && is_large(kept.grid, picture)) break;
  }
  return best;
}

std::optional<GridCandidate> find_grid(const Image& picture) {
  const double usual = std::ceil(std::sqrt(picture.width / kWorkingPixels * picture.height));
  std::optional<GridCandidate> best;
  std::map<double, Image> copies;
  for (const auto [shrink, tolerance] : kPasses) {
    const double factor = std::max(0.5, std::floor(usual * shrink));
    if (std::min(picture.width, picture.height) < 3 * factor) continue;
    if (factor != 1 && !copies.contains(factor)) {
      copies[factor] = factor < 1 ? picture.doubled() : picture.shrunk(static_cast<int>(factor));
    }
    const std::optional<GridCandidate> fit =
        fit_grid(picture, factor == 1 ? picture : copies[factor], factor, tolerance);
    if (!fit) continue;
    const bool is_confirmed = best && confirms(*fit, *best);
    const GridCandidate& kept = keep_heavier(best, *fit);
    if ((kept.is_flawless || is_confirmed) && is_large(kept.grid, picture)) break;
  }
  return best;
}

RecognizedBoard read_grid(const Image& picture, const PixelGrid& grid) {
  auto [palette, cells, doubtful] = cluster_colors(sample_cells(picture, grid));
  return {
      .board = {.width = grid.across.count, .height = grid.down.count, .cells = std::move(cells)},
      .palette = std::move(palette),
      .doubtful = std::move(doubtful),
      .box = {.left = grid.across.origin,
              .top = grid.down.origin,
              .width = grid.across.length(),
              .height = grid.down.length()}};
}

/// Whether each real cell was read as a 2×2 block. That is so if the top left colour of a block
/// always determines the other three, which may differ from it because of shading.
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

/// Merges each 2×2 block of cells into one.
GridCandidate halved(GridCandidate fit) {
  const int columns = fit.grid.across.count;
  for (int& cell : fit.doubtful) cell = (cell / columns / 2 * columns / 2) + (cell % columns / 2);
  fit.grid = {.across = fit.grid.across.paired(), .down = fit.grid.down.paired()};
  return fit;
}

/// Divides a rectangle into cells. Corners placed by hand are inexact, so only the middle of each
/// cell is sampled.
PixelGrid grid_in(const PixelRect& box, int columns, int rows) {
  const auto axis = [](double origin, double length, int count) {
    return GridAxis{
        .origin = origin, .pitch = length / count, .face = 0.7 * length / count, .count = count};
  };
  return {.across = axis(box.left, box.width, columns), .down = axis(box.top, box.height, rows)};
}

/// Guesses the grid in a rectangle: the coarsest one whose cells are nearly as uniform as any
/// grid's.
PixelGrid guess_grid(const Image& picture, const PixelRect& box) {
  std::vector<std::pair<PixelGrid, double>> tried;
  for (int columns = 3; columns <= kLargestGuess; ++columns) {
    const double rows =
        std::clamp(std::round(columns * box.height / box.width), 1.0, 1.0 * kMaxSide);
    const PixelGrid grid = grid_in(box, columns, static_cast<int>(rows));
    double purity = 0;
    for (const CellSample& square : sample_cells(picture, grid)) {
      purity += square.purity / grid.size();
    }
    tried.emplace_back(grid, purity);
  }
  const double purest = std::ranges::max(tried, {}, &std::pair<PixelGrid, double>::second).second;
  return std::ranges::find_if(tried,
                              [purest](const auto& one) { return one.second > purest - 0.03; })
      ->first;
}

}  // namespace

Result<RecognizedBoard> read_board(const Image& picture) {
  std::optional<GridCandidate> fit = find_grid(picture);
  if (!fit) return fail("there is no board to solve in this picture");
  RecognizedBoard reading = read_grid(picture, fit->grid);
  // A number drawn on each tile can split it into quarters, which are then mistaken for a finer
  // grid.
  if (!fit->is_flawless && is_large(fit->grid, picture) && is_doubled(reading.board)) {
    fit = halved(*fit);
    reading = read_grid(picture, fit->grid);
  }
  std::set<int> doubtful(fit->doubtful.begin(), fit->doubtful.end());
  doubtful.insert(reading.doubtful.begin(), reading.doubtful.end());
  reading.doubtful.assign(doubtful.begin(), doubtful.end());
  return reading;
}

Result<RecognizedBoard> read_board(const Image& picture, const PixelRect& box,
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

Result<Reading> read_picture(const Image& picture, const ReadingOptions& options) {
  std::optional<std::pair<int, int>> size;
  if (options.size) size = {options.size->columns, options.size->rows};
  const auto box_of = [](const Corners& corners) {
    const Point extent = corners[2] - corners[0];
    return PixelRect{
        .left = corners[0].x, .top = corners[0].y, .width = extent.x, .height = extent.y};
  };
  const Result<RecognizedBoard> found =
      options.corners ? read_board(picture, box_of(*options.corners), size) : read_board(picture);
  if (!found) return fail(found.error());
  const auto [left, top, width, height] = found->box;
  Reading reading{
      .board = found->board,
      .palette = found->palette,
      .outline = {.corners = Homography().corners_of({.x = left, .y = top},
                                                     {.x = left + width, .y = top + height}),
                  .size = {.columns = found->board.width, .rows = found->board.height}},
      .doubts = {}};
  for (const int cell : found->doubtful) {
    reading.doubts.push_back({.kind = DoubtKind::UnclearSquare, .cells = {cell}});
  }
  return reading;
}

}  // namespace gridbox::spill::screenshot
