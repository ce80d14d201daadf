#include "spill/screenshot/scales.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr std::size_t kMostSearchedPixels = 2'200'000;
constexpr std::size_t kLeastSearchedPixels = 8'000;
/// A picture of at most this many pixels is also searched at twice its size.
constexpr std::size_t kMostDoubledPixels = 160'000;

}  // namespace

void for_each_scale(const ImagePyramid& picture, const ScaleVisitor& visit) {
  const auto search = [&visit](const Image& copy, double scale) {
    const std::vector<Blob> blobs = find_blobs(copy, scale);
    return visit(blobs, find_lattices(blobs));
  };
  for (int level = picture.levels() - 1; level >= 0; --level) {
    const std::size_t pixels = picture.level(level).pixels.size();
    if (pixels < kLeastSearchedPixels && level > 0) continue;
    if (pixels > kMostSearchedPixels || search(picture.level(level), std::exp2(level))) return;
  }
  if (picture.level(0).pixels.size() <= kMostDoubledPixels) search(picture.level(0).doubled(), 0.5);
}

}  // namespace gridbox::spill::screenshot
