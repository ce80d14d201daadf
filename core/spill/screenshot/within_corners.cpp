#include "spill/screenshot/within_corners.hpp"

#include "spill/screenshot/alignment.hpp"
#include "spill/screenshot/grid_reader.hpp"
#include "spill/screenshot/scales.hpp"

namespace gridbox::spill::screenshot {
namespace {

/// How far a corner may be from where it was placed, in cells.
constexpr double kMostCornerError = 0.45;
constexpr double kLeastExplainedForSize = 0.7;

/// Returns the outline that the corners mark on a lattice, if each is near one of its points.
std::optional<BoardOutline> snap_to(const Lattice& lattice, const Corners& corners) {
  Corners at;
  std::ranges::transform(corners, at.begin(), lattice.to_pixels.inverse());
  if (!std::ranges::all_of(at, [](Point one) { return one.length() < 3 * kMaxSide; })) {
    return std::nullopt;
  }
  const auto between = [](double a, double b) {
    return static_cast<int>(std::lround((a + b) / 2));
  };
  const CellRectangle cells{.left = between(at[0].x, at[3].x),
                            .top = between(at[0].y, at[1].y),
                            .right = between(at[1].x, at[2].x),
                            .bottom = between(at[2].y, at[3].y)};
  const auto [columns, rows] = cells.size();
  const auto is_inside = [&cells](CellPosition tile) { return cells.contains(tile); };
  if (std::min(columns, rows) < 1 || std::max(columns, rows) > kMaxSide ||
      std::ranges::count_if(lattice.tiles, is_inside) < 3) {
    return std::nullopt;
  }
  const Corners whole = Homography().corners_of(cells);
  for (std::size_t i = 0; i < at.size(); ++i) {
    const Point error = at[i] - whole[i];
    if (std::max(std::abs(error.x), std::abs(error.y)) > kMostCornerError) return std::nullopt;
  }
  return BoardOutline{.corners = lattice.to_pixels.corners_of(cells), .size = cells.size()};
}

/// Reads an outline after moving it onto the edges between the cells.
CheckedReading read_outline(const ImagePyramid& picture, const BoardOutline& outline,
                            std::span<const Blob> blobs, std::optional<int> colors) {
  const CellRectangle cells{.right = outline.size.columns, .bottom = outline.size.rows};
  const Homography from_pixels = outline.to_pixels().inverse();
  CellSampler sampler(picture, outline.to_pixels(), cells.cells());
  for (int round = 0; round < 3; ++round) {
    const Homography aligned = align_with_edges(sampler, cells);
    const auto is_near = [&](Point corner) {
      return (from_pixels(aligned(corner)) - corner).length() < 2 * kMostCornerError;
    };
    if (!std::ranges::all_of(Homography().corners_of(cells), is_near)) break;
    sampler = CellSampler(picture, aligned, cells.cells());
  }
  return read_grid(CellSampler(picture, sampler.to_pixels(), example_tiles(sampler, cells)), cells,
                   blobs, colors);
}

/// Ranks the readings of one area. A grid that is too fine explains as much as the true one, but
/// has fewer changes for its size.
double merit_of(const CheckedReading& one) {
  return std::pow(one.fit.explained * one.fit.sharp_share(), 2) * (one.fit.sharp_edges + 1) /
         std::pow(one.reading.board.size(), 0.7);
}

}  // namespace

Reading read_within_corners(const ImagePyramid& picture, const Corners& corners,
                            std::optional<BoardSize> size, std::optional<int> colors) {
  std::vector<CheckedReading> readings;
  std::vector<Blob> last_blobs;
  for_each_scale(picture, [&](std::span<const Blob> blobs, std::span<const Lattice> lattices) {
    last_blobs.assign(blobs.begin(), blobs.end());
    for (const Lattice& lattice : lattices) {
      const std::optional<BoardOutline> outline = snap_to(lattice, corners);
      if (!outline || (size && outline->size != *size)) continue;
      readings.push_back(read_outline(picture, *outline, blobs, colors));
      if (readings.back().reading.is_sure()) return true;
    }
    return false;
  });
  const BoardOutline as_placed{.corners = corners,
                               .size = size ? *size : guess_size(picture, corners)};
  readings.push_back(read_outline(picture, as_placed, last_blobs, colors));

  CheckedReading best = std::ranges::max(readings, {}, [](const CheckedReading& one) {
    return merit_of(one) * (one.reading.is_sure() ? 1.03 : 1);
  });
  // A size is sure if both the tiles and the edges give it, or if there are many edges.
  const auto agreeing =
      std::ranges::count(readings, best.reading.outline.size,
                         [](const CheckedReading& one) { return one.reading.outline.size; });
  const bool is_size_clear = best.fit.explained * best.fit.sharp_share() > kLeastExplainedForSize &&
                             (agreeing > 1 || 3 * best.fit.sharp_edges > best.reading.board.size());
  if (!size && !is_size_clear) best.reading.doubts.push_back({.kind = DoubtKind::Grid});
  return best.reading;
}

}  // namespace gridbox::spill::screenshot
