#include "spill/screenshot/coverage.hpp"

#include <algorithm>
#include <cmath>

#include "spill/screenshot/sampling.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr double kLongestPatch = 4.5;  ///< A blob longer than this many cells is a `LargePatch`.

/// Whether both ends of a blob line up with tile edges along one axis.
bool is_aligned(const GridAxis& axis, PixelRange extent) {
  const double first = (extent.first + (axis.face / 2) - axis.center(0)) / axis.pitch;
  const double last = (extent.last - (axis.face / 2) - axis.center(0)) / axis.pitch;
  // The flood is often drawn as one shape that covers the gaps between tiles, so allow for those.
  const double gap = last - first > 1.5 ? 1 - (axis.face / axis.pitch) : 0;
  const double slack = std::min(0.3, 0.1 + (1 / axis.pitch) + (gap / 2));
  const auto is_whole = [slack](double cells) {
    return std::abs(cells - std::round(cells)) < slack;
  };
  return is_whole(first) && is_whole(last) && last > first - 0.5;
}

CoveringBlobKind coverage_of(const Blob& blob, const PixelGrid& lattice) {
  const double cells = std::max(blob.across.length() / lattice.across.pitch,
                                blob.down.length() / lattice.down.pitch);
  if (is_aligned(lattice.across, blob.across) && is_aligned(lattice.down, blob.down)) {
    if (cells < 1.4) return CoveringBlobKind::Tile;
    return cells < kLongestPatch ? CoveringBlobKind::Patch : CoveringBlobKind::LargePatch;
  }
  return cells < 1 ? CoveringBlobKind::Fragment : CoveringBlobKind::Background;
}

/// Returns the blob that contains most of a cell's sample points, or none if most are on edges.
int blob_under(const Image& picture, const BlobMap& blobs, const PixelGrid& lattice, int cell) {
  int leader = BlobMap::kNone;
  int lead = 0;
  int plain = 0;
  for (const auto& [x, y] : sample_points(picture, lattice, cell)) {
    const int blob = blobs.at(x, y);
    if (blob == BlobMap::kNone) continue;
    ++plain;
    if (lead == 0) leader = blob;  // The Boyer-Moore majority vote.
    lead += blob == leader ? 1 : -1;
  }
  return plain < kSamplesPerCell / 6 ? BlobMap::kNone : leader;
}

}  // namespace

std::vector<CoveringBlobKind> classify_cells(const Image& picture, const BlobMap& blobs,
                                             const PixelGrid& lattice) {
  std::vector<CoveringBlobKind> covers(lattice.size(), CoveringBlobKind::Edges);
  for (int cell = 0; cell < lattice.size(); ++cell) {
    const int blob = blob_under(picture, blobs, lattice, cell);
    if (blob != BlobMap::kNone) covers[cell] = coverage_of(blobs.all()[blob], lattice);
  }
  return covers;
}

}  // namespace gridbox::spill::screenshot
