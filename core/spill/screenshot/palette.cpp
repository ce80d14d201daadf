#include "spill/screenshot/palette.hpp"

#include <functional>

#include "spill/screenshot/clustering.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr double kMostWhite = 0.7;
constexpr double kMostBrightening = 0.3;
constexpr double kMostBlack = 0.5;
/// A colour with so few patches that a deal gives them less often than this is too rare.
constexpr double kLeastChance = 0.004;
/// A rare colour this close to a common one is that colour with noise.
constexpr double kNoiseDistance = 24;

/// Returns the chance that a Poisson variable with this mean is at most `count`.
double chance_of_at_most(int count, double mean) {
  if (count >= mean) return 1;
  double sum = 0;
  double log_term = -mean;
  for (int i = 0; i <= count; ++i) {
    sum += std::exp(log_term);
    log_term += std::log(mean / (i + 1));
  }
  return sum;
}

Board nearest_colors(const MeasuredCells& cells, std::span<const ColorVector> palette) {
  Board board{.width = cells.size.columns, .height = cells.size.rows, .cells = {}};
  for (const ColorVector color : cells.colors) board.cells.push_back(nearest_color(palette, color));
  return board;
}

/// A cluster of the cells' colours, which may or may not be one of the board's colours.
struct PaletteCandidate {
  ColorVector color;
  int patches = 0;
  int cells = 0;
};

/// Returns the clusters, those with the most patches first. Patches are counted rather than cells,
/// so that the flood counts once.
std::vector<PaletteCandidate> find_candidates(const MeasuredCells& cells,
                                              std::span<const ColorVector> means) {
  const Board board = nearest_colors(cells, means);
  const std::vector<int> patches = count_patches(board);
  std::vector<PaletteCandidate> candidates;
  for (std::size_t i = 0; i < means.size(); ++i) {
    const auto count = static_cast<int>(std::ranges::count(board.cells, i));
    if (count > 0) candidates.push_back({.color = means[i], .patches = patches[i], .cells = count});
  }
  std::ranges::sort(candidates, std::greater{}, &PaletteCandidate::patches);
  return candidates;
}

bool is_near_any(std::span<const ColorVector> colors, ColorVector color, double most) {
  return std::ranges::any_of(colors,
                             [&](ColorVector other) { return distance(color, other) < most; });
}

/// Whether a colour is just what a faint highlight makes of one in the palette. That is no evidence
/// if the app's own colours are shades of one another.
bool is_faint_tint(ColorVector color, std::span<const ColorVector> palette) {
  const auto is_tint_of = [](ColorVector one, ColorVector base, double farthest,
                             double most_error) {
    const double apart = distance(one, base);
    return apart > 0 && apart < farthest && distance_to_tint(one, base) < most_error;
  };
  const auto has_shade = [&](ColorVector one) {
    return std::ranges::any_of(palette,
                               [&](ColorVector base) { return is_tint_of(one, base, 120, 20); });
  };
  return std::ranges::any_of(palette,
                             [&](ColorVector base) { return is_tint_of(color, base, 90, 7); }) &&
         std::ranges::none_of(palette, has_shade);
}

std::vector<ColorVector> choose_palette(std::span<const PaletteCandidate> candidates,
                                        std::span<const ColorVector> buttons) {
  std::vector<ColorVector> palette;
  double patches = 0;
  for (const auto& [color, count, cells] : candidates) {
    const double usual = palette.empty() ? 0 : patches / static_cast<double>(palette.size());
    const bool is_few = count < 0.4 * usual;
    const bool is_too_rare = is_few && chance_of_at_most(count, usual) < kLeastChance;
    const int button = nearest_color(buttons, color);
    const bool has_own_button =
        button >= 0 && distance(buttons[button], color) < kNoiseDistance &&
        std::ranges::none_of(
            palette, [&](ColorVector other) { return nearest_color(buttons, other) == button; });
    const bool is_noise = (is_few || count <= 2) && is_near_any(palette, color, kNoiseDistance);
    const bool is_highlight = cells == 1 && usual >= 3 && is_faint_tint(color, palette);
    if (!has_own_button && (is_too_rare || is_noise || is_highlight)) continue;
    palette.push_back(color);
    patches += count;
  }
  return palette;
}

