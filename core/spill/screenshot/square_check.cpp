#include "spill/screenshot/square_check.hpp"

#include <functional>

#include "spill/screenshot/alignment.hpp"
#include "spill/screenshot/clustering.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr std::size_t kLeastForModel = 3;
constexpr std::size_t kMostForModel = 31;
/// A cell is covered if this much more of it than usual is unexplained. A mouse pointer is less.
constexpr double kCoveredShare = 0.42;
/// Less is enough if the same cover reaches other cells too.
constexpr double kPartlyCoveredShare = 0.2;
constexpr double kTouchedShare = 0.1;

/// Returns the usual look of some cells: the median of each sample.
CellLook usual_look(std::span<const CellLook* const> looks) {
  CellLook model;
  if (looks.size() < kLeastForModel) return model;
  const std::size_t count = std::min(looks.size(), kMostForModel);
  for (int sample = 0; sample < kSamplesPerCell; ++sample) {
    std::vector<ColorVector> offsets;
    for (std::size_t i = 0; i < count; ++i) {
      const CellLook& look = *looks[i * looks.size() / count];
      if (look.face[sample]) offsets.push_back(look.samples[sample] - look.color);
    }
    model.samples[sample] = median_color(offsets);
    model.face[sample] = !offsets.empty();
  }
  return model;
}

/// Returns how much more of each cell than usual is unexplained.
std::vector<double> unexplained_shares(const CellSampler& sampler, const CellRectangle& cells,
                                       const Classification& found) {
  std::vector<const CellLook*> looks;
  std::vector<std::vector<const CellLook*>> by_color(found.palette.size());
  for (const CellPosition cell : cells.cells()) {
    looks.push_back(&sampler.look_of(cell));
    by_color[found.board.cells[cells.index_of(cell)]].push_back(looks.back());
  }
  std::vector<CellLook> models(by_color.size());
  std::ranges::transform(by_color, models.begin(), usual_look);

  // A symbol is expected only if many tiles have one. Otherwise a cover could be its own model.
  const double usual_mark = quantile(looks, 0.6, &CellLook::marked_share);
  std::vector<double> shares;
  for (std::size_t cell = 0; cell < looks.size(); ++cell) {
    const CellLook& model = models[found.board.cells[cell]];
    const double beside_model =
        model.face.any() ? sampler.unexplained_share(*looks[cell], model) : 0;
    const double share = std::max(beside_model, looks[cell]->marked_share - (2.5 * usual_mark));
    shares.push_back(looks[cell]->is_visible() ? share : 1);
  }
  const double usual = std::min(quantile(shares, 0.6), 0.1);
  for (double& share : shares) share -= 1.5 * usual;
  return shares;
}

/// What is odd about one cell.
struct CellFindings {
  double unexplained = 0;
  /// Whether the unexplained part has another of the board's colours. Then it may be the tile
  /// itself, beside a cover that happens to have a tile's colour.
  bool shows_other_tile = false;
  bool has_odd_rim = false;
  bool has_odd_color = false;  ///< Whether it is tinted, or its colour is hardly anywhere else.
  bool is_unclear = false;
  bool is_marked = false;  ///< Whether its colour shows clearly beside a mark.

  [[nodiscard]] bool is_touched() const { return unexplained > kTouchedShare || has_odd_rim; }
  [[nodiscard]] bool is_odd() const { return is_touched() || has_odd_color || is_unclear; }
};

bool shows_other_tile(const CellSampler& sampler, const CellLook& look,
                      std::span<const ColorVector> palette) {
  const SampleMask unexplained = sampler.unexplained_samples(look, {});
  int count = 0;
  for (int i = 0; i < kSamplesPerCell; ++i) {
    const ColorVector color = look.samples[i];
    if (unexplained[i] &&
        distance(color, palette[nearest_color(palette, color)]) < sampler.tolerance()) {
      ++count;
    }
  }
  return count >= 4;
}

/// Whether some cells, in ascending order, fill a rectangle.
bool is_rectangle(std::span<const int> cells, const Board& board) {
  const auto column_of = [&board](int cell) { return cell % board.width; };
  const auto [left, right] = std::ranges::minmax(cells, {}, column_of);
  const int rows = (cells.back() / board.width) - (cells.front() / board.width) + 1;
  return rows * (column_of(right) - column_of(left) + 1) == std::ssize(cells);
}

bool is_corner(int cell, const Board& board) {
  return cell == 0 || cell == board.width - 1 || cell == board.size() - board.width ||
         cell == board.size() - 1;
}

