#include "spill/screenshot/edge_check.hpp"

#include <set>

#include "spill/screenshot/clustering.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr double kSameColorDistance = 32;

/// Returns the colour at `depth` cells outside the edge of a cell, or nothing outside the picture.
std::optional<ColorVector> color_beyond(const CellSampler& sampler, CellPosition cell, Side side,
                                        double depth, double sideways = 0) {
  const Point outwards = (cell + step_towards(side)).center() - cell.center();
  const Point along{.x = outwards.y, .y = outwards.x};
  return sampler.color_at(cell.center() + (outwards * (0.5 + depth)) + (along * sideways));
}

/// Returns the colours along one side at a depth, for the cells where that is inside the picture.
std::vector<ColorVector> colors_beyond(const CellSampler& sampler, const CellRectangle& cells,
                                       Side side, double depth) {
  std::vector<ColorVector> colors;
  for (const CellPosition cell : cells.last_line(side).cells()) {
    if (const auto color = color_beyond(sampler, cell, side, depth)) colors.push_back(*color);
  }
  return colors;
}

/// Counts the cells of one side beyond which there is a stretch of one of the board's colours that
/// is neither the background nor a blur of the cell itself.
int count_new_tiles(const CellSampler& sampler, const CellRectangle& cells, Side side, double depth,
                    std::span<const ColorVector> known) {
  const ColorVector background = median_color(colors_beyond(sampler, cells, side, depth));
  int count = 0;
  for (const CellPosition cell : cells.last_line(side).cells()) {
    const std::optional<ColorVector> first = color_beyond(sampler, cell, side, depth, -0.2);
    const std::optional<ColorVector> second = color_beyond(sampler, cell, side, depth, 0.2);
    if (!first || !second || distance(*first, *second) > sampler.tolerance()) continue;
    const ColorVector color = mix(*first, *second, 0.5);
    const ColorVector inner = sampler.look_of(cell).color;
    const double from_blur = std::min({distance_to_blend(color, inner, background),
                                       distance_to_blend(color, inner, kBlack),
                                       distance_to_blend(color, inner, kWhite)});
    const auto is_seen = [&](ColorVector tile) {
      return std::min(distance_to_blend(color, tile, inner, 0.5),
                      distance_to_blend(color, tile, background, 0.5)) <
             std::min(kSameColorDistance, 0.6 * from_blur);
    };
    if (from_blur > kSameColorDistance && std::ranges::any_of(known, is_seen)) ++count;
  }
  return count;
}

/// Whether the picture's edge cuts through the last line on one side, or just misses it.
bool is_cropped(const CellSampler& sampler, const CellRectangle& cells, Side side, double depth) {
  return 2 * std::ssize(colors_beyond(sampler, cells, side, depth)) < cells.last_line(side).area();
}

/// Whether what lies beyond one side differs from the background beyond each of the others.
bool has_odd_surroundings(const CellSampler& sampler, const CellRectangle& cells, Side side) {
  constexpr double kDepth = 0.3;
  const ColorVector own = median_color(colors_beyond(sampler, cells, side, kDepth));
  int compared = 0;
  for (const Side other : kAllSides) {
    if (other == side || is_cropped(sampler, cells, other, kDepth)) continue;
    ++compared;
    const auto is_alike = [own](ColorVector color) { return distance(own, color) < 70; };
    const std::vector<ColorVector> colors = colors_beyond(sampler, cells, other, kDepth);
    if (4 * std::ranges::count_if(colors, is_alike) >= std::ssize(colors)) return false;
  }
  return compared > 0;
}

/// Most boards are square. So one that is not may have lost lines from its shorter dimension.
bool may_be_cut_short(const CellSampler& sampler, const CellRectangle& cells, Side side) {
  if (cells.depth_from(side) >= cells.last_line(side).area()) return false;
  if (!is_cropped(sampler, cells, side, 0.1)) return has_odd_surroundings(sampler, cells, side);
  const auto is_flush = [&](Side one) {
    return is_cropped(sampler, cells, one, 0.2) && !is_cropped(sampler, cells, one, -0.12);
  };
  return !std::ranges::all_of(kAllSides, is_flush);
}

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

}  // namespace

bool has_partial_line(const CellSampler& sampler, const CellRectangle& cells, Side side) {
  std::vector<ColorVector> known;
  for (const CellPosition cell : cells.cells()) {
    const ColorVector color = sampler.look_of(cell).color;
    const int nearest = nearest_color(known, color);
    if (nearest < 0 || distance(known[nearest], color) > 15) known.push_back(color);
    if (known.size() == kMaxColors) break;
  }
  const int needed = std::max(3, cells.last_line(side).area() / 5);
  return std::ranges::any_of(std::array{0.05, 0.12, 0.2, 0.3}, [&](double depth) {
    return count_new_tiles(sampler, cells, side, depth, known) >= needed;
  });
}

std::vector<Doubt> check_edges(const CellSampler& sampler, const CellRectangle& cells,
                               const Reading& reading) {
  std::vector<Doubt> doubts;
  for (const Side side : kAllSides) {
    if (looks_like_buttons(cells, reading, side)) {
      doubts.push_back({.kind = DoubtKind::ExtraLine, .side = side});
    } else if (has_partial_line(sampler, cells, side) || may_be_cut_short(sampler, cells, side)) {
      doubts.push_back({.kind = DoubtKind::MissingLine, .side = side});
    }
  }
  return doubts;
}

}  // namespace gridbox::spill::screenshot
