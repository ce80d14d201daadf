#include "spill/screenshot/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <functional>
#include <numbers>
#include <tuple>
#include <utility>

namespace gridbox::spill::screenshot {
namespace {

// These constants were tuned on the drawing styles that `tests/pictures` generates.
constexpr int kSizesTried = 4;
constexpr std::size_t kPitchesTried = 3;
/// A larger sample would not measure the spacing any better.
constexpr std::size_t kMostBlobs = 400;
constexpr double kMostStretch = 1.7;
constexpr double kMostPitchPerFace = 1.9;
/// A tile is at least this many pixels wider than its blob, which excludes edge pixels.
constexpr double kLostToEdges = 2;

/// Blobs of about the same size.
using SimilarSizeBlobs = std::vector<Blob>;

/// Whether a blob could be a tile: a square, disc or diamond, possibly stretched or with a symbol
/// on it.
bool might_be_tile(const Blob& blob) {
  const int width = blob.across.length();
  const int height = blob.down.length();
  return std::min(width, height) >= 2 &&
         5 * std::min(width, height) >= 3 * std::max(width, height) &&
         5 * blob.area >= 2 * width * height;
}

bool have_one_size(const Blob& a, const Blob& b) {
  const auto is_near = [](int one, int other) { return std::abs(one - other) <= 1 + (one / 9); };
  return is_near(a.across.length(), b.across.length()) && is_near(a.down.length(), b.down.length());
}

SimilarSizeBlobs subsample(SimilarSizeBlobs blobs) {
  if (blobs.size() <= kMostBlobs) return blobs;
  SimilarSizeBlobs kept;
  for (std::size_t i = 0; i < kMostBlobs; ++i) kept.push_back(blobs[i * blobs.size() / kMostBlobs]);
  return kept;
}

/// Removes and returns the blobs of the most significant size. A size is weighted by both the
/// number of its blobs and their length, so that neither a few large buttons nor small text
/// outweighs the board.
SimilarSizeBlobs take_commonest_size(SimilarSizeBlobs& blobs) {
  Blob model;
  double most = 0;
  const SimilarSizeBlobs sample = subsample(blobs);
  for (const Blob& blob : sample) {
    const auto alike = std::ranges::count_if(sample, std::bind_front(have_one_size, blob));
    const double weight =
        (static_cast<double>(alike) - 0.9) * (blob.across.length() + blob.down.length());
    if (weight > most) std::tie(most, model) = std::pair(weight, blob);
  }
  SimilarSizeBlobs group;
  std::ranges::copy_if(blobs, std::back_inserter(group), std::bind_front(have_one_size, model));
  std::erase_if(blobs, std::bind_front(have_one_size, model));
  return subsample(std::move(group));
}

/// Returns the Fourier coefficient of the centres at the period `pitch`. Its magnitude says how
/// well they fit that spacing, and its angle gives their offset.
std::complex<double> fourier_coefficient(std::span<const double> centers, double pitch) {
  std::complex<double> sum;
  for (const double center : centers) sum += std::polar(1.0, 2 * std::numbers::pi * center / pitch);
  return sum / static_cast<double>(centers.size());
}

/// Returns an axis with this cell spacing, aligned with the centres and spanning the whole image.
GridAxis axis_through(std::span<const double> centers, double pitch, double face, int length) {
  const double center =
      std::arg(fourier_coefficient(centers, pitch)) * pitch / (2 * std::numbers::pi);
  // A tile at the image's edge may have part of its margin cropped off.
  const double overhang = ((pitch - face) / 2) + (0.15 * face);
  double origin = center - (pitch / 2);
  origin -= pitch * std::floor((origin + overhang) / pitch);
  return {.origin = origin,
          .pitch = pitch,
          .face = face,
          .count = static_cast<int>((length + overhang - origin) / pitch)};
}

/// Returns the most likely cell spacings of a group of blobs along one axis, the best first.
std::vector<GridAxis> find_axes(const SimilarSizeBlobs& group, PixelRange Blob::* direction,
                                int length) {
  std::vector<double> centers;
  double face = 0;
  for (const Blob& blob : group) {
    centers.push_back((blob.*direction).center());
    face += (blob.*direction).length() / static_cast<double>(group.size());
  }
  const double shortest = (0.97 * face) + (kLostToEdges / 2);
  const double longest = (kMostPitchPerFace * face) + (3 * kLostToEdges);
  const double span = std::ranges::max(centers) - std::ranges::min(centers) + longest;

  // Scan the spacings in steps that shift the farthest centre by a sixteenth of a cell.
  std::vector<std::pair<double, double>> scan;
  for (double pitch = shortest; pitch < longest;) {
    scan.emplace_back(std::abs(fourier_coefficient(centers, pitch)), pitch);
    pitch += pitch * pitch / (16 * span);
  }
  std::vector<std::pair<double, double>> peaks;
  for (std::size_t i = 1; i + 1 < scan.size(); ++i) {
    if (scan[i].first > std::max(scan[i - 1].first, 0.4) && scan[i].first >= scan[i + 1].first) {
      peaks.push_back(scan[i]);
    }
  }
  std::ranges::sort(peaks, std::greater{});
  peaks.resize(std::min(peaks.size(), kPitchesTried));
  // With few blobs there may be no peak. Then the best guess is that the tiles touch.
  if (group.size() < 8) peaks.emplace_back(0, face + kLostToEdges + 0.5);

  std::vector<GridAxis> axes;
  axes.reserve(peaks.size());
  for (const auto& [strength, pitch] : peaks) {
    axes.push_back(axis_through(centers, pitch, face, length));
  }
  return axes;
}

}  // namespace

std::vector<PixelGrid> find_lattices(std::span<const Blob> blobs, int width, int height) {
  SimilarSizeBlobs tiles;
  std::ranges::copy_if(blobs, std::back_inserter(tiles), might_be_tile);
  std::vector<PixelGrid> lattices;
  for (int tried = 0; tried < kSizesTried && !tiles.empty(); ++tried) {
    const SimilarSizeBlobs group = take_commonest_size(tiles);
    const std::vector<GridAxis> downs = find_axes(group, &Blob::down, height);
    for (const GridAxis& across : find_axes(group, &Blob::across, width)) {
      for (const GridAxis& down : downs) {
        const double gaps_differ = (across.face / across.pitch) - (down.face / down.pitch);
        const double stretch =
            std::max(across.pitch, down.pitch) / std::min(across.pitch, down.pitch);
        if (std::abs(gaps_differ) < 0.15 && stretch < kMostStretch) {
          lattices.push_back({.across = across, .down = down});
        }
      }
    }
  }
  return lattices;
}

}  // namespace gridbox::spill::screenshot
