#include "spill/screenshot/surroundings.hpp"

#include <utility>

#include "spill/rules/board.hpp"
#include "spill/screenshot/clustering.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr double kSameColorDistance = 32;

/// Returns the colours along one side at a depth, for the cells where that is inside the picture.
std::vector<ColorVector> colors_beyond(const CellSampler& sampler, const CellRectangle& cells,
                                       Side side, double depth) {
  std::vector<ColorVector> colors;
  for (const CellPosition cell : cells.last_line(side).cells()) {
    if (const auto color = sampler.color_beyond(cell, side, depth)) colors.push_back(*color);
  }
  return colors;
}

/// Returns the colour of a stretch at some depth beyond a cell, if it has only one.
std::optional<ColorVector> plain_color_beyond(const CellSampler& sampler, CellPosition cell,
                                              Side side, double depth, double half_width) {
  const auto middle = sampler.color_beyond(cell, side, depth);
  for (const double sideways : {-half_width, half_width}) {
    const auto color = sampler.color_beyond(cell, side, depth, sideways);
    if (!middle || !color || distance(*color, *middle) > 0.8 * sampler.tolerance()) {
      return std::nullopt;
    }
  }
  return middle;
}

/// Returns the colours that the board's tiles have at some depth from their edge on one side.
std::vector<ColorVector> tile_colors_at(const CellSampler& sampler, const CellRectangle& cells,
                                        Side side, double depth) {
  std::vector<ColorVector> known;
  for (const CellPosition cell : cells.cells()) {
    const auto color = sampler.color_beyond(cell, side, std::max(depth, 0.2) - 1);
    if (!color || known.size() == kMaxColors) continue;
    const int nearest = nearest_color(known, *color);
    if (nearest < 0 || distance(known[nearest], *color) > 15) known.push_back(*color);
  }
  return known;
}

