#include "dig/analyst/vein_model.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "dig/hide/random_walk.hpp"
#include "dig/hide/shape.hpp"

namespace gridbox::dig {
namespace {

using VeinPath = VeinProbabilityModel::VeinPath;

/// About this many pairs of paths are sampled in a layer, or more if too few of them fit the clues.
constexpr std::size_t kPairsTried = 12'000;
constexpr std::size_t kFewestFits = 1'000;

/// The entropy of a layer in which only the first tile of each vein is known.
constexpr double kFreshBits = 9;

/// A link is an unordered pair of tiles, encoded as a number below this.
constexpr int kLinks = TileSet::kCapacity * TileSet::kCapacity;
int link_of(int a, int b) { return (std::min(a, b) * TileSet::kCapacity) + std::max(a, b); }
using LayerLinkWeights = std::vector<double>;

/// The paths of both veins through one layer, and the links by which they enter and leave it.
struct VeinPair {
  TileSet pebble;
  int from = 0;
  int to = 0;
  double chance = 0;
};

/// Finds the pairs of vein paths that fit what is known about a layer.
class VeinPairSearch {
public:
  VeinPairSearch(const std::vector<std::vector<VeinPath>>& walks, const LayerKnowledge& known,
                 const LayerLinkWeights& reach)
      : known_(&known),
        dealt_(known.finds_left + (known.with_pebble & known.holes).count()),
        walks_(walks.size()),
        spans_(walks.size()) {
    for (std::size_t start = 0; start < walks.size(); ++start) {
      for (const VeinPath& walk : walks[start]) {
        if (!could_be_part(walk.tiles)) continue;
        walks_[start].push_back(walk);
        spans_[start] |= walk.tiles;
      }
    }
    for (int link = 0; link < kLinks; ++link) {
      const int a = link / TileSet::kCapacity;
      const int b = link % TileSet::kCapacity;
      if (reach[link] == 0 || (known.with_pebble - spans_[a] - spans_[b]).any()) continue;
      links_.push_back(link);
      pairs_ += walks_[a].size() * walks_[b].size();
    }
  }

  [[nodiscard]] std::size_t pairs() const { return pairs_; }

