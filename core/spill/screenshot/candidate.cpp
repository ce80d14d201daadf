#include "spill/screenshot/candidate.hpp"

#include "spill/screenshot/alignment.hpp"
#include "spill/screenshot/bounds.hpp"
#include "spill/screenshot/edge_check.hpp"
#include "spill/screenshot/grid_reader.hpp"
#include "spill/screenshot/statistics.hpp"

namespace gridbox::spill::screenshot {
namespace {

// A grid with less than any of these is not a board.
constexpr double kLeastPitch = 3.5;
constexpr double kLeastShare = 0.12;  ///< Anything smaller is an icon.
constexpr int kLeastEdges = 8;
constexpr double kLeastSharpShare = 0.55;
constexpr double kLeastExplained = 0.55;

// A grid with less than any of these is in doubt.
constexpr double kLeastSurePitch = 6;  ///< Below this, a JPEG blends neighbouring colours.
constexpr int kLeastSureCells = 25;
constexpr int kLeastSureEdges = 16;
constexpr double kLeastSureSharpShare = 0.7;
constexpr double kLeastSureExplained = 0.75;

/// A few blobs are only worth following up if their board would have at most this many cells across
/// the picture. Text and noise have many small blobs, and some always line up.
constexpr double kMostCellsForFewTiles = 45;
constexpr std::size_t kFewTiles = 12;

/// A quick test of some of a lattice's tiles. In text or a pattern they are all of one colour, and
/// in a natural texture they do not end at the lattice's lines.
bool has_real_tiles(const CellSampler& sampler, const Lattice& lattice) {
  constexpr std::size_t kTilesTested = 40;
  constexpr double kLeastTileContrast = 24;
  constexpr double kMostFlatTolerance = 70;
  // Each shaded or patterned tile has an outline, so a board of them has a blob in most cells.
  const bool is_sparse = 4 * std::ssize(lattice.tiles) < lattice.core.area();
  if (is_sparse && sampler.tolerance() > kMostFlatTolerance) return false;
  ColorStatistics colors;
  GridFit fit;
  for (std::size_t i = 0; i < lattice.tiles.size();
       i += 1 + (lattice.tiles.size() / kTilesTested)) {
    const CellPosition tile = lattice.tiles[i];
    const ColorVector color = sampler.look_of(tile).color;
    colors.add(color);
    for (const Side side : kAllSides) {
      const CellPosition next = tile + step_towards(side);
      if (!lattice.core.contains(next)) continue;
      colors.add(sampler.look_of(next).color);
      if (distance(color, sampler.look_of(next).color) < kLeastTileContrast) continue;
      ++(has_sharp_edge(sampler, tile, side) ? fit.sharp_edges : fit.vague_edges);
    }
  }
  return colors.spread() > 10 && fit.sharp_share() > kLeastSharpShare;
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

/// Whether a grid is too fine along one axis, whose coordinate `line_of` gives for a cell. Then the
/// colours change only on every second line, or each colour keeps to the odd or the even lines.
bool is_subdivided(const Board& board, int step, auto line_of) {
  std::array<int, 2> changes{};
  std::vector<int> balances(kMaxColors);
  for (int cell = 0; cell < board.size(); ++cell) {
    const int line = line_of(cell);
    if (line > 0 && board.cells[cell] != board.cells[cell - step]) ++changes[line % 2];
    balances[board.cells[cell]] += line % 2 == 0 ? 1 : -1;
  }
  int one_sided = 0;
  for (const int balance : balances) one_sided += std::abs(balance);
  return std::ranges::max(changes) > 10 + (5 * std::ranges::min(changes)) ||
         one_sided > 10 + (0.6 * board.size());
}

bool is_subdivided(const Board& board) {
  return is_subdivided(board, 1, [&board](int cell) { return cell % board.width; }) ||
         is_subdivided(board, board.width, [&board](int cell) { return cell / board.width; });
}

/// Finds the board's bounds and aligns the sampler's grid with its edges, in turn, because each
/// depends on the other.
std::optional<BoardBounds> settle_on_board(const ImagePyramid& picture, const Lattice& lattice,
                                           CellSampler& sampler) {
  std::optional<BoardBounds> bounds = find_bounds(sampler, lattice, lattice.core);
  for (int round = 0; round < 3 && bounds; ++round) {
    const Homography aligned = align_with_edges(sampler, bounds->cells);
    const double shift =
        corner_shift(aligned, sampler.to_pixels(), bounds->cells) / sampler.pitch();
    if (!(shift > 0.06 && shift < 1.5)) break;
    sampler = CellSampler(picture, aligned, lattice.tiles);
    bounds = find_bounds(sampler, lattice, bounds->cells);
  }
  return bounds;
}

bool is_board(const CheckedReading& checked) {
  const auto& [reading, fit] = checked;
  return fit.sharp_edges >= kLeastEdges && fit.sharp_share() >= kLeastSharpShare &&
         fit.explained >= kLeastExplained &&
         3 * std::ssize(reading.palette) <= 2 * reading.board.size();
}

bool is_grid_sure(const CheckedReading& checked, double pitch) {
  const auto& [reading, fit] = checked;
  return fit.sharp_edges >= kLeastSureEdges && fit.sharp_share() >= kLeastSureSharpShare &&
         fit.explained >= kLeastSureExplained && reading.board.size() >= kLeastSureCells &&
         pitch >= kLeastSurePitch && !is_subdivided(reading.board);
}

double weight_of(const CheckedReading& checked, double pitch) {
  const auto& [reading, fit] = checked;
  // A grid that does not fit finds colours that are only blends, so each colour has a cost.
  const auto colors = static_cast<double>(std::max<std::size_t>(4, reading.palette.size()));
  return (fit.sharp_edges + (reading.board.size() / 8.0)) *
         std::pow(fit.explained * fit.sharp_share() * pitch, 1.5) *
         (is_subdivided(reading.board) ? 0.4 : 1) / std::sqrt(colors);
}

}  // namespace

std::optional<BoardCandidate> read_lattice(const ImagePyramid& picture, const Lattice& lattice,
                                           std::span<const Blob> blobs, std::optional<int> colors) {
  const double shorter_side = std::min(picture.level(0).width, picture.level(0).height);
  const double least_pitch =
      lattice.tiles.size() < kFewTiles ? shorter_side / kMostCellsForFewTiles : 0;
  CellSampler sampler(picture, lattice.to_pixels, lattice.tiles);
  if (sampler.pitch() < std::max(kLeastPitch, least_pitch) || !has_real_tiles(sampler, lattice)) {
    return std::nullopt;
  }
  std::optional<BoardBounds> bounds = settle_on_board(picture, lattice, sampler);
  if (!bounds) return std::nullopt;
  const auto [columns, rows] = bounds->cells.size();
  const double share = std::max(columns, rows) * sampler.pitch() / shorter_side;
  if (share < kLeastShare) return std::nullopt;
  add_covered_lines(sampler, *bounds);

  CheckedReading checked = read_grid(sampler, bounds->cells, blobs, colors);
  if (!is_board(checked)) return std::nullopt;
  std::vector<Doubt>& doubts = checked.reading.doubts;
  std::ranges::copy(bounds->doubts, std::back_inserter(doubts));
  for (const Doubt& doubt : check_edges(sampler, bounds->cells, checked.reading)) {
    if (std::ranges::count(doubts, doubt.side, &Doubt::side) == 0) doubts.push_back(doubt);
  }
  if (!is_grid_sure(checked, sampler.pitch())) doubts.push_back({.kind = DoubtKind::Grid});
  const double weight = weight_of(checked, sampler.pitch());
  return BoardCandidate{.reading = std::move(checked.reading), .weight = weight, .share = share};
}

}  // namespace gridbox::spill::screenshot