/// Whether a patch could be a player's flood, which starts in a corner and is not a rectangle.
bool may_be_flood(std::span<const int> cells, const Board& board) {
  const auto in_corner = [&board](int cell) { return is_corner(cell, board); };
  return std::ranges::any_of(cells, in_corner) && !is_rectangle(cells, board);
}

/// Returns, for each colour, whether it has only two tiny patches, or one that is no large flood.
std::vector<bool> rare_colors(const Board& board) {
  const std::vector<int> patches = count_patches(board);
  std::vector<std::vector<int>> cells(patches.size());
  for (int cell = 0; cell < board.size(); ++cell) cells[board.cells[cell]].push_back(cell);
  std::vector<bool> is_rare(patches.size());
  for (std::size_t color = 0; color < patches.size(); ++color) {
    const bool is_large_flood =
        5 * std::ssize(cells[color]) > board.size() && may_be_flood(cells[color], board);
    is_rare[color] = (patches[color] == 1 && !is_large_flood) ||
                     (patches[color] == 2 && cells[color].size() <= 4);
  }
  return is_rare;
}

/// Whether a cell's colour goes on past the board's edge, as a finger's does.
bool goes_on_outside(const CellSampler& sampler, const CellRectangle& cells, CellPosition cell) {
  return std::ranges::any_of(kAllSides, [&](Side side) {
    const auto has_it_at = [&](double depth, double sideways) {
      const auto color = sampler.color_beyond(cell, side, depth, sideways);
      return color && distance(*color, sampler.look_of(cell).color) < 30;
    };
    const auto has_it = [&](double sideways) {
      return has_it_at(0.1, sideways) && has_it_at(0.35, sideways);
    };
    return !cells.contains(cell + step_towards(side)) &&
           std::ranges::any_of(std::array{-0.4, 0.0, 0.4}, has_it);
  });
}

/// Clears what an app's own mark on the starting square would explain. That is a symbol in any
/// corner, or an outline or a glow in the usual one.
void overlook_start_mark(std::span<CellFindings> findings, const Board& board) {
  for (int cell = 0; cell < board.size(); ++cell) {
    CellFindings& one = findings[cell];
    const bool has_symbol = one.is_marked && is_corner(cell, board);
    const bool may_have_outline =
        cell == 0 && !one.has_odd_color && one.unexplained < kPartlyCoveredShare;
    if (has_symbol) one.shows_other_tile = false;
    if (has_symbol || may_have_outline) {
      one.unexplained = 0;
      one.has_odd_rim = false;
    }
  }
}

std::vector<CellFindings> examine_cells(const CellSampler& sampler, const CellRectangle& cells,
                                        const Classification& found, std::span<const int> marked) {
  const std::vector<double> shares = unexplained_shares(sampler, cells, found);
  const std::vector<bool> is_rare = rare_colors(found.board);
  std::vector<CellFindings> findings;
  for (const CellPosition cell : cells.cells()) {
    const Color color = found.board.cells[cells.index_of(cell)];
    findings.push_back(
        {.unexplained = shares[cells.index_of(cell)],
         .shows_other_tile = shows_other_tile(sampler, sampler.look_of(cell), found.palette),
         .has_odd_rim = sampler.look_of(cell).odd_rim > 0.3,
         .has_odd_color = is_rare[color]});
  }
  for (const CellPosition cell : cells.cells()) {
    CellFindings& one = findings[cells.index_of(cell)];
    one.has_odd_rim =
        one.has_odd_rim || (one.has_odd_color && goes_on_outside(sampler, cells, cell));
  }
  for (const int cell : marked) findings[cell].is_marked = true;
  overlook_start_mark(findings, found.board);
  for (const int cell : found.tinted) findings[cell].has_odd_color = true;
  for (const int cell : found.unclear) findings[cell].is_unclear = true;
  return findings;
}

/// Returns the groups of adjacent cells that are odd in some way.
std::vector<std::vector<int>> group_odd_cells(Board board, std::span<const CellFindings> findings) {
  std::ranges::transform(findings, board.cells.begin(), &CellFindings::is_odd);
  const std::vector<int> patches = number_patches(board);
  std::vector<std::vector<int>> groups(std::ranges::max(patches) + 1);
  for (int cell = 0; cell < board.size(); ++cell) {
    if (findings[cell].is_odd()) groups[patches[cell]].push_back(cell);
  }
  std::erase_if(groups, [](const std::vector<int>& group) { return group.empty(); });
  return groups;
}

