#include "spill/screenshot/bounds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "spill/rules/board.hpp"
#include "spill/screenshot/coverage.hpp"
#include "spill/screenshot/sampling.hpp"

namespace gridbox::spill::screenshot {
namespace {

// These constants were tuned on the drawing styles that `tests/pictures` generates.
/// A grid with cells of fewer pixels than this is only a texture.
constexpr double kLeastPitch = 5.5;
constexpr double kOtherColor = 30;
/// The RGB distance within which a colour matches one already seen. It is generous, because JPEG
/// blends a small tile with its surroundings.
constexpr double kKnownColor = 38;
constexpr double kPure = 0.6;
constexpr int kLeastSide = 3;
/// At least one in this many cells of the core must be a lone tile.
constexpr int kMostSquaresPerTile = 16;
constexpr int kLeastSureSquares = 36;
constexpr int kLeastChanges = 8;
constexpr int kMostSquaresPerChange = 12;
/// The smallest board, as a fraction of the image's shorter side. Anything smaller is an icon.
constexpr double kLeastShare = 0.12;

/// Each cell's score when searching for the board's core, indexed by `CoveringBlobKind`.
constexpr std::array kScores{1.0, 1.0, -0.7, 0.2, -0.3, -2.0};

/// A side of a rectangle: 0 is left, 1 is top, 2 is right and 3 is bottom.
using RectangleSide = int;
constexpr std::array<RectangleSide, 4> kSides{0, 1, 2, 3};
constexpr RectangleSide opposite(RectangleSide side) { return (side + 2) % 4; }

/// A rectangle of grid cells: columns `left` to `right` - 1, and rows `top` to `bottom` - 1.
struct CellRectangle {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  [[nodiscard]] int size() const { return (right - left) * (bottom - top); }
  [[nodiscard]] bool is_square() const { return right - left == bottom - top; }

  /// Returns the rectangle's outermost row or column on one side.
  [[nodiscard]] CellRectangle last_line(RectangleSide side) const {
    return grown(side, -1).beside(side);
  }

  /// Returns the row or column just outside one side.
  [[nodiscard]] CellRectangle beside(RectangleSide side) const {
    CellRectangle line = grown(side);
    line.*kEdges[opposite(side)] = this->*kEdges[side];
    return line;
  }

  [[nodiscard]] CellRectangle grown(RectangleSide side, int by = 1) const {
    CellRectangle larger = *this;
    larger.*kEdges[side] += side < 2 ? -by : by;
    return larger;
  }

  static constexpr std::array kEdges{&CellRectangle::left, &CellRectangle::top,
                                     &CellRectangle::right, &CellRectangle::bottom};
};

/// Returns the rectangle with the greatest sum of scores, by Kadane's algorithm for each pair of
/// rows.
CellRectangle find_core(const std::vector<CoveringBlobKind>& covers, int columns, int rows) {
  CellRectangle best;
  double most = 0;
  for (int top = 0; top < rows; ++top) {
    std::vector<double> sums(columns);
    for (int row = top; row < std::min(rows, top + kMaxSide); ++row) {
      double run = 0;
      for (int left = 0, column = 0; column < columns; ++column) {
        sums[column] += kScores[std::to_underlying(covers[(row * columns) + column])];
        if (run <= 0) left = column;
        run = std::max(run, 0.0) + sums[column];
        if (run <= most) continue;
        most = run;
        best = {.left = left, .top = top, .right = column + 1, .bottom = row + 1};
      }
    }
  }
  return best;
}

/// Grows and trims a rectangle of grid cells until it matches the board, and then scores it.
class BoardFinder {
public:
  BoardFinder(const Image& picture, const BlobMap& blobs, const PixelGrid& lattice)
      : picture_(&picture),
        lattice_(lattice),
        covers_(classify_cells(picture, blobs, lattice)),
        board_(find_core(covers_, lattice.across.count, lattice.down.count)) {}

  std::optional<GridCandidate> find() && {
    if (!has_tiles_of_two_colors()) return std::nullopt;
    // Shrink the core first, because its outermost row may be a row of colour buttons next to the
    // board.
    for (const RectangleSide side : kSides) {
      if (board_.size() >= 5 * board_.beside(side).size()) board_ = board_.grown(side, -1);
    }
    learn_colors(board_);
    while (colors_.size() <= kMaxColors &&
           (grow(/*admits_flood=*/false) || grow(/*admits_flood=*/true))) {
    }
    for (const RectangleSide side : kSides) trim_surroundings(side);
    return score_board();
  }

private:
  [[nodiscard]] std::vector<int> cells_in(const CellRectangle& part) const {
    std::vector<int> cells;
    for (int row = std::max(0, part.top); row < std::min(part.bottom, lattice_.down.count); ++row) {
      for (int column = std::max(0, part.left);
           column < std::min(part.right, lattice_.across.count); ++column) {
        cells.push_back((row * lattice_.across.count) + column);
      }
    }
    return cells;
  }

