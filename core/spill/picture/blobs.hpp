#pragma once

#include <vector>

#include "spill/picture/picture.hpp"

namespace gridbox::spill::picture {

/// The pixels from `first` to `last` - 1, in one direction.
struct Extent {
  int first = 0;
  int last = 0;

  [[nodiscard]] int length() const { return last - first; }
  [[nodiscard]] double center() const { return (first + last) / 2.0; }
};

/// A connected area of plain colour, which may shade slowly.
struct Blob {
  Extent across;
  Extent down;
  int area = 0;
};

/// A picture cut into blobs. Pixels at an edge between colours belong to none.
class Blobs {
public:
  static constexpr int kNone = -1;

  /// There is an edge where a channel changes by more than `tolerance` from one pixel to the next.
  Blobs(const Picture& picture, int tolerance);

  [[nodiscard]] const std::vector<Blob>& all() const { return blobs_; }
  [[nodiscard]] int at(int x, int y) const { return labels_[(y * width_) + x]; }

private:
  void mark_plain_pixels(const Picture& picture, int tolerance);
  void fill_blob(int x, int y);

  int width_;
  std::vector<int> labels_;
  std::vector<Blob> blobs_;
  std::vector<int> pending_;  ///< Scratch for `fill_blob`.
};

}  // namespace gridbox::spill::picture