/// Whether a group of cells has only marks that do not hide its colours: a symbol on one cell, a
/// mouse pointer on two, or slivers of a line on any number.
bool is_only_marked(std::span<const CellFindings> group) {
  const auto is_readable = [](const CellFindings& cell) {
    return !cell.has_odd_color && !cell.is_unclear &&
           (cell.is_marked || cell.unexplained < kPartlyCoveredShare);
  };
  const auto is_slight = [&group](const CellFindings& cell) {
    if (group.size() <= 2) return group.size() == 1 || cell.unexplained < kCoveredShare;
    return cell.unexplained < 0.3 && !cell.shows_other_tile;
  };
  return std::ranges::all_of(group, is_readable) && std::ranges::all_of(group, is_slight);
}

/// Whether something lies over a group of cells. A highlight keeps to one square, and a mark leaves
/// each square's colour to see. A cover does neither.
bool is_covered(std::span<const CellFindings> group) {
  if (is_only_marked(group)) return false;
  const auto count = [group](auto test) { return std::ranges::count_if(group, test); };
  const auto is_hidden = [](const CellFindings& cell) { return cell.unexplained > kCoveredShare; };
  const auto two_tiles_over = [&count](double share) {
    return count([share](const CellFindings& cell) {
      return cell.shows_other_tile && cell.unexplained > share;
    });
  };
  return count(is_hidden) > 0 || count(&CellFindings::is_unclear) >= 4 ||
         two_tiles_over(kPartlyCoveredShare) >= (group.size() > 2 ? 1 : 2) ||
         two_tiles_over(kTouchedShare) >= 4 ||
         (count(&CellFindings::has_odd_color) > 0 && count(&CellFindings::is_touched) > 0);
}

/// Whether a group in an odd colour is a plain panel that happens to keep to the grid.
bool is_panel(std::span<const int> group, const Classification& found) {
  constexpr std::size_t kLeastPanel = 4;
  const Board& board = found.board;
  const auto differs = [&](int cell) { return board.cells[cell] != board.cells[group.front()]; };
  if (group.size() < kLeastPanel || std::ranges::any_of(group, differs)) return false;
  const bool is_tinted = std::ranges::binary_search(found.tinted, group.front());
  return is_tinted ? !may_be_flood(group, board) : is_rectangle(group, board);
}

GridFit measure_fit(const CellSampler& sampler, const CellRectangle& cells, const Board& board,
                    std::span<const Doubt> doubts) {
  std::vector<bool> is_doubted(board.size());
  for (const Doubt& doubt : doubts) {
    for (const int cell : doubt.cells) is_doubted[cell] = true;
  }
  GridFit fit;
  for (const CellPosition cell : cells.cells()) {
    if (is_doubted[cells.index_of(cell)]) continue;
    fit.explained += 1.0 / cells.area();
    for (const Side side : {Side::Right, Side::Bottom}) {
      const CellPosition next = cell + step_towards(side);
      if (!cells.contains(next) || is_doubted[cells.index_of(next)]) continue;
      if (board.cells[cells.index_of(next)] == board.cells[cells.index_of(cell)]) continue;
      ++(has_sharp_edge(sampler, cell, side) ? fit.sharp_edges : fit.vague_edges);
    }
  }
  return fit;
}

}  // namespace

SquareCheck check_squares(const CellSampler& sampler, const CellRectangle& cells,
                          const Classification& found, std::span<const int> marked) {
  const std::vector<CellFindings> findings = examine_cells(sampler, cells, found, marked);
  SquareCheck check;
  for (const std::vector<int>& group : group_odd_cells(found.board, findings)) {
    std::vector<CellFindings> own(group.size());
    std::ranges::transform(group, own.begin(), [&findings](int cell) { return findings[cell]; });
    if (is_covered(own) ||
        (std::ranges::all_of(own, &CellFindings::has_odd_color) && is_panel(group, found))) {
      check.doubts.push_back({.kind = DoubtKind::CoveredSquares, .cells = group});
      continue;
    }
    for (const int cell : group) {
      if (!findings[cell].is_unclear) continue;
      check.doubts.push_back({.kind = DoubtKind::UnclearSquare, .cells = {cell}});
    }
  }
  check.fit = measure_fit(sampler, cells, found.board, check.doubts);
  return check;
}

}  // namespace gridbox::spill::screenshot
