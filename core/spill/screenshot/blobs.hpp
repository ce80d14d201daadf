#pragma once

#include <vector>

#include "spill/screenshot/image.hpp"

namespace gridbox::spill::screenshot {

/// A compact area of plain colour, which may be a tile or a button. Lengths are in pixels.
struct Blob {
  Point center;
  /// The width and height of the rectangle that has the blob's variance along each axis.
  Point extent;

  [[nodiscard]] double size() const { return std::sqrt(extent.x * extent.y); }
};

/// Finds the blobs in an image, and multiplies their lengths by `scale`.
///
/// A blob is a connected area between edges. Several thresholds for an edge are tried, because a
/// low one separates similar colours and a high one copes with noise.
[[nodiscard]] std::vector<Blob> find_blobs(const Image& picture, double scale);

}  // namespace gridbox::spill::screenshot
