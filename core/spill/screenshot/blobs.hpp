#pragma once

#include <vector>

#include "spill/screenshot/image.hpp"

namespace gridbox::spill::screenshot {

/// A range of pixel coordinates along one axis, from `first` to `last` - 1.
struct PixelRange {
  int first = 0;
  int last = 0;

  [[nodiscard]] int length() const { return last - first; }
  [[nodiscard]] double center() const { return (first + last) / 2.0; }
};

/// A connected area of an image with uniform or gradually changing colour.
struct Blob {
  PixelRange across;
  PixelRange down;
  int area = 0;
};

/// The segmentation of an image into blobs. Pixels on an edge between colours belong to no blob.
class BlobMap {
public:
  static constexpr int kNone = -1;

  /// Two adjacent pixels are on an edge if a colour channel differs by more than `tolerance`.
  BlobMap(const Image& picture, int tolerance);

  [[nodiscard]] const std::vector<Blob>& all() const { return blobs_; }
  [[nodiscard]] int at(int x, int y) const { return labels_[(y * width_) + x]; }

private:
  void mark_plain_pixels(const Image& picture, int tolerance);
  void fill_blob(int x, int y);

  int width_;
  std::vector<int> labels_;
  std::vector<Blob> blobs_;
  std::vector<int> pending_;  ///< The work stack of `fill_blob`.
};

}  // namespace gridbox::spill::screenshot
