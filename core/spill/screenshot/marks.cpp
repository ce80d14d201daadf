#include "spill/screenshot/marks.hpp"

#include "spill/screenshot/clustering.hpp"

namespace gridbox::spill::screenshot {
namespace {

/// A cell has a mark if this much more of it than usual is not its main colour.
constexpr double kMarkedShare = 0.15;
constexpr int kLeastVotes = 6;
/// The winning colour has this many times the votes of all others together.
constexpr int kLeastLead = 5;

/// Returns the colour of the samples that have one of the palette's colours, if they agree.
std::optional<ColorVector> vote_on_color(const CellLook& look, std::span<const ColorVector> palette,
                                         double tolerance) {
  std::vector<ColorStatistics> votes(palette.size());
  for (int i = 0; i < kSamplesPerCell; ++i) {
    const int nearest = nearest_color(palette, look.samples[i]);
    if (!look.face[i] || distance(palette[nearest], look.samples[i]) > tolerance) continue;
    votes[nearest].add(look.samples[i]);
  }
  const ColorStatistics winner = std::ranges::max(votes, {}, &ColorStatistics::count);
  // A fine mark blends with the tile, and the blend can look like one of the other colours.
  int against = 0;
  for (int i = 0; i < kSamplesPerCell; ++i) {
    const double from_mark = std::min(distance_to_blend(look.samples[i], winner.mean(), kWhite),
                                      distance_to_blend(look.samples[i], winner.mean(), kBlack));
    const auto points_to = [&](ColorVector other) {
      return distance(other, winner.mean()) > 1.5 * tolerance &&
             distance_to_blend(look.samples[i], other, winner.mean(), 0.6) <
                 std::min(tolerance, from_mark + 3);
    };
    if (look.face[i] && std::ranges::any_of(palette, points_to)) ++against;
  }
  if (winner.count < std::max(kLeastVotes, kLeastLead * against)) return std::nullopt;
  return winner.mean();
}

}  // namespace

std::map<int, ColorVector> read_marked_cells(const CellSampler& sampler,
                                             const CellRectangle& cells) {
  const std::vector<CellPosition> all = cells.cells();
  const auto share_of = [&](CellPosition cell) { return sampler.look_of(cell).marked_share; };
  const double most_share = kMarkedShare + (2 * quantile(all, 0.6, share_of));
  std::vector<CellPosition> marked;
  std::vector<ColorVector> plain_colors;
  for (const CellPosition cell : all) {
    if (share_of(cell) > most_share) {
      marked.push_back(cell);
    } else {
      plain_colors.push_back(sampler.look_of(cell).color);
    }
  }
  if (marked.empty()) return {};

  const std::vector<ColorVector> palette = cluster_colors(plain_colors);
  std::map<int, ColorVector> colors;
  for (const CellPosition cell : marked) {
    const auto color = vote_on_color(sampler.look_of(cell), palette, 0.8 * sampler.tolerance());
    if (color) colors[cells.index_of(cell)] = *color;
  }
  return colors;
}

}  // namespace gridbox::spill::screenshot
