#include "dig/hide/figure.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace gridbox::dig {
namespace {

/// At Expedition's sizes a figure fits at least once in four tries.
constexpr int kMostTries = 100;

class RandomPen final : public Pen {
public:
  RandomPen(Size size, std::optional<int> link, Random& random)
      : Pen(size, link), random_(&random) {}

private:
  int choose(int bound) override { return random_->below(bound); }
  bool choose(int wanted, int of) override { return random_->below(of) < wanted; }

  Random* random_;
};

/// Walks a figure's tree of choices depth first, with one drawing for each leaf.
class ListingPen final : public Pen {
public:
  using Pen::Pen;

  [[nodiscard]] double chance() const { return chance_; }

  /// Gets ready to draw the next leaf, if there is one.
  bool advance() {
    while (!path_.empty() && ++path_.back().taken == path_.back().bound) path_.pop_back();
    depth_ = 0;
    chance_ = 1;
    sketch = {};
    return !path_.empty();
  }

private:
  struct Choice {
    int taken;
    int bound;
  };

  int follow(int bound) {
    if (depth_ == path_.size()) path_.push_back({.taken = 0, .bound = bound});
    return path_[depth_++].taken;
  }

  int choose(int bound) override {
    chance_ /= bound;
    return follow(bound);
  }

  bool choose(int wanted, int of) override {
    const bool is_taken = follow(2) == 0;
    chance_ *= static_cast<double>(is_taken ? wanted : of - wanted) / of;
    return is_taken;
  }

  std::vector<Choice> path_;
  std::size_t depth_ = 0;
  double chance_ = 1;
};

}  // namespace

int Pen::below(int bound) {
  if (bound < 1) sketch.is_spoiled = true;
  return bound > 1 ? choose(bound) : 0;
}

bool Pen::takes(int wanted, int of) { return wanted > 0 && (wanted >= of || choose(wanted, of)); }

bool Pen::has(int x, int y) const {
  return size_.has(x, y) && std::ranges::count(sketch.pebble, size_.tile_at(x, y)) > 0;
}

void Pen::put(int x, int y) {
  if (size_.has(x, y)) {
    sketch.pebble.push_back(size_.tile_at(x, y));
  } else {
    sketch.is_spoiled = true;
  }
}

std::vector<Sketch> draw(Figure figure, int amount, Size size, Random& random) {
  std::vector<Sketch> layers;
  while (std::ssize(layers) < size.depth) {
    RandomPen pen(size, layers.empty() ? std::nullopt : layers.back().link, random);
    // A figure that did not fit the layer above will not fit this one.
    const int most_tries = !layers.empty() && layers.back().is_spoiled ? 1 : kMostTries;
    for (int tries = 0; tries == 0 || (pen.sketch.is_spoiled && tries < most_tries); ++tries) {
      pen.sketch = {};
      figure(pen, amount);
    }
    layers.push_back(std::move(pen.sketch));
  }
  return layers;
}

std::vector<Outcome> outcomes(Figure figure, int amount, Size size, std::optional<int> link) {
  std::vector<Outcome> all;
  double unspoiled = 0;
  ListingPen pen(size, link);
  do {
    figure(pen, amount);
    if (pen.sketch.is_spoiled) continue;
    unspoiled += pen.chance();
    all.push_back({.sketch = std::move(pen.sketch), .chance = pen.chance()});
  } while (pen.advance());
  for (Outcome& outcome : all) outcome.chance /= unspoiled;
  return all;
}

void hide_figure(HideKit& kit, Figure figure, double amount) {
  Random random(kit.below(std::numeric_limits<int>::max()));
  std::vector<Spot> spots;
  for (int z = 0;
       const Sketch& layer : draw(figure, static_cast<int>(amount), kit.size(), random)) {
    for (const int tile : layer.pebble) spots.push_back({.layer = z, .tile = tile});
    ++z;
  }
  if (spots.empty()) spots.emplace_back();

  // One pebble a tile keeps the figure whole. The rest goes by depth.
  if (kit.total() < std::ssize(spots)) spots.resize(kit.total());
  Pebble rest = kit.total() - std::ssize(spots);
  Pebble weight_left = 0;
  for (const Spot spot : spots) weight_left += 1 + spot.layer;
  for (const Spot spot : spots) {
    const Pebble share = share_of(rest, 1 + spot.layer, weight_left);
    kit.add(spot, 1 + share);
    rest -= share;
    weight_left -= 1 + spot.layer;
  }
}

}  // namespace gridbox::dig
