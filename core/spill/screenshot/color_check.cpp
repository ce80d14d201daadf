#include "spill/screenshot/color_check.hpp"

#include <numbers>

#include "spill/screenshot/clustering.hpp"

namespace gridbox::spill::screenshot {
namespace {

/// A colour whose channels are this close together is a grey.
constexpr double kGreyChroma = 14;
/// A colour with at most this many patches may be a highlight or a shadow.
constexpr std::size_t kFewPatches = 2;
constexpr std::size_t kMostSimilarPairs = 2;
/// A larger patch is more likely a flood than a part of the deal.
constexpr int kLargestDealtPatch = 5;

/// The cells that were read as one colour.
struct ColorGroup {
  std::vector<ColorVector> colors;  ///< Without the flood and the tinted cells.
  ColorStatistics statistics;
  std::vector<CellPosition> patches;  ///< The first cell of each patch.
  int dealt_cells = 0;                ///< Its cells, with a large patch counted as a small one.
  int buttons = 0;
  std::vector<double> step_sizes;  ///< See `sizes_of_steps`.
};

/// The step in colour between each pair of a group's cells that are adjacent, across and down, less
/// what their own slopes explain.
using ColorSteps = std::array<std::vector<ColorVector>, 2>;

/// Returns how far each step is from the usual one, which comes from the tiles' shading.
std::vector<double> sizes_of_steps(const ColorSteps& steps) {
  std::vector<double> sizes;
  for (const std::vector<ColorVector>& along_axis : steps) {
    const ColorVector usual = median_color(along_axis);
    for (const ColorVector step : along_axis) sizes.push_back(distance(step, usual));
  }
  return sizes;
}

std::vector<ColorGroup> group_cells(const MeasuredCells& cells, const Classification& found,
                                    std::span<const ColorVector> buttons) {
  const Board& board = found.board;
  const std::vector<int> patches = number_patches(board);
  std::vector<int> patch_sizes(patches.size());
  for (const int patch : patches) ++patch_sizes[patch];

  std::vector<ColorGroup> groups(found.palette.size());
  std::vector<ColorSteps> steps(groups.size());
  for (int cell = 0, next_patch = 0; cell < board.size(); ++cell) {
    ColorGroup& group = groups[board.cells[cell]];
    if (patches[cell] == next_patch) {
      group.dealt_cells += std::min(patch_sizes[next_patch++], kLargestDealtPatch);
      group.patches.push_back({.column = cell % board.width, .row = cell / board.width});
    }
    if (std::ranges::binary_search(found.tinted, cell)) continue;
    group.statistics.add(cells.colors[cell]);
    // Some apps draw the flood a little lighter.
    if (patches[cell] == 0) continue;
    group.colors.push_back(cells.colors[cell]);
    board.for_each_neighbor(cell, [&](int next) {
      if (next < cell || patches[next] != patches[cell] ||
          std::ranges::binary_search(found.tinted, next)) {
        return;
      }
      const std::size_t axis = next - cell == board.width ? 1 : 0;
      const LitCell& from = cells.as_seen[cell];
      const LitCell& to = cells.as_seen[next];
      steps[board.cells[cell]][axis].push_back(to.color - from.color -
                                               mix(from.slopes[axis], to.slopes[axis], 0.5));
    });
  }
  for (std::size_t i = 0; i < groups.size(); ++i) groups[i].step_sizes = sizes_of_steps(steps[i]);
  for (const ColorVector button : buttons) ++groups[nearest_color(found.palette, button)].buttons;
  return groups;
}

/// In a picture without colour, two of the app's colours can be exactly the same grey.
bool is_grey(ColorVector color) {
  const auto [least, most] = std::minmax({color.red, color.green, color.blue});
  return most - least < kGreyChroma;
}

/// Whether a group has about twice its share of the cells, by more than chance allows.
bool is_too_common(const ColorGroup& group, std::span<const ColorGroup> groups) {
  double others = -group.dealt_cells;
  for (const ColorGroup& other : groups) others += other.dealt_cells;
  const double usual = std::max(others / std::max<double>(1, std::ssize(groups) - 1),
                                quantile(groups, 0.4, &ColorGroup::dealt_cells));
  // The log of the ratio between the count's Poisson chances with twice the usual mean, and once.
  return (group.dealt_cells * std::numbers::ln2) - usual > 4;
}

/// Whether many adjacent cells of a group differ far more than those of the other groups do. Light
/// changes little from one cell to the next, so this shows two colours even in a photo.
bool has_steps(const ColorGroup& group, std::span<const ColorGroup> groups) {
  std::vector<double> others;
  for (const ColorGroup& other : groups) {
    if (&other != &group) std::ranges::copy(other.step_sizes, std::back_inserter(others));
  }
  const double least = 4 + (1.5 * quantile(others, 0.8));
  const std::vector<double>& own = group.step_sizes;
  const auto large = std::ranges::count_if(own, [least](double step) { return step > least; });
  return large >= 4 && 4 * large >= std::ssize(own);
}

bool may_be_two_colors(const ColorGroup& group, std::span<const ColorGroup> groups) {
  const bool has_buttons_for_all =
      std::ranges::all_of(groups, [](const ColorGroup& one) { return one.buttons == 1; });
  if (has_steps(group, groups)) return true;
  if (has_buttons_for_all) return false;
  const auto [first, second, separation] = split_in_two(group.colors);
  const int fewer = std::min(first.count, second.count);
  const double apart = distance(first.mean(), second.mean());
  if (fewer < 4 || 6 * fewer < group.dealt_cells) return false;
  if (separation > 5 && apart > 16) return true;
  const double usual_spread =
      quantile(groups, 0.4, [](const ColorGroup& one) { return one.statistics.spread(); });
  const bool is_uneven =
      apart > 3 && (separation > 4 || group.statistics.spread() > 1.25 * usual_spread);
  return is_uneven && (group.buttons > 1 || is_too_common(group, groups));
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
  const double share =
      1.0 * std::ssize(a.patches) / (std::ssize(a.patches) + std::ssize(b.patches));
  const double expected = 2 * share * (1 - share) * all;
  return expected > 6 && mixed < 0.45 * expected;
}

bool may_be_one_color(const ColorGroup& a, const ColorGroup& b, bool has_buttons) {
  if (a.buttons > 0 && b.buttons > 0) return false;
  const ColorVector first = a.statistics.mean();
  const ColorVector second = b.statistics.mean();
  const double spreads = a.statistics.spread() + b.statistics.spread();
  const double apart = distance(first, second);
  if (apart < 10 + (2.2 * spreads)) return true;
  const double tint = std::min(distance_to_tint(first, second), distance_to_tint(second, first));
  const std::size_t fewest_patches = std::min(a.patches.size(), b.patches.size());
  if (fewest_patches <= kFewPatches) {
    // A highlight on the whole flood is faint, or it would hide the flood's colour.
    const bool may_be_tint = std::min(a.statistics.count, b.statistics.count) <= 3 || apart < 110;
    return apart < 28 + (6 * spreads) || (may_be_tint && tint < 18 + (3 * spreads));
  }
  if (tint > 10 + spreads && apart > 40) return false;
  return (has_buttons && apart < 80) || are_segregated(a, b);
}

}  // namespace

std::vector<Doubt> check_colors(const MeasuredCells& cells, const Classification& found,
                                std::span<const ColorVector> buttons) {
  const std::vector<ColorGroup> groups = group_cells(cells, found, buttons);
  std::vector<Doubt> doubts;
  const bool has_buttons = buttons.size() + 1 >= groups.size() && !buttons.empty();
  for (int b = 0; b < std::ssize(groups); ++b) {
    for (int a = 0; a < b; ++a) {
      if (may_be_one_color(groups[a], groups[b], has_buttons)) {
        doubts.push_back({.kind = DoubtKind::SimilarColors, .colors = {a, b}});
      }
    }
  }
  // One question about the number of colours is quicker to answer than many about pairs.
  const auto is_suspect = [&](const ColorGroup& group) { return may_be_two_colors(group, groups); };
  if (doubts.size() > kMostSimilarPairs || std::ranges::all_of(found.palette, is_grey) ||
      std::ranges::any_of(groups, is_suspect)) {
    return {{.kind = DoubtKind::ColorCount}};
  }
  return doubts;
}

}  // namespace gridbox::spill::screenshot
