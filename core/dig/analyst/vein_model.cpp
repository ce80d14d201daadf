#include "dig/analyst/vein_model.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "dig/hide/random_walk.hpp"
#include "dig/hide/shape.hpp"

namespace gridbox::dig {
namespace {

using VeinPath = VeinProbabilityModel::VeinPath;
using VeinPair = VeinProbabilityModel::VeinPair;

/// About this many pairs of paths are sampled in a layer, or more if too few of them fit the clues.
constexpr std::size_t kPairsTried = 12'000;
constexpr std::size_t kFewestFits = 1'000;

/// The entropy of a layer in which only the first tile of each vein is known.
constexpr double kFreshBits = 9;

/// A link is an unordered pair of tiles, encoded as a number below this.
constexpr int kLinks = TileSet::kCapacity * TileSet::kCapacity;
int link_of(int a, int b) { return (std::min(a, b) * TileSet::kCapacity) + std::max(a, b); }
using LayerLinkWeights = std::vector<double>;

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
    if (stride == 1) {
      random.skip(pairs_ + 1);  // This is as many numbers as the sampling below would draw.
      return find_all();
    }
    const auto pick_after = [&](std::size_t start) { return start + (random.next() % stride); };
    std::size_t first = 0;
    std::size_t due = pick_after(0);
    for (const int link : links_) {
      const std::vector<VeinPath>& ones = walks_[link / TileSet::kCapacity];
      const std::vector<VeinPath>& others = walks_[link % TileSet::kCapacity];
      const std::size_t end = first + (ones.size() * others.size());
      for (; due < end; due = pick_after(due - (due % stride) + stride)) {
        add_if_fitting(ones[(due - first) / others.size()], others[(due - first) % others.size()],
                       link, found);
      }
      first = end;
    }
    return found;
  }

private:
  [[nodiscard]] std::vector<VeinPair> find_all() const {
    std::vector<VeinPair> found;
    for (const int link : links_) {
      const int other_start = link % TileSet::kCapacity;
      for (const VeinPath& one : walks_[link / TileSet::kCapacity]) {
        if (!could_be_completed(one.tiles, spans_[other_start])) continue;
        for (const VeinPath& other : walks_[other_start]) add_if_fitting(one, other, link, found);
      }
    }
    return found;
  }

  void add_if_fitting(const VeinPath& one, const VeinPath& other, int link,
                      std::vector<VeinPair>& found) const {
    const TileSet pebble = one.tiles | other.tiles;
    if (pebble.count() != dealt_ || !known_->allows(pebble)) return;
    found.push_back({.pebble = pebble,
                     .from = link,
                     .to = link_of(one.end, other.end),
                     .chance = one.chance * other.chance});
  }

  /// Whether a second path within `span` might supply all the pebble that the first one lacks.
  [[nodiscard]] bool could_be_completed(TileSet first, TileSet span) const {
    const TileSet lacking = known_->with_pebble - first;
    return lacking.count() <= kVeinRun && !(lacking - span).any() &&
           std::ranges::all_of(known_->clues, [both = first | span](const NeighbourClue& clue) {
             return (both & clue.around).count() >= clue.pebble;
           });
  }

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

VeinProbabilityModel::VeinProbabilityModel(StackSize size)
    : size_(size),
      walks_(size.area()),
      surface_entries_(kLinks),
      sampled_{.budget = kPairsTried},
      exact_{.budget = std::numeric_limits<std::size_t>::max()} {
  for (int start = 0; start < size.area(); ++start) {
    for (int other = 0; other < size.area(); ++other) ++surface_entries_[link_of(start, other)];
    for (const auto& [shape, chance] : enumerate_shapes(draw_walk, kVeinRun, size, start)) {
      walks_[start].push_back(
          {.tiles = TileSet::of(shape.pebble), .end = shape.pebble.back(), .chance = chance});
    }
  }
}

/// If the sample of one layer misses every link that fits the next layer, this tries again without
/// sampling.
std::optional<PebbleBelief> VeinProbabilityModel::posterior(const Position& position,
                                                            std::uint64_t seed) {
  if (std::optional<PebbleBelief> belief = posterior(position, seed, sampled_)) return belief;
  return posterior(position, seed, exact_);
}

std::optional<PebbleBelief> VeinProbabilityModel::posterior(const Position& position,
                                                            std::uint64_t seed,
                                                            ForwardPass& pass) const {
  std::vector<SearchedLayer>& searched = pass.layers;
  if (std::exchange(pass.seed, seed) != seed) searched.clear();
  PebbleBelief belief{.layers = std::vector(size_.depth, LayerBelief{.bits = kFreshBits})};
  const int lowest = std::min(position.layer + 1, size_.bottom());

  // 1. The forward pass finds the probability of reaching each layer by each link, jointly with the
  // clues above it.
  for (int z = 0; z <= lowest; ++z) {
    if (z < std::ssize(searched) && searched[z].known != position.layers[z]) {
      searched.erase(searched.begin() + z, searched.end());
    }
    if (z == std::ssize(searched)) searched.push_back(search_next_layer(pass, position.layers[z]));
    belief.is_exact = belief.is_exact && searched[z].is_exact;
  }

  // 2. The backward pass, up to the player's layer, finds the probability of the clues below each
  // link.
  LayerLinkWeights below(kLinks, 1);
  for (int z = lowest; z >= position.layer; --z) {
    LayerBelief& layer = belief.layers[z] = {};
    const LayerLinkWeights& entries = entries_of(pass, z);
    LayerLinkWeights from_here(kLinks);
    for (const VeinPair& pair : searched[z].pairs) {
      const double onward = pair.chance * below[pair.to];
      from_here[pair.from] += onward;
      layer.layouts.push_back(
          {.pebble = pair.pebble, .boulder = {}, .chance = entries[pair.from] * onward});
    }
    merge_alike(layer.layouts);
    if (!layer.normalize()) return std::nullopt;
    if (z > position.layer) layer.bits_above = std::max(0.0, layer.bits - kFreshBits);
    below = std::move(from_here);
  }
  return belief;
}

const std::vector<double>& VeinProbabilityModel::entries_of(const ForwardPass& pass,
                                                            int layer) const {
  return layer == 0 ? surface_entries_ : pass.layers[layer - 1].exits;
}

VeinProbabilityModel::SearchedLayer VeinProbabilityModel::search_next_layer(
    const ForwardPass& pass, const LayerKnowledge& known) const {
  const LayerLinkWeights& entries = entries_of(pass, static_cast<int>(pass.layers.size()));
  Random random = pass.layers.empty() ? Random(pass.seed) : pass.layers.back().random;
  const VeinPairSearch possible(walks_, known, entries);
  std::size_t stride = 1 + (possible.pairs() / pass.budget);
  std::vector<VeinPair> pairs = possible.find(stride, random);
  while (stride > 1 && pairs.size() < kFewestFits) {
    stride = (stride + 7) / 8;
    pairs = possible.find(stride, random);
  }
  LayerLinkWeights exits(kLinks);
  for (const VeinPair& pair : pairs) exits[pair.to] += entries[pair.from] * pair.chance;
  return {.known = known,
          .pairs = std::move(pairs),
          .exits = std::move(exits),
          .random = random,
          .is_exact = stride == 1};
}

}  // namespace gridbox::dig
