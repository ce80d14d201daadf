#include "spill/screenshot/blobs.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace gridbox::spill::screenshot {
namespace {

constexpr std::array kEdgeThresholds{56, 28, 14, 7, 3};
constexpr int kLeastBlobArea = 9;
/// A tile is this many pixels wider than its blob, which leaves out the pixels on its edges.
constexpr double kLostToEdges = 2;
constexpr double kMostBlobStretch = 2.3;

/// Returns each pixel's largest difference from a neighbour, in any channel. The image's border
/// counts as an edge.
std::vector<std::uint8_t> edge_strengths(const Image& picture) {
  const auto difference = [](Rgb a, Rgb b) {
    return static_cast<std::uint8_t>(std::max(
        {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)}));
  };
  const int width = picture.width;
  std::vector<std::uint8_t> strengths(picture.pixels.size(), UINT8_MAX);
  std::vector<std::uint8_t> from_above(width);
  for (int y = 0; y + 1 < picture.height; ++y) {
    const Rgb* const row = &picture.pixels[y * width];
    std::uint8_t from_left = 0;
    for (int x = 0; x + 1 < width; ++x) {
      const std::uint8_t to_right = difference(row[x], row[x + 1]);
      const std::uint8_t to_below = difference(row[x], row[x + width]);
      if (x > 0 && y > 0) {
        strengths[(y * width) + x] = std::max({from_left, to_right, from_above[x], to_below});
      }
      from_left = to_right;
      from_above[x] = to_below;
    }
  }
  return strengths;
}

/// A horizontal run of pixels that are not on an edge, from `first` to `last` - 1.
struct PixelRun {
  int y = 0;
  int first = 0;
  int last = 0;
  int parent = 0;  ///< An earlier run of the same area, or this one, as in union-find.
};

int root_of(std::vector<PixelRun>& runs, int run) {
  while (runs[run].parent != run) run = runs[run].parent = runs[runs[run].parent].parent;
  return run;
}

/// Finds the runs of pixels that are not on an edge, and joins those that touch.
std::vector<PixelRun> connected_runs(const std::vector<std::uint8_t>& strengths, int width,
                                     int threshold) {
  std::vector<PixelRun> runs;
  int above = 0;  // The first run of the row above that may still touch a new run.
  for (int y = 0; y < std::ssize(strengths) / width; ++y) {
    const std::uint8_t* const row = &strengths[y * width];
    const int row_start = static_cast<int>(runs.size());
    for (int x = 0; x < width; ++x) {
      if (row[x] > threshold) continue;
      const int first = x;
      while (row[x] <= threshold) ++x;
      const int run = static_cast<int>(runs.size());
      runs.push_back({.y = y, .first = first, .last = x, .parent = run});
      while (above < row_start && runs[above].last <= first) ++above;
      for (int other = above; other < row_start && runs[other].first < x; ++other) {
        const int one = root_of(runs, run);
        const int another = root_of(runs, other);
        runs[std::max(one, another)].parent = std::min(one, another);
      }
    }
    above = row_start;
  }
  return runs;
}

/// The image moments of an area, up to the second order.
struct AreaMoments {
  double area = 0;
  Point sum;
  Point squares;
  double products = 0;

  void add(const PixelRun& run) {
    const double length = run.last - run.first;
    const Point center{.x = (run.first + run.last) / 2.0, .y = run.y + 0.5};
    area += length;
    sum = sum + (center * length);
    squares.x += length * ((center.x * center.x) + (length * length / 12));
    squares.y += length * ((center.y * center.y) + (1.0 / 12));
    products += length * center.x * center.y;
  }

  /// Returns the area as a blob if it could be a tile: a square, disc or diamond, possibly
  /// stretched, tilted or with a symbol on it.
  [[nodiscard]] std::optional<Blob> as_blob() const {
    if (area < kLeastBlobArea) return std::nullopt;
    const Point center = sum * (1 / area);
    const double width = std::sqrt(12 * ((squares.x / area) - (center.x * center.x)));
    const double height = std::sqrt(12 * ((squares.y / area) - (center.y * center.y)));
    const double correlation = 12 * ((products / area) - (center.x * center.y)) / (width * height);
    const Point extent{.x = width + kLostToEdges, .y = height + kLostToEdges};
    if (area < 0.45 * width * height || std::abs(correlation) > 0.3 ||
        std::max(extent.x, extent.y) > kMostBlobStretch * std::min(extent.x, extent.y)) {
      return std::nullopt;
    }
    return Blob{.center = center, .extent = extent};
  }
};

std::vector<AreaMoments> measure_areas(std::vector<PixelRun> runs) {
  std::vector<AreaMoments> areas;
  std::vector<int> area_of(runs.size());
  for (int run = 0; run < std::ssize(runs); ++run) {
    const int root = root_of(runs, run);
    if (root == run) {
      area_of[run] = static_cast<int>(areas.size());
      areas.emplace_back();
    }
    areas[area_of[root]].add(runs[run]);
  }
  return areas;
}

/// Remembers where blobs were found, because a tile is usually found at several thresholds.
class FoundBlobs {
public:
  explicit FoundBlobs(const Image& picture)
      : width_(picture.width), sizes_(picture.pixels.size()) {}

  /// Records a blob. Returns false if one of about its size was already found at its centre.
  bool insert(const Blob& blob) {
    const int center = (static_cast<int>(blob.center.y) * width_) + static_cast<int>(blob.center.x);
    if (std::abs(sizes_[center] - blob.size()) < 0.25 * blob.size()) return false;
    const int reach = static_cast<int>(std::lround(std::min(blob.extent.x, blob.extent.y) / 8));
    for (int dy = -reach; dy <= reach; ++dy) {
      std::fill_n(&sizes_[center + (dy * width_) - reach], (2 * reach) + 1,
                  static_cast<std::uint16_t>(blob.size()));
    }
    return true;
  }

private:
  int width_;
  std::vector<std::uint16_t> sizes_;  ///< For each pixel near a blob's centre, that blob's size.
};

}  // namespace

std::vector<Blob> find_blobs(const Image& picture, double scale) {
  const std::vector<std::uint8_t> strengths = edge_strengths(picture);
  FoundBlobs found(picture);
  std::vector<Blob> blobs;
  for (const int threshold : kEdgeThresholds) {
    for (const AreaMoments& area :
         measure_areas(connected_runs(strengths, picture.width, threshold))) {
      const std::optional<Blob> blob = area.as_blob();
      if (blob && found.insert(*blob)) {
        blobs.push_back({.center = blob->center * scale, .extent = blob->extent * scale});
      }
    }
  }
  return blobs;
}

}  // namespace gridbox::spill::screenshot
