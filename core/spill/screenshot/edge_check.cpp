#include "spill/screenshot/edge_check.hpp"

#include "spill/screenshot/alignment.hpp"
#include "spill/screenshot/surroundings.hpp"

namespace gridbox::spill::screenshot {
namespace {

/// Whether the last line on one side has each colour once, as the app's buttons do.
bool looks_like_buttons(const CellRectangle& cells, const Reading& reading, Side side) {
  std::vector<int> counts(reading.palette.size());
  for (const CellPosition cell : cells.last_line(side).cells()) {
    ++counts[reading.board.cells[cells.index_of(cell)]];
  }
  const bool is_longer = cells.depth_from(side) > cells.last_line(side).area();
  return is_longer && counts.size() >= 4 && std::ranges::min(counts) == 1 &&
         std::ranges::count(counts, 1) + 1 >= std::ssize(counts);
}

/// Whether the last line on one side has several colours, and is a copy of the line before it.
bool is_read_twice(const CellRectangle& cells, const Reading& reading, Side side) {
  const auto colors_of = [&](const CellRectangle& part) {
    std::vector<Color> colors;
    for (const CellPosition cell : part.last_line(side).cells()) {
      colors.push_back(reading.board.cells[cells.index_of(cell)]);
    }
    return colors;
  };
  std::vector<Color> last = colors_of(cells);
  if (last != colors_of(cells.grown(side, -1))) return false;
  last.erase(std::ranges::unique(last).begin(), last.end());
  return last.size() > 2 && cells.depth_from(side) > cells.last_line(side).area();
}

/// Returns how many cells of a row or column have a colour.
int count_color(const CellRectangle& cells, const Reading& reading, const CellRectangle& line,
                Color color) {
  return static_cast<int>(std::ranges::count_if(line.cells(), [&](CellPosition cell) {
    return reading.board.cells[cells.index_of(cell)] == color;
  }));
}

/// Looks for a band of one colour across the half of the board on one side, that hardly reaches
/// into the lines beside it. That is no flood. Near the side it is more like the background, and
/// further in it is more like a banner.
std::optional<Doubt> check_for_band(const CellRectangle& cells, const Reading& reading, Side side) {
  const int length = cells.last_line(side).area();
  const int depth = cells.depth_from(side);
  const auto line_at = [&](int index) { return cells.grown(side, -index).last_line(side); };
  for (int first = 0; 2 * first < depth && length > 5; ++first) {
    const Color color = reading.board.cells[cells.index_of(line_at(first).cells().front())];
    const auto count_at = [&](int index) {
      return index < 0 || index >= depth ? 0 : count_color(cells, reading, line_at(index), color);
    };
    int end = first;
    while (count_at(end) == length) ++end;
    if (end == first || std::max(count_at(first - 1), count_at(end)) >= 0.45 * length) continue;
    if (first < 2) return Doubt{.kind = DoubtKind::ExtraLine, .side = side};
    const CellRectangle band = cells.grown(side, -first).grown(opposite(side), end - depth);
    Doubt doubt{.kind = DoubtKind::CoveredSquares};
    for (const CellPosition cell : band.cells()) doubt.cells.push_back(cells.index_of(cell));
    return doubt;
  }
  return std::nullopt;
}

/// Whether the tiles of the last line on one side keep to the grid much less than the others do, as
/// buttons of another size would.
bool has_other_tiles(const CellSampler& sampler, const CellRectangle& cells, Side side) {
  constexpr double kLeastChange = 64;
  const std::vector<CellPosition> last = cells.last_line(side).cells();
  const bool is_cropped = !sampler.color_beyond(last[last.size() / 2], side, -0.45);
  const Side along = step_towards(side).row == 0 ? Side::Bottom : Side::Right;
  const auto is_odd = [&](CellPosition cell) {
    const CellLook& look = sampler.look_of(cell);
    const CellPosition next = cell + step_towards(along);
    const bool changes =
        cells.contains(next) && distance(look.color, sampler.look_of(next).color) > kLeastChange;
    return look.odd_rim > 0.45 || (changes && !has_sharp_edge(sampler, cell, along));
  };
  const auto share_odd = [&](const CellRectangle& line) {
    return static_cast<double>(std::ranges::count_if(line.cells(), is_odd)) / line.area();
  };
  const double inner = (share_odd(cells.grown(side, -1).last_line(side)) +
                        share_odd(cells.grown(side, -2).last_line(side))) /
                       2;
  return !is_cropped && share_odd(cells.last_line(side)) > 0.3 + (2 * inner);
}

}  // namespace

std::vector<Doubt> check_edges(const CellSampler& sampler, const CellRectangle& cells,
                               const Reading& reading) {
  std::vector<Doubt> doubts;
  for (const Side side : kAllSides) {
    if (const std::optional<Doubt> doubt = check_for_band(cells, reading, side)) {
      doubts.push_back(*doubt);
    } else if (looks_like_buttons(cells, reading, side) || is_read_twice(cells, reading, side) ||
               has_other_tiles(sampler, cells, side)) {
      doubts.push_back({.kind = DoubtKind::ExtraLine, .side = side});
    } else if (may_go_on(sampler, cells, side, reading.palette)) {
      doubts.push_back({.kind = DoubtKind::MissingLine, .side = side});
    }
  }
  return doubts;
}

}  // namespace gridbox::spill::screenshot