/// Returns exactly `count` colours, unless the cells have fewer: the commonest clusters, with the
/// clearest pairs of colours among them split.
std::vector<ColorVector> palette_of_size(const MeasuredCells& cells,
                                         std::span<const PaletteCandidate> candidates, int count) {
  std::vector<ColorVector> palette;
  for (const PaletteCandidate& candidate : candidates) {
    if (std::ssize(palette) < count) palette.push_back(candidate.color);
  }
  while (std::ssize(palette) < count) {
    std::vector<std::vector<ColorVector>> groups(palette.size());
    for (const ColorVector color : cells.colors) {
      groups[nearest_color(palette, color)].push_back(color);
    }
    std::vector<ClusterSplit> splits(groups.size());
    std::ranges::transform(groups, splits.begin(), split_in_two);
    const auto clearest = std::ranges::max_element(splits, {}, [](const ClusterSplit& split) {
      return split.separation * std::min(split.first.count, split.second.count);
    });
    if (clearest->separation < 1) break;
    palette[clearest - splits.begin()] = clearest->first.mean();
    palette.push_back(clearest->second.mean());
  }
  return palette;
}

/// The colour that explains a cell best.
struct ColorMatch {
  int color = 0;
  bool is_tinted = false;
  bool is_clear = true;
};

/// `noise` is how far a cell usually is from its colour.
ColorMatch match_color(ColorVector color, std::span<const ColorVector> palette, double noise) {
  const int nearest = nearest_color(palette, color);
  const int second = nearest_color(palette, color, nearest);
  if (second < 0) return {.color = nearest};
  const double off = distance(color, palette[nearest]);
  if (off < kNoiseDistance + (2 * noise)) {
    const double margin = distance(color, palette[second]) - off;
    return {.color = nearest,
            .is_clear = margin > 0.3 * distance(palette[nearest], palette[second])};
  }
  // A faint tint is likelier than a strong one.
  const auto cost_of = [&](int index) {
    return distance_to_tint(color, palette[index]) + (0.08 * distance(color, palette[index]));
  };
  std::vector<int> ranked(palette.size());
  std::ranges::generate(ranked, [index = 0]() mutable { return index++; });
  std::ranges::sort(ranked, {}, cost_of);
  const double residual = distance_to_tint(color, palette[ranked[0]]);
  const bool is_explained =
      residual < 8 + (2 * noise) + (0.08 * distance(color, palette[ranked[0]]));
  return {.color = is_explained ? ranked[0] : nearest,
          .is_tinted = true,
          .is_clear = is_explained && cost_of(ranked[1]) > cost_of(ranked[0]) + 10 + noise};
}

}  // namespace

double distance_to_tint(ColorVector color, ColorVector base) {
  const ColorVector brighter = ColorVector::of((base + (kWhite * kMostBrightening)).rounded());
  return std::min({distance_to_blend(color, base, kWhite, kMostWhite),
                   distance_to_blend(color, base, kBlack, kMostBlack),
                   distance_to_blend(color, base, brighter)});
}

std::vector<int> number_patches(const Board& board) {
  std::vector<int> patches(board.size(), -1);
  std::vector<int> pending;
  for (int first = 0, patch = 0; first < board.size(); ++first) {
    if (patches[first] >= 0) continue;
    patches[first] = patch++;
    for (pending = {first}; !pending.empty();) {
      const int cell = pending.back();
      pending.pop_back();
      board.for_each_neighbor(cell, [&](int next) {
        if (patches[next] >= 0 || board.cells[next] != board.cells[cell]) return;
        patches[next] = patches[cell];
        pending.push_back(next);
      });
    }
  }
  return patches;
}

std::vector<int> count_patches(const Board& board) {
  const std::vector<int> patches = number_patches(board);
  std::vector<int> counts(kMaxColors);
  for (int cell = 0, next_patch = 0; cell < board.size(); ++cell) {
    if (patches[cell] < next_patch) continue;
    ++next_patch;
    ++counts[board.cells[cell]];
  }
  return counts;
}

Classification classify_cells(const MeasuredCells& cells, std::span<const ColorVector> clusters,
                              std::span<const ColorVector> buttons, std::optional<int> count) {
  const std::vector<PaletteCandidate> candidates = find_candidates(cells, clusters);
  const std::vector<ColorVector> palette =
      count ? palette_of_size(cells, candidates, *count) : choose_palette(candidates, buttons);
  const double noise = quantile(cells.colors, 0.7, [&palette](ColorVector color) {
    return distance(color, palette[nearest_color(palette, color)]);
  });

  Classification result;
  result.board = {.width = cells.size.columns, .height = cells.size.rows, .cells = {}};
  std::vector<int> numbers(palette.size(), -1);
  for (int cell = 0; cell < std::ssize(cells.colors); ++cell) {
    const ColorMatch match = match_color(cells.colors[cell], palette, noise);
    if (numbers[match.color] < 0) {
      numbers[match.color] = static_cast<int>(result.palette.size());
      result.palette.push_back(palette[match.color]);
    }
    result.board.cells.push_back(numbers[match.color]);
    if (match.is_tinted) result.tinted.push_back(cell);
    if (!match.is_clear) result.unclear.push_back(cell);
  }
  return result;
}

}  // namespace gridbox::spill::screenshot