  /// Tries one random pair of paths out of every `stride` pairs, and returns those that fit.
  [[nodiscard]] std::vector<VeinPair> find(std::size_t stride, Random& random) const {
    std::vector<VeinPair> found;
    const auto pick_after = [&](std::size_t start) { return start + (random.next() % stride); };
    std::size_t first = 0;
    std::size_t due = pick_after(0);
    for (const int link : links_) {
      const std::vector<VeinPath>& ones = walks_[link / TileSet::kCapacity];
      const std::vector<VeinPath>& others = walks_[link % TileSet::kCapacity];
      const std::size_t end = first + (ones.size() * others.size());
      for (; due < end; due = pick_after(due - (due % stride) + stride)) {
        const VeinPath& one = ones[(due - first) / others.size()];
        const VeinPath& other = others[(due - first) % others.size()];
        const TileSet pebble = one.tiles | other.tiles;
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
  [[nodiscard]] bool could_be_part(TileSet tiles) const {
    const TileSet with_known = tiles | known_->with_pebble;
    return !(tiles & (known_->revealed - known_->with_pebble)).any() &&
           std::ranges::all_of(known_->clues, [with_known](const NeighbourClue& clue) {
             return (with_known & clue.around).count() <= clue.pebble;
           });
  }

  const LayerKnowledge* known_;
  /// The number of tiles that were dealt pebble. It varies, because the veins may overlap.
  int dealt_;
  std::vector<std::vector<VeinPath>> walks_;
  /// For each first tile, all the tiles that a path from it can cover.
  std::vector<TileSet> spans_;
  std::vector<int> links_;
  std::size_t pairs_ = 0;
};

/// Merges identical layouts by adding up their chances.
void merge_alike(std::vector<LayerLayout>& layouts) {
  std::ranges::sort(layouts, [](const LayerLayout& a, const LayerLayout& b) {
    return std::pair(a.pebble, a.chance) < std::pair(b.pebble, b.chance);
  });
  for (std::size_t i = 1; i < layouts.size(); ++i) {
    if (layouts[i].pebble != layouts[i - 1].pebble) continue;
    layouts[i].chance += std::exchange(layouts[i - 1].chance, 0);
  }
}

void draw_walk(ShapeBuilder& builder, int run) {
  builder.shape.pebble = random_walk(builder, builder.link_or_any(builder.size().area()), run);
}

}  // namespace

VeinProbabilityModel::VeinProbabilityModel(StackSize size) : size_(size), walks_(size.area()) {
  for (int start = 0; start < size.area(); ++start) {
    for (const auto& [shape, chance] : enumerate_shapes(draw_walk, kVeinRun, size, start)) {
      walks_[start].push_back(
          {.tiles = TileSet::of(shape.pebble), .end = shape.pebble.back(), .chance = chance});
    }
  }
}

/// If the sample of one layer misses every link that fits the next layer, this tries again without
/// sampling.
std::optional<PebbleBelief> VeinProbabilityModel::posterior(const Position& position,
                                                            std::uint64_t seed) const {
  if (std::optional<PebbleBelief> belief = posterior(position, seed, kPairsTried)) return belief;
  return posterior(position, seed, std::numeric_limits<std::size_t>::max());
}

std::optional<PebbleBelief> VeinProbabilityModel::posterior(const Position& position,
                                                            std::uint64_t seed,
                                                            std::size_t budget) const {
  Random random(seed);
  PebbleBelief belief{.layers = std::vector(size_.depth, LayerBelief{.bits = kFreshBits})};
  const int lowest = std::min(position.layer + 1, size_.bottom());

  // 1. The forward pass finds the probability of reaching each layer by each link, jointly with the
  // clues above it.
  std::vector<LayerLinkWeights> reach(lowest + 2, LayerLinkWeights(kLinks));
  for (int a = 0; a < size_.area(); ++a) {
    for (int b = 0; b < size_.area(); ++b) ++reach[0][link_of(a, b)];
  }
  std::vector<std::vector<VeinPair>> pairs_by_layer(lowest + 1);
  for (int z = 0; z <= lowest; ++z) {
    const VeinPairSearch possible(walks_, position.layers[z], reach[z]);
    std::size_t stride = 1 + (possible.pairs() / budget);
    pairs_by_layer[z] = possible.find(stride, random);
    while (stride > 1 && pairs_by_layer[z].size() < kFewestFits) {
      stride = (stride + 7) / 8;
      pairs_by_layer[z] = possible.find(stride, random);
    }
    belief.is_exact = belief.is_exact && stride == 1;
    for (const VeinPair& pair : pairs_by_layer[z]) {
      reach[z + 1][pair.to] += reach[z][pair.from] * pair.chance;
    }
  }

  // 2. The backward pass, up to the player's layer, finds the probability of the clues below each
  // link.
  LayerLinkWeights below(kLinks, 1);
  for (int z = lowest; z >= position.layer; --z) {
    LayerBelief& layer = belief.layers[z] = {};
    LayerLinkWeights from_here(kLinks);
    for (const VeinPair& pair : pairs_by_layer[z]) {
      const double onward = pair.chance * below[pair.to];
      from_here[pair.from] += onward;
      layer.layouts.push_back(
          {.pebble = pair.pebble, .boulder = {}, .chance = reach[z][pair.from] * onward});
    }
    merge_alike(layer.layouts);
    if (!layer.normalize()) return std::nullopt;
    if (z > position.layer) layer.bits_above = std::max(0.0, layer.bits - kFreshBits);
    below = std::move(from_here);
  }
  return belief;
}

}  // namespace gridbox::dig
