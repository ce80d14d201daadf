#include "spill/picture/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <functional>
#include <numbers>
#include <tuple>
#include <utility>

namespace gridbox::spill::picture {
namespace {

// These were chosen on the styles that `tests/pictures` paints.
constexpr int kSizesTried = 4;
constexpr std::size_t kPitchesTried = 3;
constexpr std::size_t kMostBlobs = 400;  ///< More would not make a pitch any surer.
constexpr double kMostStretch = 1.7;
constexpr double kMostPitchPerFace = 1.9;
constexpr double kLostToEdges =
    2;  ///< In pixels: the least by which a tile is wider than its blob.

using Group = std::vector<Blob>;

/// A square, a disc or a diamond, perhaps stretched, and perhaps with a sign cut out of it.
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

Group thinned(Group blobs) {
  if (blobs.size() <= kMostBlobs) return blobs;
  Group kept;
  for (std::size_t i = 0; i < kMostBlobs; ++i) kept.push_back(blobs[i * blobs.size() / kMostBlobs]);
  return kept;
}

/// Takes out the blobs of the size that has most to say. Many count for more than large ones, or a
/// few buttons would beat a board; but size counts too, or text would.
Group take_commonest_size(Group& blobs) {
  Blob model;
  double most = 0;
  const Group sample = thinned(blobs);
  for (const Blob& blob : sample) {
    const auto alike = std::ranges::count_if(sample, std::bind_front(have_one_size, blob));
    const double weight =
        (static_cast<double>(alike) - 0.9) * (blob.across.length() + blob.down.length());
    if (weight > most) std::tie(most, model) = std::pair(weight, blob);
  }
  Group group;
  std::ranges::copy_if(blobs, std::back_inserter(group), std::bind_front(have_one_size, model));
  std::erase_if(blobs, std::bind_front(have_one_size, model));
  return thinned(std::move(group));
}

/// The mean of the centres as points on a circle that is one pitch round. Its length says how well
/// they keep that spacing, and its angle where they lie.
std::complex<double> resonance(std::span<const double> centers, double pitch) {
  std::complex<double> sum;
  for (const double center : centers) sum += std::polar(1.0, 2 * std::numbers::pi * center / pitch);
  return sum / static_cast<double>(centers.size());
}

/// Lays cells of this pitch on the centres, over the whole length of the picture.
Axis axis_through(std::span<const double> centers, double pitch, double face, int length) {
  const double center = std::arg(resonance(centers, pitch)) * pitch / (2 * std::numbers::pi);
  // A tile at the picture's edge may have lost some of its gap.
  const double overhang = ((pitch - face) / 2) + (0.15 * face);
  double origin = center - (pitch / 2);
  origin -= pitch * std::floor((origin + overhang) / pitch);
  return {.origin = origin,
          .pitch = pitch,
          .face = face,
          .count = static_cast<int>((length + overhang - origin) / pitch)};
}

/// The likeliest spacings of a group in one direction, the best first.
std::vector<Axis> find_axes(const Group& group, Extent Blob::* direction, int length) {
  std::vector<double> centers;
  double face = 0;
  for (const Blob& blob : group) {
    centers.push_back((blob.*direction).center());
    face += (blob.*direction).length() / static_cast<double>(group.size());
  }
  const double shortest = (0.97 * face) + (kLostToEdges / 2);
  const double longest = (kMostPitchPerFace * face) + (3 * kLostToEdges);
  const double span = std::ranges::max(centers) - std::ranges::min(centers) + longest;

  // Each step moves the farthest centre by a sixteenth of a cell.
  std::vector<std::pair<double, double>> scan;
  for (double pitch = shortest; pitch < longest;) {
    scan.emplace_back(std::abs(resonance(centers, pitch)), pitch);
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

  std::vector<Axis> axes;
  axes.reserve(peaks.size());
  for (const auto& [strength, pitch] : peaks) {
    axes.push_back(axis_through(centers, pitch, face, length));
  }
  return axes;
}

}  // namespace

std::vector<Grid> find_lattices(std::span<const Blob> blobs, int width, int height) {
  Group tiles;
  std::ranges::copy_if(blobs, std::back_inserter(tiles), might_be_tile);
  std::vector<Grid> lattices;
  for (int tried = 0; tried < kSizesTried && !tiles.empty(); ++tried) {
    const Group group = take_commonest_size(tiles);
    const std::vector<Axis> downs = find_axes(group, &Blob::down, height);
    for (const Axis& across : find_axes(group, &Blob::across, width)) {
      for (const Axis& down : downs) {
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

}  // namespace gridbox::spill::picture
