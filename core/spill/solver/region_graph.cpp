#include "spill/solver/region_graph.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <utility>

#include "spill/solver/lanes.hpp"

namespace gridbox::spill::solver {
namespace {

/// A list is padded to whole quads with up to this many repeats of its last entry.
constexpr int kPadding = 3;

void pad(std::vector<Region>& list, int count) {
  std::fill_n(&list[count], kPadding, list[count - 1]);
}

}  // namespace

RegionGraph::RegionGraph(const Board& board) {
  ConnectedComponents components(board);
  const std::vector<int> component_of = search_breadth_first(components);

  std::uint64_t present = 0;
  for (const int component : component_of) {
    present |= std::uint64_t{1} << components.color(component);
  }
  std::array<Color, kMaxColors> numbers{};
  groups_.resize(std::popcount(present));
  Color next_number = 0;
  for (const int color : SetBits{present}) {
    groups_[next_number].on_board = static_cast<Color>(color);
    numbers[color] = next_number++;
  }

  std::vector<Region> region_of(components.padded_size());
  colors_.resize(component_of.size());
  for (int region = 0; region < size(); ++region) {
    region_of[component_of[region]] = static_cast<Region>(region);
    colors_[region] = numbers[components.color(component_of[region])];
  }
  renumber_neighbors(region_of);
  find_first_neighbors();
  group_by_color();
  find_finishing_order();
}

/// Numbers the regions, and returns each one's component. The quads are left holding components,
/// for `renumber_neighbors`.
std::vector<int> RegionGraph::search_breadth_first(ConnectedComponents& components) {
  const int regions = components.count();
  quads_.resize(regions);
  extras_.reserve(regions);
  first_extra_.resize(regions + 1);
  horizons_.resize(regions + 1);

  constexpr int kUnseen = -1;
  std::vector<int> last_seen_from(components.padded_size(), kUnseen);
  std::vector<int> component_of(regions + 1, components.start());
  std::vector<Region> neighbors(regions + kPadding);
  const auto quad_at = [&neighbors](int i) {
    return RegionQuad{neighbors[i], neighbors[i + 1], neighbors[i + 2], neighbors[i + 3]};
  };
  for (int region = 0, found = 1; region < regions; ++region) {
    // The border is marked as seen, so it never becomes a region or a neighbour.
    const int component = component_of[region];
    last_seen_from[component] = last_seen_from[ConnectedComponents::kBorder] = region;
    int count = 0;
    // Branchless, as the tests are unpredictable: always store, and advance a count only if new.
    components.for_each_touching(component, [&](int other) {
      const int last = std::exchange(last_seen_from[other], region);
      component_of[found] = other;
      found += last == kUnseen ? 1 : 0;
      neighbors[count] = static_cast<Region>(other);
      count += last != region ? 1 : 0;
    });
    horizons_[region + 1] = found;

    pad(neighbors, count);
    quads_[region] = quad_at(0);
    for (int i = 4; i < count; i += 4) {
      extras_.push_back({.region = static_cast<Region>(region), .neighbors = quad_at(i)});
    }
    first_extra_[region + 1] = static_cast<int>(extras_.size());
  }
  component_of.pop_back();
  return component_of;
}

/// Turns the neighbours from components into regions, and notes their colours.
void RegionGraph::renumber_neighbors(std::span<const Region> region_of) {
  touching_.resize(size());
  const auto renumber = [&](int region, RegionQuad& quad) {
    std::uint64_t beside = 0;
    for (Region& neighbor : quad) {
      neighbor = region_of[neighbor];
      beside |= std::uint64_t{1} << colors_[neighbor];
    }
    touching_[region] |= beside;
  };
  for (int region = 0; region < size(); ++region) renumber(region, quads_[region]);
  for (auto& [region, quad] : extras_) renumber(region, quad);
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

void RegionGraph::group_by_color() {
  // A region is a member of one colour, and a neighbour of at most four for each of its quads. Each
  // list may also end in a padded quad.
  lists_.resize((size() / 4) + quads_.size() + extras_.size() + (2 * groups_.size()));
  std::span<RegionQuad> unused = lists_;
  std::vector<Region> picked(size() + kPadding);
  const auto far_to_near = [&](const auto& is_wanted) {
    int count = 0;
    for (int region = size() - 1; region >= 0; --region) {
      picked[count] = static_cast<Region>(region);
      count += is_wanted(region) ? 1 : 0;
    }
    pad(picked, count);
    const std::span<RegionQuad> list = unused.first((count + kPadding) / 4);
    std::memcpy(list.data(), picked.data(), list.size_bytes());
    unused = unused.subspan(list.size());
    return list;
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

void RegionGraph::find_finishing_order() {
  finishing_order_.resize(colors());
  for (int color = 0; color < colors(); ++color) {
    const auto ends_sooner = [&](const ColorGroup& other) {
      return other.members.front()[0] < groups_[color].members.front()[0];
    };
    finishing_order_[std::ranges::count_if(groups_, ends_sooner)] = static_cast<Color>(color);
  }
}

}  // namespace gridbox::spill::solver
