#include "spill/screenshot/search.hpp"

#include "spill/screenshot/alignment.hpp"
#include "spill/screenshot/bounds.hpp"
#include "spill/screenshot/edge_check.hpp"
#include "spill/screenshot/statistics.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr std::size_t kMostSearchedPixels = 1'300'000;
constexpr std::size_t kLeastSearchedPixels = 30'000;
/// A picture of at most this many pixels is also searched at twice its size.
constexpr std::size_t kMostDoubledPixels = 160'000;

/// A grid with cells of fewer pixels than this is only a texture.
constexpr double kLeastPitch = 3.5;
/// With cells of fewer pixels than this, a JPEG blends neighbouring colours.
constexpr double kLeastSurePitch = 6;
/// The smallest board, as a share of the picture's shorter side. Anything smaller is an icon.
constexpr double kLeastShare = 0.12;
/// A board of this share of the picture's shorter side ends the search, if it is sure.
constexpr double kLargeShare = 0.3;
constexpr int kLeastChanges = 8;
constexpr int kLeastSureCells = 25;
constexpr double kLeastExplained = 0.55;
constexpr double kLeastSureExplained = 0.75;

/// A reading that may be the picture's board.
struct BoardCandidate {
  Reading reading;
  double weight = 0;  ///< How much of the picture it explains. The highest weight wins.
  double share = 0;   ///< Its longer side, as a share of the picture's shorter side.
};

/// Whether a lattice's tiles are plain, and not all of one colour as in text or a pattern.
bool has_varied_tiles(const CellSampler& sampler, const Lattice& lattice) {
  ColorStatistics colors;
  const std::size_t stride = 1 + (lattice.tiles.size() / 100);
  for (std::size_t i = 0; i < lattice.tiles.size(); i += stride) {
    colors.add(sampler.look_of(lattice.tiles[i]).color);
  }
  return sampler.pitch() >= kLeastPitch && colors.spread() > 10;
}

/// Returns how far the corners of a rectangle lie apart in two grids, in pixels.
double corner_shift(const Homography& a, const Homography& b, const CellRectangle& cells) {
  double most = 0;
  for (std::size_t i = 0; i < Corners().size(); ++i) {
    most = std::max(most, (a.corners_of(cells)[i] - b.corners_of(cells)[i]).length());
  }
  return most;
}

/// Adds the lines that something covers, on each side where the start of one shows. It adds as many
/// as make the board square, or else one.
void add_covered_lines(const CellSampler& sampler, BoardBounds& bounds) {
  for (const Side side : kAllSides) {
    const int missing = bounds.cells.last_line(side).area() - bounds.cells.depth_from(side);
    if (missing < 1 || !has_partial_line(sampler, bounds.cells, side)) continue;
    const CellRectangle larger = bounds.cells.grown(side, missing);
    const auto is_visible = [&](CellPosition cell) { return sampler.look_of(cell).is_visible(); };
    if (!std::ranges::all_of(larger.last_line(side).cells(), is_visible)) continue;
    bounds.cells = larger;
    std::erase_if(bounds.doubts, [side](const Doubt& doubt) { return doubt.side == side; });
    bounds.doubts.push_back({.kind = DoubtKind::ExtraLine, .side = side});
  }
}

/// Whether the colours change only on every second line of the grid, so that it is too fine.
bool is_subdivided(const Board& board) {
  std::array<int, 2> across{};
  std::array<int, 2> down{};
  for (int cell = 0; cell < board.size(); ++cell) {
    const int column = cell % board.width;
    const int row = cell / board.width;
    if (column > 0 && board.cells[cell] != board.cells[cell - 1]) ++across[column % 2];
    if (row > 0 && board.cells[cell] != board.cells[cell - board.width]) ++down[row % 2];
  }
  const auto is_lopsided = [](const std::array<int, 2>& counts) {
    return std::ranges::max(counts) > 10 + (5 * std::ranges::min(counts));
  };
  return is_lopsided(across) || is_lopsided(down);
}

