#include "spill/screenshot/blobs.hpp"

#include <algorithm>
#include <cstdlib>

namespace gridbox::spill::screenshot {
namespace {

constexpr int kUnlabelled = -2;

int difference(Rgb a, Rgb b) {
  return std::max(
      {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

}  // namespace

BlobMap::BlobMap(const Image& picture, int tolerance)
    : width_(picture.width), labels_(picture.pixels.size(), kNone) {
  mark_plain_pixels(picture, tolerance);
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < width_; ++x) {
      if (at(x, y) == kUnlabelled) fill_blob(x, y);
    }
  }
}

/// Marks the pixels that are not on an edge. The image's border counts as an edge, so every marked
/// pixel has four neighbours.
void BlobMap::mark_plain_pixels(const Image& picture, int tolerance) {
  for (int y = 1; y + 1 < picture.height; ++y) {
    const Rgb* const row = &picture.pixels[y * width_];
    for (int x = 1; x + 1 < width_; ++x) {
      const int change =
          std::max({difference(row[x], row[x - 1]), difference(row[x], row[x + 1]),
                    difference(row[x], row[x - width_]), difference(row[x], row[x + width_])});
      labels_[(y * width_) + x] = change <= tolerance ? kUnlabelled : kNone;
    }
  }
}

/// Labels one blob with a scanline flood fill.
void BlobMap::fill_blob(int x, int y) {
  const int label = static_cast<int>(blobs_.size());
  Blob blob{.across = {.first = x, .last = x}, .down = {.first = y, .last = y}};
  pending_.push_back((y * width_) + x);
  while (!pending_.empty()) {
    int first = pending_.back();
    pending_.pop_back();
    if (labels_[first] != kUnlabelled) continue;
    while (labels_[first - 1] == kUnlabelled) --first;
    int last = first;
    for (; labels_[last] == kUnlabelled; ++last) {
      labels_[last] = label;
      for (const int next : {last - width_, last + width_}) {
        const bool begins_run = last == first || labels_[next - 1] != kUnlabelled;
        if (labels_[next] == kUnlabelled && begins_run) pending_.push_back(next);
      }
    }
    blob.area += last - first;
    blob.across.first = std::min(blob.across.first, first % width_);
    blob.across.last = std::max(blob.across.last, last % width_);
    blob.down.last = std::max(blob.down.last, (first / width_) + 1);
  }
  blobs_.push_back(blob);
}

}  // namespace gridbox::spill::screenshot