  [[nodiscard]] CellSample square(int cell) const { return sample_cell(*picture_, lattice_, cell); }

  [[nodiscard]] bool has_color(int cell, Rgb color, double tolerance = kOtherColor) const {
    return distance(square(cell).color, color) < tolerance;
  }

  [[nodiscard]] bool is_known(Rgb color) const {
    return std::ranges::any_of(colors_,
                               [color](Rgb known) { return distance(color, known) < kKnownColor; });
  }

  /// Whether the core has enough lone tiles, in at least two colours. A decorative pattern, such as
  /// that on a finished board, does not.
  [[nodiscard]] bool has_tiles_of_two_colors() const {
    std::vector<Rgb> tiles;
    for (const int cell : cells_in(board_)) {
      if (covers_[cell] == CoveringBlobKind::Tile) tiles.push_back(square(cell).color);
    }
    const auto differ = [](Rgb a, Rgb b) { return distance(a, b) > kKnownColor; };
    return std::ssize(tiles) * kMostSquaresPerTile >= board_.size() &&
           std::ranges::adjacent_find(tiles, differ) != tiles.end();
  }

  /// Whether a cell is part of the board. A dark tile's blob may merge with a dark background, so a
  /// background cell also counts if it is surrounded by small aligned blobs.
  [[nodiscard]] bool is_on_board(int cell) const {
    if (covers_[cell] != CoveringBlobKind::Background) return true;
    const int columns = lattice_.across.count;
    if (cell % columns == 0 || cell % columns == columns - 1) return false;
    return std::ranges::all_of(std::array{-columns, -1, 1, columns}, [&](int step) {
      const int next = cell + step;
      return next >= 0 && next < lattice_.size() && covers_[next] <= CoveringBlobKind::Patch;
    });
  }

  void learn_colors(const CellRectangle& part) {
    for (const int cell : cells_in(part)) {
      const auto [color, purity] = square(cell);
      if (purity > kPure && is_on_board(cell) && !is_known(color)) {
        colors_.push_back(color);
      }
    }
  }

  /// Whether more than half of the cells have this colour. Cells outside the grid are ignored.
  [[nodiscard]] bool is_mostly(const CellRectangle& part, Rgb color) const {
    return 2 * count_of(color, part) > std::ssize(cells_in(part));
  }

  /// Whether the row or column outside a side is background. The background may have a tile's
  /// colour, but unlike the flood it continues past both ends of the line.
  [[nodiscard]] bool is_background(RectangleSide side) const {
    const CellRectangle line = board_.beside(side);
    const std::vector<int> cells = cells_in(line);
    const Rgb color = square(cells.front()).color;
    const auto is_part = [&](int cell) {
      return covers_[cell] == CoveringBlobKind::Background && has_color(cell, color);
    };
    // The margin may be narrower than a cell, so sample one pixel a quarter of a cell past the end.
    const auto goes_on = [&](RectangleSide end) {
      const CellRectangle past = line.beside(end);
      const double inwards = end < 2 ? 0.25 : -0.25;
      const double x =
          lattice_.across.center(past.left) + (end % 2 == 0 ? inwards * lattice_.across.pitch : 0);
      const double y =
          lattice_.down.center(past.top) + (end % 2 == 0 ? 0 : inwards * lattice_.down.pitch);
      if (x < 0 || y < 0 || x >= picture_->width || y >= picture_->height) return true;
      return distance(picture_->at(static_cast<int>(x), static_cast<int>(y)), color) < kOtherColor;
    };
    return 5 * std::ranges::count_if(cells, is_part) > 4 * line.size() && goes_on((side + 1) % 4) &&
           goes_on((side + 3) % 4);
  }

  [[nodiscard]] bool has_each_color_once(const std::vector<int>& cells) const {
    const auto is_there_once = [&](Rgb color) {
      const auto has_it = [&](int cell) { return has_color(cell, color, kKnownColor); };
      return std::ranges::count_if(cells, has_it) == 1;
    };
    return colors_.size() >= 3 && std::ranges::all_of(colors_, is_there_once);
  }

  /// Whether the cells look like the app's colour buttons: each colour once, plus something else.
  [[nodiscard]] bool is_row_of_buttons(const std::vector<int>& cells) const {
    return cells.size() > colors_.size() && has_each_color_once(cells);
  }