std::optional<BoardCandidate> read_lattice(const ImagePyramid& picture, const Lattice& lattice,
                                           std::span<const Blob> blobs, std::optional<int> colors) {
  CellSampler sampler(picture, lattice.to_pixels, lattice.tiles);
  if (!has_varied_tiles(sampler, lattice)) return std::nullopt;
  std::optional<BoardBounds> bounds = find_bounds(sampler, lattice, lattice.core);
  for (int round = 0; round < 3 && bounds; ++round) {
    const Homography aligned = align_with_edges(sampler, bounds->cells);
    const double shift = corner_shift(aligned, sampler.to_pixels(), bounds->cells);
    if (shift < 0.06 * sampler.pitch() || !(shift < 1.5 * sampler.pitch())) break;
    sampler = CellSampler(picture, aligned, lattice.tiles);
    bounds = find_bounds(sampler, lattice, bounds->cells);
  }
  if (!bounds) return std::nullopt;
  const double shorter_side = std::min(picture.level(0).width, picture.level(0).height);
  const auto [columns, rows] = bounds->cells.size();
  const double share = std::max(columns, rows) * sampler.pitch() / shorter_side;
  if (share < kLeastShare) return std::nullopt;
  add_covered_lines(sampler, *bounds);

  const CellRectangle cells = bounds->cells;
  auto [reading, explained, changes] = read_grid(sampler, cells, blobs, colors);
  if (changes < kLeastChanges || explained < kLeastExplained ||
      3 * std::ssize(reading.palette) > 2 * cells.area()) {
    return std::nullopt;
  }
  for (const Doubt& doubt : check_edges(sampler, cells, reading)) {
    if (std::ranges::count(bounds->doubts, doubt.side, &Doubt::side) == 0) {
      reading.doubts.push_back(doubt);
    }
  }
  std::ranges::move(bounds->doubts, std::back_inserter(reading.doubts));
  const bool is_too_fine = is_subdivided(reading.board);
  if (is_too_fine || explained < kLeastSureExplained || cells.area() < kLeastSureCells ||
      changes < 3 * kLeastChanges || sampler.pitch() < kLeastSurePitch) {
    reading.doubts.push_back({.kind = DoubtKind::Grid});
  }
  const double weight = (changes + (cells.area() / 8.0)) * std::pow(explained, 2) *
                        std::pow(sampler.pitch(), 1.5) * (is_too_fine ? 0.5 : 1);
  return BoardCandidate{.reading = std::move(reading), .weight = weight, .share = share};
}

bool overlap(const BoardOutline& a, const BoardOutline& b) {
  const auto holds_center = [](const BoardOutline& outer, const BoardOutline& inner) {
    const auto [x, y] = outer.to_pixels().inverse()((inner.corners[0] + inner.corners[2]) * 0.5);
    return x > 0 && y > 0 && x < outer.size.columns && y < outer.size.rows;
  };
  return holds_center(a, b) || holds_center(b, a);
}

}  // namespace

void for_each_scale(
    const ImagePyramid& picture,
    const std::function<bool(std::span<const Blob>, std::span<const Lattice>)>& visit) {
  const auto search = [&visit](const Image& copy, double scale) {
    const std::vector<Blob> blobs = find_blobs(copy, scale);
    return visit(blobs, find_lattices(blobs));
  };
  for (int level = picture.levels() - 1; level >= 0; --level) {
    const std::size_t pixels = picture.level(level).pixels.size();
    if (pixels < kLeastSearchedPixels && level > 0) continue;
    if (pixels > kMostSearchedPixels || search(picture.level(level), std::exp2(level))) return;
  }
  if (picture.level(0).pixels.size() <= kMostDoubledPixels) search(picture.level(0).doubled(), 0.5);
}

std::optional<Reading> search_for_board(const ImagePyramid& picture, std::optional<int> colors) {
  std::vector<BoardCandidate> candidates;
  // A sure reading beats an unsure one that explains only a little more.
  const auto rank_of = [](const BoardCandidate& one) {
    return one.weight * (one.reading.is_sure() ? 1.03 : 1);
  };
  for_each_scale(picture, [&](std::span<const Blob> blobs, std::span<const Lattice> lattices) {
    for (const Lattice& lattice : lattices) {
      if (auto candidate = read_lattice(picture, lattice, blobs, colors)) {
        candidates.push_back(*std::move(candidate));
      }
    }
    std::ranges::sort(candidates, std::greater{}, rank_of);
    return !candidates.empty() && candidates[0].reading.is_sure() &&
           candidates[0].share > kLargeShare;
  });
  if (candidates.empty()) return std::nullopt;

  Reading best = candidates[0].reading;
  const auto is_second_board = [&](const BoardCandidate& other) {
    return other.weight > 0.4 * candidates[0].weight && other.reading.is_sure() &&
           !overlap(best.outline, other.reading.outline) && other.reading.board != best.board;
  };
  if (std::ranges::any_of(candidates, is_second_board)) {
    best.doubts.push_back({.kind = DoubtKind::Grid});
  }
  return best;
}

}  // namespace gridbox::spill::screenshot
