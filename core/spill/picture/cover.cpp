#include "spill/picture/cover.hpp"

#include <algorithm>
#include <cmath>

#include "spill/picture/squares.hpp"

namespace gridbox::spill::picture {
namespace {

constexpr double kLongestPatch = 4.5;  ///< In cells.

/// Whether a blob's two ends are those of tiles.
bool keeps_to(const Axis& axis, Extent extent) {
  const double first = (extent.first + (axis.face / 2) - axis.center(0)) / axis.pitch;
  const double last = (extent.last - (axis.face / 2) - axis.center(0)) / axis.pitch;
  // A flood is often drawn as one shape, which fills the gaps or has a rim.
  const double gap = last - first > 1.5 ? 1 - (axis.face / axis.pitch) : 0;
  const double slack = std::min(0.3, 0.1 + (1 / axis.pitch) + (gap / 2));
  const auto is_whole = [slack](double cells) {
    return std::abs(cells - std::round(cells)) < slack;
  };
  return is_whole(first) && is_whole(last) && last > first - 0.5;
}

Cover cover_of(const Blob& blob, const Grid& lattice) {
  const double cells = std::max(blob.across.length() / lattice.across.pitch,
                                blob.down.length() / lattice.down.pitch);
  if (keeps_to(lattice.across, blob.across) && keeps_to(lattice.down, blob.down)) {
    if (cells < 1.4) return Cover::Tile;
    return cells < kLongestPatch ? Cover::Patch : Cover::Slab;
  }
  return cells < 1 ? Cover::Scrap : Cover::Background;
}

/// The blob that most of a cell's points lie in, unless too few of them are plain.
int blob_under(const Picture& picture, const Blobs& blobs, const Grid& lattice, int cell) {
  int leader = Blobs::kNone;
  int lead = 0;
  int plain = 0;
  for (const auto& [x, y] : points_of(picture, lattice, cell)) {
    const int blob = blobs.at(x, y);
    if (blob == Blobs::kNone) continue;
    ++plain;
    if (lead == 0) leader = blob;  // Boyer and Moore's vote.
    lead += blob == leader ? 1 : -1;
  }
  return plain < kPointsPerSquare / 6 ? Blobs::kNone : leader;
}

}  // namespace

std::vector<Cover> find_covers(const Picture& picture, const Blobs& blobs, const Grid& lattice) {
  std::vector<Cover> covers(lattice.size(), Cover::Edges);
  for (int cell = 0; cell < lattice.size(); ++cell) {
    const int blob = blob_under(picture, blobs, lattice, cell);
    if (blob != Blobs::kNone) covers[cell] = cover_of(blobs.all()[blob], lattice);
  }
  return covers;
}

}  // namespace gridbox::spill::picture