  /// Whether the row or column outside a side belongs to the board. With `admits_flood`, a large
  /// area in an unseen colour counts too, unless that colour is also outside the opposite side.
  [[nodiscard]] bool continues_on(RectangleSide side, bool admits_flood) const {
    const std::vector<int> cells = cells_in(board_.beside(side));
    int known = 0;
    int new_patches = 0;
    int flooded = 0;
    for (const int cell : cells) {
      const auto [color, purity] = square(cell);
      if (purity <= kPure && covers_[cell] != CoveringBlobKind::Tile) continue;
      if (is_known(color)) {
        ++known;
      } else if (covers_[cell] <= CoveringBlobKind::Patch) {
        ++new_patches;
      } else if (admits_flood && covers_[cell] == CoveringBlobKind::LargePatch) {
        flooded += is_mostly(board_.beside(opposite(side)), color) ? 0 : 1;
      }
    }
    const int fitting = known + std::min(2 * known, new_patches) + flooded;
    // Most boards are square, so a line that makes the rectangle square needs less evidence.
    const int quarters = admits_flood && board_.grown(side).is_square() ? 2 : 3;
    return known > 0 && 4 * fitting >= quarters * std::ssize(cells) && !is_background(side) &&
           !is_row_of_buttons(cells);
  }

  /// Tries to add one row or column on each side. Returns whether the board grew.
  bool grow(bool admits_flood) {
    bool has_grown = false;
    for (const RectangleSide side : kSides) {
      const bool has_room = board_.size() <= kMaxSide * board_.beside(side).size();
      if (!has_room || !continues_on(side, admits_flood)) continue;
      learn_colors(board_.beside(side));
      board_ = board_.grown(side);
      has_grown = true;
    }
    return has_grown;
  }

  [[nodiscard]] int count_of(Rgb color, const CellRectangle& part) const {
    return static_cast<int>(
        std::ranges::count_if(cells_in(part), [&](int cell) { return has_color(cell, color); }));
  }

  /// Removes rows or columns on one side that are really colour buttons and background. They are
  /// recognized by a colour that appears at the board's corner and outside it, but not further in.
  void trim_surroundings(RectangleSide side) {
    if (board_.is_square()) return;
    const std::vector<int> last = cells_in(board_.last_line(side));
    for (const int corner : {last.back(), last.front()}) {
      const Rgb color = square(corner).color;
      const CellRectangle beyond = board_.beside(side);
      if (!cells_in(beyond).empty() && !is_mostly(beyond, color)) continue;
      CellRectangle rest = board_;
      while (rest.size() > 0 && count_of(color, rest.last_line(side)) > 0) {
        rest = rest.grown(side, -1);
      }
      // The buttons may fill their whole row, and leave no background in it.
      if (!rest.is_square() && rest.grown(side, -2).is_square()) rest = rest.grown(side, -2);
      const bool is_apart = covers_[corner] == CoveringBlobKind::Background ||
                            (rest.is_square() && covers_[corner] > CoveringBlobKind::Patch);
      if (!is_apart || 3 * rest.size() < board_.size() || count_of(color, rest) > 0) continue;
      board_ = rest;
      colors_.clear();
      learn_colors(board_);
      return;
    }
  }

  /// Statistics on the pairs of adjacent cells that differ in colour.
  struct ColorChangeStats {
    int count = 0;
    int at_patches = 0;
    double purity = 0;  ///< The mean purity of the cells in those pairs.
  };

  [[nodiscard]] ColorChangeStats find_changes(const PixelGrid& grid) const {
    const std::vector<CellSample> squares = sample_cells(*picture_, grid);
    const std::vector<int> cells = cells_in(board_);
    ColorChangeStats changes;
    const auto compare = [&](int a, int b) {
      if (distance(squares[a].color, squares[b].color) < kOtherColor) return;
      ++changes.count;
      changes.at_patches +=
          std::min(covers_[cells[a]], covers_[cells[b]]) <= CoveringBlobKind::Patch ? 1 : 0;
      changes.purity += (squares[a].purity + squares[b].purity) / 2;
    };
    for (int cell = 0; cell < grid.size(); ++cell) {
      if (cell % grid.across.count > 0) compare(cell, cell - 1);
      if (cell >= grid.across.count) compare(cell, cell - grid.across.count);
    }
    changes.purity /= std::max(1, changes.count);
    return changes;
  }

