#include "spill/picture/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

namespace gridbox::spill::picture {
namespace {

// Distances between colours. They were chosen on the styles that `tests/pictures` paints.
constexpr double kSeedRadius = 9;
constexpr double kAlwaysOne = 15;
constexpr double kNeverOne = 70;
constexpr double kSpreadsApart = 3.2;  ///< How far two colours must be, in their own spreads.
constexpr double kStrayRadius = 36;  ///< Within this, a few squares are strays of a common colour.
constexpr int kCommonPerStray = 6;

constexpr std::size_t kMostSeeds = 256;
constexpr double kLeastPurity = 0.55;

/// Squares that are taken for one colour.
struct Cluster {
  std::array<double, 3> sum{};
  double sum_of_squares = 0;
  int count = 0;

  [[nodiscard]] static Cluster of(Rgb color) {
    return {.sum = {1.0 * color.red, 1.0 * color.green, 1.0 * color.blue},
            .sum_of_squares = std::pow(distance(color, {}), 2),
            .count = 1};
  }

  void add(const Cluster& other) {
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

/// The nearest of the colours, and its distance.
std::pair<int, double> nearest(std::span<const Rgb> colors, Rgb color, int except = -1) {
  std::pair best{0, std::numeric_limits<double>::infinity()};
  for (int i = 0; i < std::ssize(colors); ++i) {
    const double apart = distance(colors[i], color);
    if (i != except && apart < best.second) best = {i, apart};
  }
  return best;
}

std::vector<Cluster> seed_clusters(std::span<const Square> squares) {
  std::vector<Cluster> clusters;
  std::vector<Rgb> seeds;
  for (const Square& square : squares) {
    const auto [index, apart] = nearest(seeds, square.color);
    if (apart < kSeedRadius || seeds.size() == kMostSeeds) {
      clusters[index].add(Cluster::of(square.color));
    } else {
      clusters.push_back(Cluster::of(square.color));
      seeds.push_back(square.color);
    }
  }
  return clusters;
}

/// Below 1, two clusters are one colour. `noise` is the spread that is usual in this picture.
double separation(const Cluster& a, const Cluster& b, double noise) {
  const auto [few, many] = std::minmax(a.count, b.count);
  const double spreads = std::max(a.spread(), noise) + std::max(b.spread(), noise);
  const double least = few * kCommonPerStray <= many && noise > 1 ? kStrayRadius : kAlwaysOne;
  return distance(a.mean(), b.mean()) / std::clamp(kSpreadsApart * spreads, least, kNeverOne);
}

/// Merges the two that are most alike, if they are one colour or there are too many.
bool merge_a_pair(std::vector<Cluster>& clusters) {
  double noise = 0;
  int squares = 0;
  for (const Cluster& cluster : clusters) {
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

Sorting sort_into_colors(std::span<const Square> squares) {
  std::vector<Cluster> clusters = seed_clusters(squares);
  while (merge_a_pair(clusters)) {
  }
  std::vector<Rgb> means(clusters.size());
  std::ranges::transform(clusters, means.begin(), &Cluster::mean);

  Sorting sorting;
  for (int cell = 0; cell < std::ssize(squares); ++cell) {
    const auto [index, off] = nearest(means, squares[cell].color);
    const auto [other, to_other] = nearest(means, squares[cell].color, index);
    const auto color = std::ranges::find(sorting.palette, means[index]) - sorting.palette.begin();
    if (color == std::ssize(sorting.palette)) sorting.palette.push_back(means[index]);
    sorting.cells.push_back(static_cast<Color>(color));

    // A rare colour may be a pointer or a highlight, and more so if it is near a common one.
    const int count = clusters[index].count;
    const bool is_odd =
        (count == 1 && squares[cell].purity < 0.9) ||
        (count * kCommonPerStray <= clusters[other].count && to_other < 1.3 * kStrayRadius);
    const bool is_between = off > std::max(kSeedRadius, 0.4 * to_other) || off > kStrayRadius;
    if (is_odd || is_between || squares[cell].purity < kLeastPurity) {
      sorting.doubtful.push_back(cell);
    }
  }
  return sorting;
}

}  // namespace gridbox::spill::picture
