#include "spill/app/solver_rereading.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "spill/app/solver_paints.hpp"

namespace gridbox::spill::solver_screen {
namespace {

using screenshot::BoardOutline;
using screenshot::Doubt;
using screenshot::DoubtKind;

/// With more covered squares than this, another picture is quicker than filling them in.
constexpr std::size_t kFewCoveredSquares = 5;

/// Returns the cell of one grid that holds the centre of a cell of another.
std::optional<int> cell_over(int cell, const BoardOutline& from, const BoardOutline& to) {
  const int row = cell / from.size.columns;
  const int column = cell % from.size.columns;
  const auto [x, y] =
      to.to_pixels().inverse()(from.to_pixels()({.x = column + 0.5, .y = row + 0.5}));
  const bool is_inside = x >= 0 && x < to.size.columns && y >= 0 && y < to.size.rows;
  if (!is_inside) return std::nullopt;
  return (static_cast<int>(y) * to.size.columns) + static_cast<int>(x);
}

/// Returns the cell of the new grid that is the same square as a cell of the old one.
std::optional<int> same_square(int cell, const BoardOutline& old, const BoardOutline& fresh) {
  const std::optional<int> found = cell_over(cell, old, fresh);
  return found && cell_over(*found, fresh, old) == cell ? found : std::nullopt;
}

/// Finds the colours of an old reading in a new one, where they may differ a little.
class ColorMatcher {
public:
  /// Matches the closest pairs first, and each colour once, so that colours that were distinct
  /// remain so.
  ColorMatcher(const std::set<std::string>& old_colors, BoardDraft& fresh) : fresh_(&fresh) {
    constexpr double kLargestDrift = 48;
    const std::vector<Rgb> palette = palette_of(fresh.paints);
    std::multimap<double, std::pair<std::string, Color>> pairs;
    for (const std::string& css : old_colors) {
      for (std::size_t color = 0; color < palette.size(); ++color) {
        const double drift = distance(from_hex(css).value_or(Rgb{}), palette[color]);
        if (drift <= kLargestDrift) pairs.insert({drift, {css, static_cast<Color>(color)}});
      }
    }
    std::set<Color> taken;
    for (const auto& [drift, pair] : pairs) {
      if (!matches_.contains(pair.first) && taken.insert(pair.second).second) matches_.insert(pair);
    }
  }

  [[nodiscard]] std::optional<Color> find(const std::string& css) const {
    const auto match = matches_.find(css);
    return match == matches_.end() ? std::nullopt : std::optional(match->second);
  }

  /// Returns nothing only if the board has no room for another colour.
  std::optional<Color> find_or_add(const std::string& css) {
    if (const std::optional<Color> color = find(css)) return color;
    const Result<Color> added = add_color(*fresh_, from_hex(css).value_or(Rgb{}));
    if (!added) return std::nullopt;
    return matches_[css] = *added;
  }

private:
  BoardDraft* fresh_;
  std::map<std::string, Color> matches_;
};

}  // namespace

BoardDraft draft_of(const screenshot::Reading& reading, std::uint32_t fingerprint) {
  BoardDraft draft{.question = SolverInput::of(reading.board),
                   .paints = paints_of(reading.palette),
                   .source = PictureSource{.fingerprint = fingerprint, .outline = reading.outline}};
  // The edges come first, since a player who has said that the grid fits expects no more about it.
  for (const Doubt& doubt : reading.doubts) {
    if (doubt.side) draft.doubts.push_back(doubt);
  }
  Doubt covered{.kind = DoubtKind::CoveredSquares};
  std::vector<int> squares;
  for (const Doubt& doubt : reading.doubts) {
    if (!doubt.side && doubt.kind < DoubtKind::CoveredSquares) draft.doubts.push_back(doubt);
    for (const int cell : doubt.cells) {
      squares.push_back(cell);
      if (doubt.kind == DoubtKind::CoveredSquares) covered.cells.push_back(cell);
    }
  }
  if (covered.cells.size() > kFewCoveredSquares) draft.doubts.push_back(covered);
  // The squares are asked about in reading order, which is easiest to follow in the other app.
  for (const int cell : std::set(squares.begin(), squares.end())) {
    draft.doubts.push_back({.kind = DoubtKind::UnclearSquare, .cells = {cell}});
  }
  return draft;
}

bool carry_corrections(const BoardDraft& old, BoardDraft& fresh) {
  if (!old.source || !fresh.source) return false;
  const PictureSource& source = *old.source;
  const BoardOutline outline = fresh.source->outline;
  fresh.source->colors = source.colors;

  std::set<std::string> old_colors;
  for (const NamedPaint& paint : old.paints) old_colors.insert(paint.css);
  for (const ColorMerge& merge : source.merges) old_colors.insert(merge.from);
  ColorMatcher matcher(old_colors, fresh);
  for (const ColorMerge& merge : source.merges) {
    const std::optional<Color> from = matcher.find(merge.from);
    const std::optional<Color> into = from ? matcher.find_or_add(merge.into) : std::nullopt;
    if (from && into) merge_colors(fresh, *from, *into);
  }

  bool is_all_carried = true;
  for (const int cell : source.settled) {
    const std::optional<int> square = same_square(cell, source.outline, outline);
    const std::optional<Color> color =
        matcher.find_or_add(old.paints[old.question.board.cells[cell]].css);
    if (square && color) {
      settle_cell(fresh, *square, *color);
    } else {
      is_all_carried = false;
    }
  }
  drop_unused_colors(fresh);

  // A start in a corner or the centre stays there, even if the board has grown.
  const Board puzzle = old.question.puzzle();
  const std::optional<int> start = puzzle.start_at
                                       ? same_square(*puzzle.start_at, source.outline, outline)
                                       : fresh.question.board.cell_at(puzzle.start);
  fresh.question.start = start.value_or(0);
  return is_all_carried && start;
}

}  // namespace gridbox::spill::solver_screen
