#include "spill/solver/region_graph.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "spill/solver/components.hpp"
#include "spill/solver/lanes.hpp"

namespace gridbox::spill::solver {
namespace {

/// Packs a list into quads, and pads the last quad by repeating the last region.
std::vector<RegionGraph::RegionQuad> in_quads(std::span<const Region> regions) {
  std::vector<RegionGraph::RegionQuad> quads((regions.size() + 3) / 4);
  for (std::size_t i = 0; i < 4 * quads.size(); ++i) {
    quads[i / 4][i % 4] = regions[std::min(i, regions.size() - 1)];
  }
  return quads;
}

}  // namespace

RegionGraph::RegionGraph(const Board& board) {
  const ConnectedComponents components(board);
  reserve(components.count());

  std::uint64_t present = 0;
  for (const Color cell : board.cells) present |= std::uint64_t{1} << cell;
  std::array<Color, kMaxColors> numbers{};
  for (const int color : SetBits{present}) {
    numbers[color] = static_cast<Color>(groups_.size());
    groups_.push_back({.on_board = static_cast<Color>(color), .members = {}, .neighbors = {}});
  }

  // A breadth-first search. The border is marked as found and seen, so it never becomes a region
  // or a neighbour.
  constexpr int kUnfound = -1;
  std::vector<int> region_of(components.count() + 1, kUnfound);
  std::vector<int> last_seen_from(components.count() + 1, -1);
  std::vector<int> component_of(components.count() + 1, components.start());
  region_of[components.start()] = region_of[components.border()] = 0;
  int found = 1;

  std::vector<Region> neighbors(components.count() + 1);
  touching_.resize(components.count());
  for (int region = 0; region < components.count(); ++region) {
    const int component = component_of[region];
    last_seen_from[component] = last_seen_from[components.border()] = region;
    std::size_t count = 0;
    // Branchless, as `is_new` is unpredictable: always store, and advance the count only if new.
    components.for_each_touching(component, [&](int other) {
      const bool is_new = region_of[other] == kUnfound;
      component_of[found] = other;
      region_of[other] = is_new ? found : region_of[other];
      found += is_new ? 1 : 0;
      neighbors[count] = static_cast<Region>(region_of[other]);
      count += std::exchange(last_seen_from[other], region) != region ? 1 : 0;
    });
    colors_.push_back(numbers[components.color(component)]);
    for (std::size_t i = 0; i < count; ++i) {
      touching_[region] |= std::uint64_t{1}
                           << numbers[components.color(component_of[neighbors[i]])];
    }
    add_neighbors(static_cast<Region>(region), std::span(neighbors).first(count));
    horizons_.push_back(found);
  }
  find_first_neighbors();
  group_by_color();
}

void RegionGraph::reserve(std::size_t regions) {
  colors_.reserve(regions);
  quads_.reserve(regions);
  extras_.reserve(regions);
  first_extra_.reserve(regions + 1);
  horizons_.reserve(regions + 1);
}

/// In breadth-first order a region's lowest neighbour is its parent, and parents never decrease.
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
    RegionQuad quad;
    for (std::size_t i = 0; i < 4; ++i) {
      quad[i] = neighbors[std::min(first + i, neighbors.size() - 1)];
    }
    if (first == 0) {
      quads_.push_back(quad);
    } else {
      extras_.push_back({.region = region, .neighbors = quad});
    }
  }
  first_extra_.push_back(static_cast<int>(extras_.size()));
}

void RegionGraph::group_by_color() {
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
  for (int color = 0; color < colors(); ++color) {
    ColorGroup& group = groups_[color];
    group.members = far_to_near([&](int region) { return colors_[region] == color; });
    group.neighbors =
        far_to_near([&](int region) { return ((touching_[region] >> color) & 1U) != 0; });
    first_finish_ = std::min<int>(first_finish_, group.members.front()[0]);
  }
}

}  // namespace gridbox::spill::solver
