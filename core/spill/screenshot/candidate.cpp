#include "spill/screenshot/candidate.hpp"

#include "spill/screenshot/alignment.hpp"
#include "spill/screenshot/bounds.hpp"
#include "spill/screenshot/edge_check.hpp"
#include "spill/screenshot/grid_reader.hpp"
#include "spill/screenshot/statistics.hpp"
#include "spill/screenshot/surroundings.hpp"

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
  constexpr int kMostNearlyWonCells = 900;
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
  if (fit.sharp_edges + fit.vague_edges >= kLeastEdges) return fit.sharp_share() > kLeastSharpShare;

  // A board that is nearly won has only a few tiles of other colours.
  const ColorVector usual = colors.mean();
  return lattice.core.area() <= kMostNearlyWonCells &&
         std::ranges::any_of(lattice.core.cells(), [&](CellPosition cell) {
           return distance(sampler.look_of(cell).color, usual) > 2 * kLeastTileContrast;
         });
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
  for (int round = 0; round < 5 && bounds; ++round) {
    const Homography aligned = align_with_edges(sampler, bounds->cells);
    const double shift =
        corner_shift(aligned, sampler.to_pixels(), bounds->cells) / sampler.pitch();
    if (shift < 0.06 || shift > 1.5 || std::isnan(shift)) break;
    sampler = CellSampler(picture, aligned, lattice.tiles);
    bounds = find_bounds(sampler, lattice, bounds->cells);
  }
  return bounds;
}

/// Whether nearly every cell was found as a tile. Then the grid is plain to see, even if the board
/// is nearly all one colour.
bool is_fully_tiled(const Lattice& lattice, const CellRectangle& cells) {
  const auto is_inside = [&cells](CellPosition tile) { return cells.contains(tile); };
  return cells.is_square() && cells.area() >= kLeastSureCells &&
         10 * std::ranges::count_if(lattice.tiles, is_inside) >= 9 * cells.area();
}

bool is_board(const CheckedReading& checked, bool is_tiled) {
  const auto& [reading, fit] = checked;
  return fit.sharp_edges >= (is_tiled ? 2 : kLeastEdges) && fit.sharp_share() >= kLeastSharpShare &&
         fit.explained >= kLeastExplained &&
         3 * std::ssize(reading.palette) <= 2 * reading.board.size();
}

bool is_grid_sure(const CheckedReading& checked, bool is_tiled, double pitch) {
  const auto& [reading, fit] = checked;
  const int cells = reading.board.size();
  const bool is_square = reading.board.width == reading.board.height;
  // Few edges show how many squares a large flood has, and an odd shape suggests a miscount.
  if (!is_square && 5 * fit.sharp_edges < 2 * cells) return false;
  const bool may_be_icon = cells <= 36 && pitch < 12;
  if (may_be_icon) return false;
  // A small board is sure only if it is square, and every one of its edges is clear.
  const bool is_clear = is_square && fit.vague_edges == 0;
  const bool is_large_enough =
      (fit.sharp_edges >= kLeastSureEdges && cells >= kLeastSureCells) || is_tiled ||
      (is_clear && 4 * fit.sharp_edges >= 3 * kLeastSureEdges && cells >= 16);
  return is_large_enough && reading.palette.size() > 2 &&
         fit.sharp_share() >= kLeastSureSharpShare && fit.explained >= kLeastSureExplained &&
         pitch >= kLeastSurePitch && !is_subdivided(reading.board);
}

void add_doubts_about_outline(const CellSampler& sampler, const BoardBounds& bounds, bool is_tiled,
                              CheckedReading& checked) {
  std::vector<Doubt>& doubts = checked.reading.doubts;
  std::ranges::copy(bounds.doubts, std::back_inserter(doubts));
  for (const Doubt& doubt : check_edges(sampler, bounds.cells, checked.reading)) {
    // One question about a side is enough, and so is one about a square.
    const auto is_asked = [&doubt](const Doubt& other) {
      return doubt.side ? other.side == doubt.side
                        : std::ranges::find_first_of(other.cells, doubt.cells) != other.cells.end();
    };
    if (std::ranges::none_of(doubts, is_asked)) doubts.push_back(doubt);
  }
  // With few edges to go by, a side that does not fit may mean that the whole grid is askew.
  const auto is_about_side = [](const Doubt& doubt) { return doubt.side.has_value(); };
  const bool may_be_askew =
      checked.fit.sharp_edges < 3 * kLeastSureEdges && std::ranges::any_of(doubts, is_about_side);
  if (may_be_askew || !is_grid_sure(checked, is_tiled, sampler.pitch())) {
    doubts.push_back({.kind = DoubtKind::Grid});
  }
}

double weight_of(const CheckedReading& checked, double pitch) {
  const auto& [reading, fit] = checked;
  // A grid that does not fit finds colours that are only blends, so each colour has a cost.
  const auto colors = static_cast<double>(std::max<std::size_t>(4, reading.palette.size()));
  return (fit.sharp_edges + (reading.board.size() / 4.0)) *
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
  // The checks learn the tiles' look from the board itself, whichever blobs found it.
  sampler = CellSampler(picture, sampler.to_pixels(), example_tiles(sampler, bounds->cells));
  add_covered_lines(sampler, *bounds);

  CheckedReading checked = read_grid(sampler, bounds->cells, blobs, colors);
  const bool is_tiled = is_fully_tiled(lattice, bounds->cells);
  if (!is_board(checked, is_tiled)) return std::nullopt;
  add_doubts_about_outline(sampler, *bounds, is_tiled, checked);
  const double weight = weight_of(checked, sampler.pitch());
  return BoardCandidate{.reading = std::move(checked.reading), .weight = weight, .share = share};
}

}  // namespace gridbox::spill::screenshot
