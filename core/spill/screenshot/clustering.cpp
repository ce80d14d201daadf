#include "spill/screenshot/clustering.hpp"

#include <limits>
#include <optional>
#include <tuple>
#include <utility>

#include "spill/rules/board.hpp"

namespace gridbox::spill::screenshot {
namespace {

// These are distances in RGB.
constexpr double kSeedRadius = 7;
constexpr double kAlwaysOne = 12;
constexpr double kNeverOne = 56;
/// Distinct colours are at least this many times the sum of their spreads apart.
constexpr double kSpreadsApart = 2.6;
constexpr std::size_t kMostSeeds = 128;

std::vector<ColorStatistics> seed_clusters(std::span<const ColorVector> colors) {
  std::vector<ColorStatistics> clusters;
  std::vector<ColorVector> seeds;
  for (const ColorVector color : colors) {
    int index = nearest_color(seeds, color);
    if (index < 0 || (distance(seeds[index], color) > kSeedRadius && seeds.size() < kMostSeeds)) {
      index = static_cast<int>(seeds.size());
      seeds.push_back(color);
      clusters.emplace_back();
    }
    clusters[index].add(color);
  }
  return clusters;
}

/// Merges the two closest clusters if they are the same colour, or if there are too many clusters.
bool merge_a_pair(std::vector<ColorStatistics>& clusters) {
  std::vector<ColorVector> means;
  std::vector<double> spreads;
  double noise = 0;
  double weights = 0;
  for (const ColorStatistics& cluster : clusters) {
    means.push_back(cluster.mean());
    spreads.push_back(cluster.spread());
    // The root keeps a large, perfectly even flood from hiding the other cells' noise.
    noise += spreads.back() * std::sqrt(cluster.count - 1);
    weights += std::sqrt(cluster.count - 1);
  }
  noise /= std::max(weights, 1.0);

  double least = clusters.size() > kMaxColors ? std::numeric_limits<double>::infinity() : 1;
  std::optional<std::pair<std::size_t, std::size_t>> best;
  for (std::size_t a = 0; a < clusters.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const double both = std::max(spreads[a], noise) + std::max(spreads[b], noise);
      const double apart =
          distance(means[a], means[b]) / std::clamp(kSpreadsApart * both, kAlwaysOne, kNeverOne);
      if (apart < least) std::tie(least, best) = std::pair(apart, std::pair(a, b));
    }
  }
  if (!best) return false;
  clusters[best->second].add(clusters[best->first]);
  clusters.erase(clusters.begin() + best->first);
  return true;
}

/// Runs k-means with two clusters, from a first cut across `axis`.
ClusterSplit split_along(std::span<const ColorVector> colors, ColorVector middle,
                         ColorVector axis) {
  ClusterSplit split;
  for (int round = 0; round < 6; ++round) {
    split = {};
    for (const ColorVector color : colors) {
      (dot(color - middle, axis) < 0 ? split.first : split.second).add(color);
    }
    if (split.first.count == 0 || split.second.count == 0) return split;
    axis = split.second.mean() - split.first.mean();
    middle = mix(split.first.mean(), split.second.mean(), 0.5);
  }
  const double apart = distance(axis, {});
  double variance = 0;
  for (const ColorVector color : colors) {
    const double from_half = std::abs(dot(color - middle, axis) / apart) - (apart / 2);
    variance += from_half * from_half / static_cast<double>(colors.size());
  }
  split.separation = apart / (std::sqrt(variance) + 0.5);
  return split;
}

}  // namespace

int nearest_color(std::span<const ColorVector> colors, ColorVector color, int except) {
  int nearest = -1;
  double least = std::numeric_limits<double>::infinity();
  for (int i = 0; i < std::ssize(colors); ++i) {
    const double apart = dot(colors[i] - color, colors[i] - color);
    if (i != except && apart < least) std::tie(least, nearest) = std::pair(apart, i);
  }
  return nearest;
}

std::vector<ColorVector> cluster_colors(std::span<const ColorVector> colors) {
  std::vector<ColorStatistics> clusters = seed_clusters(colors);
  while (merge_a_pair(clusters)) {
  }
  std::vector<ColorVector> means(clusters.size());
  std::ranges::transform(clusters, means.begin(), &ColorStatistics::mean);
  return means;
}

ClusterSplit split_in_two(std::span<const ColorVector> colors) {
  ColorStatistics all;
  for (const ColorVector color : colors) all.add(color);
  // Find the direction in which the colours vary most, by power iteration.
  ColorVector axis{.red = 1, .green = 0.7, .blue = -0.4};
  for (int round = 0; round < 8; ++round) {
    ColorVector next;
    for (const ColorVector color : colors) {
      next = next + ((color - all.mean()) * dot(color - all.mean(), axis));
    }
    axis = next * (1 / (distance(next, {}) + 1e-9));
  }
  return split_along(colors, all.mean(), axis);
}

}  // namespace gridbox::spill::screenshot
