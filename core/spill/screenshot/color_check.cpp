#include "spill/screenshot/color_check.hpp"

#include <numbers>

#include "spill/screenshot/clustering.hpp"

namespace gridbox::spill::screenshot {
namespace {

/// A colour whose channels are this close together is a grey.
constexpr double kGreyChroma = 14;
/// A colour with at most this many patches may be a highlight or a shadow.
constexpr int kFewPatches = 2;

/// The cells that were read as one colour.
struct ColorGroup {
  std::vector<ColorVector> colors;  ///< Without the tinted cells.
  ColorStatistics statistics;
  std::vector<CellPosition> patches;  ///< The first cell of each patch.
  int dealt_cells = 0;                ///< The cells outside the largest patch of the board.
  int buttons = 0;
};

std::vector<ColorGroup> group_cells(const MeasuredCells& cells, const Classification& found,
                                    std::span<const ColorVector> buttons) {
  const Board& board = found.board;
  const std::vector<int> patches = number_patches(board);
  std::vector<int> patch_sizes(patches.size());
  for (const int patch : patches) ++patch_sizes[patch];
  const auto flood = std::ranges::max_element(patch_sizes) - patch_sizes.begin();

  std::vector<ColorGroup> groups(found.palette.size());
  for (int cell = 0, next_patch = 0; cell < board.size(); ++cell) {
    ColorGroup& group = groups[board.cells[cell]];
    if (patches[cell] != flood) ++group.dealt_cells;
    if (patches[cell] == next_patch) {
      ++next_patch;
      group.patches.push_back({.column = cell % board.width, .row = cell / board.width});
    }
    if (std::ranges::binary_search(found.tinted, cell)) continue;
    group.colors.push_back(cells.colors[cell]);
    group.statistics.add(cells.colors[cell]);
  }
  for (const ColorVector button : buttons) ++groups[nearest_color(found.palette, button)].buttons;
  return groups;
}

/// In a picture without colour, two of the app's colours can be exactly the same grey.
bool is_grey(ColorVector color) {
  const auto [least, most] = std::minmax({color.red, color.green, color.blue});
  return most - least < kGreyChroma;
}

/// Whether a group's cells fall into two clear halves.
bool has_two_halves(const ColorGroup& group) {
  const auto [first, second, separation] = split_in_two(group.colors);
  const int fewer = std::min(first.count, second.count);
  return fewer >= 4 && 5 * fewer >= group.dealt_cells && separation > 4.5 &&
         distance(first.mean(), second.mean()) > 14;
}

/// Whether a group has about twice its share of the cells, by more than chance allows.
bool is_too_common(const ColorGroup& group, std::span<const ColorGroup> groups) {
  double others = -group.dealt_cells;
  for (const ColorGroup& other : groups) others += other.dealt_cells;
  const double usual = std::max(others / std::max<double>(1, std::ssize(groups) - 1),
                                quantile(groups, 0.4, &ColorGroup::dealt_cells));
  // The log of the ratio between the count's Poisson chances with twice the usual mean, and once.
  return (group.dealt_cells * std::numbers::ln2) - usual > 5;
}

bool may_be_two_colors(const ColorGroup& group, std::span<const ColorGroup> groups) {
  const bool has_buttons_for_all =
      std::ranges::all_of(groups, [](const ColorGroup& one) { return one.buttons == 1; });
  if (has_buttons_for_all) return false;
  return has_two_halves(group) || is_too_common(group, groups) ||
         (group.buttons > 1 && group.dealt_cells > 1.3 * quantile(groups, 0.4, &ColorGroup::dealt_cells));
}

/// Whether two colours keep to different parts of the board. Dealt colours are mixed, so this is a
/// sign of one colour in different light.
bool are_segregated(const ColorGroup& a, const ColorGroup& b) {
  const auto near_pairs = [](const ColorGroup& one, const ColorGroup& other) {
    double pairs = 0;
    for (const CellPosition from : one.patches) {
      pairs += static_cast<double>(std::ranges::count_if(other.patches, [from](CellPosition to) {
        return from != to && std::abs(from.column - to.column) + std::abs(from.row - to.row) <= 3;
      }));
    }
    return pairs;
  };
  const double mixed = near_pairs(a, b);
  const double all = mixed + ((near_pairs(a, a) + near_pairs(b, b)) / 2);
  const double share = 1.0 * std::ssize(a.patches) / (std::ssize(a.patches) + std::ssize(b.patches));
  const double expected = 2 * share * (1 - share) * all;
  return expected > 6 && mixed < 0.45 * expected;
}

bool may_be_one_color(const ColorGroup& a, const ColorGroup& b, bool has_buttons) {
  if (a.buttons > 0 && b.buttons > 0) return false;
  const ColorVector first = a.statistics.mean();
  const ColorVector second = b.statistics.mean();
  const double spreads = a.statistics.spread() + b.statistics.spread();
  if (distance(first, second) < 10 + (2.2 * spreads)) return true;
  const double tint = std::min(distance_to_tint(first, second), distance_to_tint(second, first));
  if (tint > 10 + spreads && distance(first, second) > 40) return false;
  const bool is_few = std::min(std::ssize(a.patches), std::ssize(b.patches)) <= kFewPatches;
  return is_few || has_buttons || are_segregated(a, b);
}

}  // namespace

std::vector<Doubt> check_colors(const MeasuredCells& cells, const Classification& found,
                                std::span<const ColorVector> buttons) {
  const std::vector<ColorGroup> groups = group_cells(cells, found, buttons);
  std::vector<Doubt> doubts;
  const auto is_suspect = [&](const ColorGroup& group) { return may_be_two_colors(group, groups); };
  if (std::ranges::all_of(found.palette, is_grey) || std::ranges::any_of(groups, is_suspect)) {
    doubts.push_back({.kind = DoubtKind::ColorCount});
  }
  const bool has_buttons = buttons.size() + 1 >= groups.size() && !buttons.empty();
  for (int b = 0; b < std::ssize(groups); ++b) {
    for (int a = 0; a < b; ++a) {
      if (may_be_one_color(groups[a], groups[b], has_buttons)) {
        doubts.push_back({.kind = DoubtKind::SimilarColors, .colors = {a, b}});
      }
    }
  }
  return doubts;
}

}  // namespace gridbox::spill::screenshot