/// Counts the cells of one side beyond which a stretch of one of the board's colours begins, that
/// is neither the background nor a blur of the cell itself.
int count_new_tiles(const CellSampler& sampler, const CellRectangle& cells, Side side,
                    double depth) {
  const std::vector<ColorVector> known = tile_colors_at(sampler, cells, side, depth);
  const ColorVector background = median_color(colors_beyond(sampler, cells, side, depth));
  int count = 0;
  ColorVector last = background;
  for (const CellPosition cell : cells.last_line(side).cells()) {
    const auto color =
        plain_color_beyond(sampler, cell, side, depth, sampler.do_tiles_touch() ? 0.25 : 0.12);
    if (!color || distance(*color, std::exchange(last, *color)) < kSameColorDistance) continue;
    const ColorVector inner = sampler.look_of(cell).color;
    const double from_blur = std::min({distance_to_blend(*color, inner, background),
                                       distance_to_blend(*color, inner, kBlack),
                                       distance_to_blend(*color, inner, kWhite)});
    const auto is_seen = [&](ColorVector tile) {
      return std::min(distance_to_blend(*color, tile, inner, 0.5),
                      distance_to_blend(*color, tile, background, 0.5)) <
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

/// Returns how much the colour at `depth` beyond one side differs from the background just round
/// the corners from it. If that is outside the picture, it compares with the opposite side.
double surroundings_difference(const CellSampler& sampler, const CellRectangle& cells, Side side,
                               double depth) {
  constexpr double kBesideDepth = 0.25;
  const std::vector<CellPosition> line = cells.last_line(side).cells();
  const auto difference = [&](CellPosition cell, CellPosition other, Side other_side) {
    const auto own = sampler.color_beyond(cell, side, depth);
    const auto beside = sampler.color_beyond(other, other_side, kBesideDepth);
    return own && beside ? distance(*own, *beside) : distance(kBlack, kWhite);
  };
  const Side first_end = step_towards(side).row != 0 ? Side::Left : Side::Top;
  const Side last_end = opposite(first_end);
  if (is_cropped(sampler, cells, first_end, kBesideDepth) &&
      is_cropped(sampler, cells, last_end, kBesideDepth)) {
    const std::size_t middle = line.size() / 2;
    return difference(line[middle], cells.last_line(opposite(side)).cells()[middle],
                      opposite(side));
  }
  return std::min(difference(line.front(), line.front(), first_end),
                  difference(line.back(), line.back(), last_end));
}

/// Whether the colour beyond one side changes with the distance, as in the board's shadow.
bool has_shadow(const CellSampler& sampler, const CellRectangle& cells, Side side) {
  return distance(median_color(colors_beyond(sampler, cells, side, 0.2)),
                  median_color(colors_beyond(sampler, cells, side, 0.45))) > 8;
}

/// Whether anything but a plain background and colour buttons lies next to one side.
bool has_things_beyond(const CellSampler& sampler, const CellRectangle& cells, Side side,
                       std::span<const ColorVector> palette) {
  const auto is_button = [palette](ColorVector color) {
    return distance(color, palette[nearest_color(palette, color)]) < kSameColorDistance;
  };
  int changes = 0;
  for (int step = 3; step < 13; ++step) {
    std::optional<ColorVector> last;
    for (const CellPosition cell : cells.last_line(side).cells()) {
      for (const double sideways : {-0.35, 0.0, 0.35}) {
        const auto color = sampler.color_beyond(cell, side, step / 10.0, sideways);
        if (color && last && distance(*color, *last) > 1.5 * sampler.tolerance() &&
            !is_button(*color) && !is_button(*last)) {
          ++changes;
        }
        last = color;
      }
    }
  }
  return changes > 0;
}

/// Whether most cells on one side have their own colour next to them, outside the board. More is
/// needed if the board is not short on that side.
bool repeats_beyond(const CellSampler& sampler, const CellRectangle& cells, Side side) {
  const auto repeats = [&](CellPosition cell) {
    const CellLook& next = sampler.look_of(cell + step_towards(side));
    return next.is_visible() && sampler.unexplained_share(next, sampler.look_of(cell)) < 0.25 &&
           distance(next.color, sampler.look_of(cell).color) < kSameColorDistance;
  };
  const CellRectangle line = cells.last_line(side);
  const double least_share = cells.depth_from(side) < line.area() ? 0.5 : 0.75;
  return static_cast<double>(std::ranges::count_if(line.cells(), repeats)) >
         least_share * line.area();
}

/// Most boards are square. So one that is not may have lost lines from its shorter dimension,
/// unless it is plain to see that it ends there.
bool may_be_cut_short(const CellSampler& sampler, const CellRectangle& cells, Side side,
                      std::span<const ColorVector> palette) {
  if (cells.depth_from(side) >= cells.last_line(side).area()) return false;
  if (!is_cropped(sampler, cells, side, 0.25)) {
    // A banner may have nearly the background's colour, but then its text gives it away.
    const bool is_nearly_square = 10 * cells.depth_from(side) > 7 * cells.last_line(side).area();
    if (is_nearly_square && has_things_beyond(sampler, cells, side, palette)) return true;
    const double difference = surroundings_difference(sampler, cells, side, 0.25);
    if (!has_shadow(sampler, cells, side)) return difference > 20;
    return std::min(difference, surroundings_difference(sampler, cells, side, 0.8)) >
           0.8 * kSameColorDistance;
  }
  const bool shows_margin = !is_cropped(sampler, cells, side, 0.06);
  const auto is_flush = [&](Side one) {
    return is_cropped(sampler, cells, one, 0.25) && !is_cropped(sampler, cells, one, -0.15);
  };
  return !shows_margin && !(is_flush(side) && is_flush(opposite(side)));
}

/// Whether a strip of tiles shows further out on one side, beyond something that covers the board.
bool goes_on_further_out(const CellSampler& sampler, const CellRectangle& cells, Side side,
                         std::span<const ColorVector> palette) {
  constexpr int kStepsPerCell = 8;
  const auto tile_at = [&](CellPosition cell, double depth) {
    const auto color = plain_color_beyond(sampler, cell, side, depth, 0.25);
    const int nearest = color ? nearest_color(palette, *color) : -1;
    return color && distance(*color, palette[nearest]) < 1.4 * kSameColorDistance ? nearest : -1;
  };
  const std::vector<CellPosition> line = cells.last_line(side).cells();
  for (int step = kStepsPerCell / 2; step < kDeepestCover * kStepsPerCell; ++step) {
    int changes = 0;
    int last = -1;
    for (const CellPosition cell : line) {
      const int color = tile_at(cell, 1.0 * step / kStepsPerCell);
      if (color >= 0 && last >= 0 && color != last) ++changes;
      last = color;
    }
    // A row of buttons has at most one change more than it has colours.
    if (changes > std::ssize(palette) + 1 && changes > 0.35 * std::ssize(line)) return true;
  }
  return false;
}

}  // namespace

bool has_partial_line(const CellSampler& sampler, const CellRectangle& cells, Side side) {
  const int length = cells.last_line(side).area();
  const double deepest = sampler.do_tiles_touch() ? 0.15 : 0.3;
  return std::ranges::any_of(std::array{0.05, 0.1, 0.15, 0.22, 0.3}, [&](double depth) {
    if (depth > deepest || depth * sampler.pitch() < 1) return false;
    // Right next to the board, a JPEG's smeared colours can pass for a few tiles.
    const int needed = depth < 0.1 ? std::max(3, length / 3) : std::max(2, length / 6);
    return count_new_tiles(sampler, cells, side, depth) >= needed;
  });
}

bool may_go_on(const CellSampler& sampler, const CellRectangle& cells, Side side,
               std::span<const Rgb> palette) {
  std::vector<ColorVector> colors(palette.size());
  std::ranges::transform(palette, colors.begin(), ColorVector::of);
  return has_partial_line(sampler, cells, side) || repeats_beyond(sampler, cells, side) ||
         may_be_cut_short(sampler, cells, side, colors) ||
         goes_on_further_out(sampler, cells, side, colors);
}

}  // namespace gridbox::spill::screenshot
