#include "spill/solver/region_graph.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "spill/solver/lanes.hpp"
#include "spill/solver/patches.hpp"

namespace gridbox::spill::solver {
namespace {

/// A list as quads, the last of which repeats its last region.
std::vector<RegionGraph::Quad> in_quads(std::span<const Region> regions) {
  std::vector<RegionGraph::Quad> quads((regions.size() + 3) / 4);
  for (std::size_t i = 0; i < 4 * quads.size(); ++i) {
    quads[i / 4][i % 4] = regions[std::min(i, regions.size() - 1)];
  }
  return quads;
}

}  // namespace

RegionGraph::RegionGraph(const Board& board) {
  const Patches patches(board);
  reserve(patches.count());

  // The frame is a patch too. It counts as found, and as every region's neighbour already.
  constexpr int kUnfound = -1;
  std::vector<int> region_of(patches.count() + 1, kUnfound);
  std::vector<int> last_seen_from(patches.count() + 1, -1);
  std::vector<int> patch_of(patches.count() + 1, patches.start());
  region_of[patches.start()] = region_of[patches.frame()] = 0;
  int found = 1;

  std::vector<Region> neighbors(patches.count() + 1);
  std::vector<std::uint64_t> touching(patches.count());
  for (int region = 0; region < patches.count(); ++region) {
    const int patch = patch_of[region];
    last_seen_from[patch] = last_seen_from[patches.frame()] = region;
    std::size_t count = 0;
    // Each store is made in any case, and only counted if it is new: a branch would be a coin toss.
    patches.for_each_touching(patch, [&](int other) {
      const bool is_new = region_of[other] == kUnfound;
      patch_of[found] = other;
      region_of[other] = is_new ? found : region_of[other];
      found += is_new ? 1 : 0;
      neighbors[count] = static_cast<Region>(region_of[other]);
      count += std::exchange(last_seen_from[other], region) != region ? 1 : 0;
    });
    colors_.push_back(patches.color(patch));
    for (std::size_t i = 0; i < count; ++i) {
      touching[region] |= std::uint64_t{1} << patches.color(patch_of[neighbors[i]]);
    }
    add_neighbors(static_cast<Region>(region), std::span(neighbors).first(count));
    horizons_.push_back(found);
  }
  find_first_neighbors();
  group_by_color(touching);
}

void RegionGraph::reserve(std::size_t regions) {
  colors_.reserve(regions);
  quads_.reserve(regions);
  extras_.reserve(regions);
  first_extra_.reserve(regions + 1);
  horizons_.reserve(regions + 1);
}

/// A region's lowest neighbour is the one that found it, and later regions are found by later ones.
void RegionGraph::find_first_neighbors() {
  found_from_.assign(size() + 1, size());
  for (int region = size() - 1; region >= 0; --region) {
    found_from_[horizons_[region + 1] - 1] = region;
  }
  for (int region = size() - 1; region >= 0; --region) {
    found_from_[region] = std::min(found_from_[region], found_from_[region + 1]);
  }
}

void RegionGraph::add_neighbors(Region region, std::span<const Region> neighbors) {
  for (std::size_t first = 0; first < neighbors.size(); first += 4) {
    Quad quad;
    for (std::size_t i = 0; i < 4; ++i) {
      quad[i] = neighbors[std::min(first + i, neighbors.size() - 1)];
    }
    if (first == 0) {
      quads_.push_back(quad);
    } else {
      extras_.push_back({region, quad});
    }
  }
  first_extra_.push_back(static_cast<int>(extras_.size()));
}

/// Also renumbers the colours, which until now are the board's.
void RegionGraph::group_by_color(std::span<const std::uint64_t> touching) {
  std::uint64_t present = 0;
  for (const Color own : colors_) present |= std::uint64_t{1} << own;

  std::vector<Region> picked(size());
  const auto far_to_near = [&](const auto& is_wanted) {
    std::size_t count = 0;
    for (int region = size() - 1; region >= 0; --region) {
      picked[count] = static_cast<Region>(region);
      count += is_wanted(region) ? 1 : 0;
    }
    return in_quads(std::span(picked).first(count));
  };
  first_finish_ = size();
  for (const int color : SetBits{present}) {
    groups_.push_back({.on_board = static_cast<Color>(color),
                       .members = far_to_near([&](int region) { return colors_[region] == color; }),
                       .neighbors = far_to_near(
                           [&](int region) { return ((touching[region] >> color) & 1U) != 0; })});
    first_finish_ = std::min<int>(first_finish_, groups_.back().members.front()[0]);
  }

  std::array<Color, kMaxColors> renumbered{};
  for (int number = 0; number < colors(); ++number) {
    renumbered[groups_[number].on_board] = static_cast<Color>(number);
  }
  for (Color& own : colors_) own = renumbered[own];
}

}  // namespace gridbox::spill::solver
