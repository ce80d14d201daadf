#include "spill/screenshot/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

namespace gridbox::spill::screenshot {
namespace {

// Thresholds of RGB distance, tuned on the drawing styles that `tests/pictures` generates.
constexpr double kSeedRadius = 9;
constexpr double kAlwaysOne = 15;
constexpr double kNeverOne = 70;
/// Distinct colours are this many standard deviations apart.
constexpr double kSpreadsApart = 3.2;
/// A tiny cluster this close to a large one is noise, and joins it.
constexpr double kStrayRadius = 36;
constexpr int kCommonPerStray = 6;

constexpr std::size_t kMostSeeds = 256;
constexpr double kLeastPurity = 0.55;

/// A group of cells that are considered to have the same colour.
struct ColorCluster {
  std::array<double, 3> sum{};
  double sum_of_squares = 0;
  int count = 0;

  [[nodiscard]] static ColorCluster of(Rgb color) {
    return {.sum = {1.0 * color.red, 1.0 * color.green, 1.0 * color.blue},
            .sum_of_squares = std::pow(distance(color, {}), 2),
            .count = 1};
  }

  void add(const ColorCluster& other) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += other.sum[i];
    sum_of_squares += other.sum_of_squares;
    count += other.count;
  }

  [[nodiscard]] Rgb mean() const {
    const auto part = [this](int i) {
      return static_cast<std::uint8_t>(std::lround(sum[i] / count));
    };
    return {.red = part(0), .green = part(1), .blue = part(2)};
  }

  [[nodiscard]] double spread() const {
    const double of_mean = std::pow(std::hypot(sum[0], sum[1], sum[2]) / count, 2);
    return std::sqrt(std::max(0.0, (sum_of_squares / count) - of_mean));
  }
};

/// Returns the index of the nearest colour, and the distance to it.
std::pair<int, double> nearest(std::span<const Rgb> colors, Rgb color, int except = -1) {
  std::pair best{0, std::numeric_limits<double>::infinity()};
  for (int i = 0; i < std::ssize(colors); ++i) {
    const double apart = distance(colors[i], color);
    if (i != except && apart < best.second) best = {i, apart};
  }
  return best;
}

std::vector<ColorCluster> seed_clusters(std::span<const CellSample> squares) {
  std::vector<ColorCluster> clusters;
  std::vector<Rgb> seeds;
  for (const CellSample& square : squares) {
    const auto [index, apart] = nearest(seeds, square.color);
    if (apart < kSeedRadius || seeds.size() == kMostSeeds) {
      clusters[index].add(ColorCluster::of(square.color));
    } else {
      clusters.push_back(ColorCluster::of(square.color));
      seeds.push_back(square.color);
    }
  }
  return clusters;
}

/// Returns the distance between two clusters, scaled so that below 1 they are the same colour.
/// `noise` is the typical spread of a cluster in this image.
double separation(const ColorCluster& a, const ColorCluster& b, double noise) {
  const auto [few, many] = std::minmax(a.count, b.count);
  const double spreads = std::max(a.spread(), noise) + std::max(b.spread(), noise);
  const double least = few * kCommonPerStray <= many && noise > 1 ? kStrayRadius : kAlwaysOne;
  return distance(a.mean(), b.mean()) / std::clamp(kSpreadsApart * spreads, least, kNeverOne);
}

/// Merges the two closest clusters if they are the same colour, or if there are too many clusters.
bool merge_a_pair(std::vector<ColorCluster>& clusters) {
  double noise = 0;
  int squares = 0;
  for (const ColorCluster& cluster : clusters) {
    noise += cluster.spread() * cluster.count;
    squares += cluster.count;
  }
  double least = clusters.size() > kMaxColors ? std::numeric_limits<double>::infinity() : 1;
  std::optional<std::pair<std::size_t, std::size_t>> best;
  for (std::size_t a = 0; a < clusters.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const double apart = separation(clusters[a], clusters[b], noise / squares);
      if (apart < least) std::tie(least, best) = std::pair(apart, std::pair(a, b));
    }
  }
  if (!best) return false;
  clusters[best->second].add(clusters[best->first]);
  clusters.erase(clusters.begin() + best->first);
  return true;
}

}  // namespace

ClusteredColors cluster_colors(std::span<const CellSample> squares) {
  std::vector<ColorCluster> clusters = seed_clusters(squares);
  while (merge_a_pair(clusters)) {
  }
  std::vector<Rgb> means(clusters.size());
  std::ranges::transform(clusters, means.begin(), &ColorCluster::mean);

  ClusteredColors result;
  for (int cell = 0; cell < std::ssize(squares); ++cell) {
    const auto [index, off] = nearest(means, squares[cell].color);
    const auto [other, to_other] = nearest(means, squares[cell].color, index);
    const auto color = std::ranges::find(result.palette, means[index]) - result.palette.begin();
    if (color == std::ssize(result.palette)) result.palette.push_back(means[index]);
    result.cells.push_back(static_cast<Color>(color));

    // A rare colour may be a mouse pointer or a highlight, especially if it is close to a common
    // colour.
    const int count = clusters[index].count;
    const bool is_odd =
        (count == 1 && squares[cell].purity < 0.9) ||
        (count * kCommonPerStray <= clusters[other].count && to_other < 1.3 * kStrayRadius);
    const bool is_between = off > std::max(kSeedRadius, 0.4 * to_other) || off > kStrayRadius;
    if (is_odd || is_between || squares[cell].purity < kLeastPurity) {
      result.doubtful.push_back(cell);
    }
  }
  return result;
}

}  // namespace gridbox::spill::screenshot