  /// Whether the outermost row or column on a side looks suspicious: it is all one colour like a
  /// background, has each colour once like a row of buttons, or has a colour found nowhere else.
  [[nodiscard]] bool ends_oddly(RectangleSide side) const {
    const CellRectangle last = board_.last_line(side);
    if (count_of(square(cells_in(last).front()).color, last) == last.size()) return true;
    if (has_each_color_once(cells_in(last))) return true;
    const CellRectangle rest = board_.grown(side, -1);
    std::vector<Rgb> others;
    for (const int cell : cells_in(rest)) others.push_back(square(cell).color);
    return std::ranges::any_of(cells_in(last), [&](int cell) {
      const Rgb color = square(cell).color;
      return std::ranges::none_of(
          others, [color](Rgb other) { return distance(color, other) < kOtherColor; });
    });
  }

  [[nodiscard]] double share_on_grid(const CellRectangle& part) const {
    const auto keeps_to_grid = [this](int cell) {
      return covers_[cell] <= CoveringBlobKind::LargePatch;
    };
    return 1.0 * std::ranges::count_if(cells_in(part), keeps_to_grid) / part.size();
  }

  /// Whether the board might continue past a side. Less evidence is needed if the board is not
  /// square. A small board is also in doubt if aligned cells surround it, since those may be the
  /// flood.
  [[nodiscard]] bool may_go_on(RectangleSide side) const {
    if (board_.size() < kLeastSureSquares && share_on_grid(board_.beside(side)) > 0.99) return true;
    const std::vector<int> next = cells_in(board_.beside(side));
    const auto known =
        std::ranges::count_if(next, [this](int cell) { return is_known(square(cell).color); });
    if (!board_.is_square()) return 5 * known > 2 * std::ssize(next);
    return 5 * known > 3 * std::ssize(next) && !is_background(side);
  }

  /// Returns the cells along each side whose position is uncertain. With `is_shaky`, all four sides
  /// are.
  [[nodiscard]] std::vector<int> doubtful_edges(bool is_shaky) const {
    const std::vector<int> cells = cells_in(board_);
    std::vector<int> doubtful;
    for (const RectangleSide side : kSides) {
      if (!is_shaky && !may_go_on(side) && (board_.is_square() || !ends_oddly(side))) continue;
      for (const int cell : cells_in(board_.last_line(side))) {
        doubtful.push_back(static_cast<int>(std::ranges::lower_bound(cells, cell) - cells.begin()));
      }
    }
    return doubtful;
  }

  /// Scores the rectangle, or rejects it if it is not a board. A real board repeats its colours and
  /// has many small patches, unlike a row of buttons or a page of text.
  [[nodiscard]] std::optional<GridCandidate> score_board() const {
    const PixelGrid grid{.across = lattice_.across.part(board_.left, board_.right),
                         .down = lattice_.down.part(board_.top, board_.bottom)};
    const auto [shorter, longer] = std::minmax(grid.across.count, grid.down.count);
    const double share = std::min(grid.across.length(), grid.down.length()) /
                         std::min(picture_->width, picture_->height);
    if (shorter < kLeastSide || longer > kMaxSide || share < kLeastShare ||
        std::ssize(colors_) > std::min(kMaxColors, 2 * grid.size() / 3)) {
      return std::nullopt;
    }
    const auto [changes, at_patches, purity] = find_changes(grid);
    const double kept = share_on_grid(board_);
    const bool is_flawless = kept > 0.99 && purity > 0.9;
    if (at_patches < std::max({kLeastChanges, grid.size() / kMostSquaresPerChange, changes / 3}) ||
        purity < 0.75 || (colors_.size() < 3 && !is_flawless)) {
      return std::nullopt;
    }
    const bool is_stretched = std::abs((grid.across.pitch / grid.down.pitch) - 1) > 0.03;
    const bool is_shaky = grid.size() < kLeastSureSquares
                              ? !is_flawless || share < 2 * kLeastShare
                              : !board_.is_square() && kept < (is_stretched ? 0.99 : 0.8);
    return GridCandidate{.grid = grid,
                         .weight = (changes + (grid.size() / 4.0)) * std::pow(purity, 3) *
                                   (3 + kept) * grid.across.pitch *
                                   std::sqrt(grid.down.pitch * grid.down.face),
                         .is_flawless = is_flawless,
                         .doubtful = doubtful_edges(is_shaky)};
  }

  const Image* picture_;
  PixelGrid lattice_;
  std::vector<CoveringBlobKind> covers_;
  CellRectangle board_;
  std::vector<Rgb> colors_;
};

}  // namespace

std::optional<GridCandidate> find_bounds(const Image& picture, const BlobMap& blobs,
                                         const PixelGrid& lattice) {
  const auto is_usable = [](const GridAxis& axis) {
    return axis.count >= kLeastSide && axis.pitch >= kLeastPitch;
  };
  if (!is_usable(lattice.across) || !is_usable(lattice.down)) return std::nullopt;
  return BoardFinder(picture, blobs, lattice).find();
}

}  // namespace gridbox::spill::screenshot
