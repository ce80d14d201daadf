#include "dig/analyst/veins.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "dig/hide/figure.hpp"
#include "dig/hide/wander.hpp"

namespace gridbox::dig {
namespace {

using Walk = Veins::Walk;

/// The pairs of walks that are tried in a layer, unless too few of them fit.
constexpr std::size_t kPairsTried = 12'000;
constexpr std::size_t kFewestFits = 1'000;

/// The entropy of a layer of which only the veins' first tiles are known.
constexpr double kFreshBits = 9;

/// A number for each pair of tiles, in either order.
constexpr int kLinks = Tiles::kCapacity * Tiles::kCapacity;
int link_of(int a, int b) { return (std::min(a, b) * Tiles::kCapacity) + std::max(a, b); }
using ByLink = std::vector<double>;

/// Both veins' ways through a layer.
struct Crossing {
  Tiles pebble;
  int from = 0;
  int to = 0;
  double chance = 0;
};

/// Finds the crossings that fit what is known of a layer.
class Crossings {
public:
  Crossings(const std::vector<std::vector<Walk>>& walks, const Knowledge& known,
            const ByLink& reach)
      : known_(&known),
        dealt_(known.finds_left + (known.full & known.holes).count()),
        walks_(walks.size()),
        spans_(walks.size()) {
    for (std::size_t start = 0; start < walks.size(); ++start) {
      for (const Walk& walk : walks[start]) {
        if (!could_be_part(walk.tiles)) continue;
        walks_[start].push_back(walk);
        spans_[start] |= walk.tiles;
      }
    }
    for (int link = 0; link < kLinks; ++link) {
      const int a = link / Tiles::kCapacity;
      const int b = link % Tiles::kCapacity;
      if (reach[link] == 0 || (known.full - spans_[a] - spans_[b]).any()) continue;
      links_.push_back(link);
      pairs_ += walks_[a].size() * walks_[b].size();
    }
  }

  [[nodiscard]] std::size_t pairs() const { return pairs_; }

  /// Tries one pair of walks, chosen at random, from each `stride` of them.
  [[nodiscard]] std::vector<Crossing> find(std::size_t stride, Random& random) const {
    std::vector<Crossing> found;
    const auto pick_after = [&](std::size_t start) { return start + (random.next() % stride); };
    std::size_t first = 0;
    std::size_t due = pick_after(0);
    for (const int link : links_) {
      const std::vector<Walk>& ones = walks_[link / Tiles::kCapacity];
      const std::vector<Walk>& others = walks_[link % Tiles::kCapacity];
      const std::size_t end = first + (ones.size() * others.size());
      for (; due < end; due = pick_after(due - (due % stride) + stride)) {
        const Walk& one = ones[(due - first) / others.size()];
        const Walk& other = others[(due - first) % others.size()];
        const Tiles pebble = one.tiles | other.tiles;
        if (pebble.count() != dealt_ || !known_->allows(pebble)) continue;
        found.push_back({.pebble = pebble,
                         .from = link,
                         .to = link_of(one.end, other.end),
                         .chance = one.chance * other.chance});
      }
      first = end;
    }
    return found;
  }

private:
  [[nodiscard]] bool could_be_part(Tiles tiles) const {
    const Tiles with_known = tiles | known_->full;
    return !(tiles & (known_->shown - known_->full)).any() &&
           std::ranges::all_of(known_->counts, [with_known](const Count& count) {
             return (with_known & count.around).count() <= count.pebble;
           });
  }

  const Knowledge* known_;
  int dealt_;  ///< The tiles that were dealt pebble. Veins may overlap.
  std::vector<std::vector<Walk>> walks_;
  std::vector<Tiles> spans_;  ///< The tiles that some walk from each start covers.
  std::vector<int> links_;
  std::size_t pairs_ = 0;
};

/// Adds up the chances of layouts that are alike.
void merge_alike(std::vector<Layout>& layouts) {
  std::ranges::sort(layouts, [](const Layout& a, const Layout& b) {
    return std::pair(a.pebble, a.chance) < std::pair(b.pebble, b.chance);
  });
  for (std::size_t i = 1; i < layouts.size(); ++i) {
    if (layouts[i].pebble != layouts[i - 1].pebble) continue;
    layouts[i].chance += std::exchange(layouts[i - 1].chance, 0);
  }
}

void draw_walk(Pen& pen, int run) {
  pen.sketch.pebble = wander(pen, pen.link_or_any(pen.size().area()), run);
}

}  // namespace

Veins::Veins(Size size) : size_(size), walks_(size.area()) {
  for (int start = 0; start < size.area(); ++start) {
    for (const auto& [sketch, chance] : outcomes(draw_walk, kVeinRun, size, start)) {
      walks_[start].push_back(
          {.tiles = bed_of(sketch).pebble, .end = sketch.pebble.back(), .chance = chance});
    }
  }
}

/// A sample of one layer can miss the only links that fit the next. Then everything is tried.
std::optional<Belief> Veins::believe(const Position& position, std::uint64_t seed) const {
  if (std::optional<Belief> belief = believe(position, seed, kPairsTried)) return belief;
  return believe(position, seed, std::numeric_limits<std::size_t>::max());
}

std::optional<Belief> Veins::believe(const Position& position, std::uint64_t seed,
                                     std::size_t budget) const {
  Random random(seed);
  Belief belief{.layers = std::vector(size_.depth, LayerBelief{.bits = kFreshBits})};
  const int lowest = std::min(position.layer + 1, size_.bottom());

  // 1. Going down: the chance of reaching each layer by each link, and of the clues above it.
  std::vector<ByLink> reach(lowest + 2, ByLink(kLinks));
  for (int a = 0; a < size_.area(); ++a) {
    for (int b = 0; b < size_.area(); ++b) ++reach[0][link_of(a, b)];
  }
  std::vector<std::vector<Crossing>> crossings(lowest + 1);
  for (int z = 0; z <= lowest; ++z) {
    const Crossings possible(walks_, position.layers[z], reach[z]);
    std::size_t stride = 1 + (possible.pairs() / budget);
    crossings[z] = possible.find(stride, random);
    while (stride > 1 && crossings[z].size() < kFewestFits) {
      stride = (stride + 7) / 8;
      crossings[z] = possible.find(stride, random);
    }
    belief.is_exact = belief.is_exact && stride == 1;
    for (const Crossing& way : crossings[z]) {
      reach[z + 1][way.to] += reach[z][way.from] * way.chance;
    }
  }

  // 2. Going up, as far as the player's layer: the chance of the clues below each link.
  ByLink below(kLinks, 1);
  for (int z = lowest; z >= position.layer; --z) {
    LayerBelief& layer = belief.layers[z] = {};
    ByLink from_here(kLinks);
    for (const Crossing& way : crossings[z]) {
      const double onward = way.chance * below[way.to];
      from_here[way.from] += onward;
      layer.layouts.push_back(
          {.pebble = way.pebble, .boulder = {}, .chance = reach[z][way.from] * onward});
    }
    merge_alike(layer.layouts);
    if (!layer.settle()) return std::nullopt;
    if (z > position.layer) layer.bits_above = std::max(0.0, layer.bits - kFreshBits);
    below = std::move(from_here);
  }
  return belief;
}

}  // namespace gridbox::dig
