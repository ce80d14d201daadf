#include "dig/hide/shape.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace gridbox::dig {
namespace {

/// At Expedition's sizes, at least one try in four gives a valid shape.
constexpr int kMostTries = 100;

class RandomShapeBuilder final : public ShapeBuilder {
public:
  RandomShapeBuilder(StackSize size, std::optional<int> link, Random& random)
      : ShapeBuilder(size, link), random_(&random) {}

private:
  int choose(int bound) override { return random_->below(bound); }
  bool choose(int wanted, int of) override { return random_->below(of) < wanted; }

  Random* random_;
};

/// Enumerates a generator's choices depth first. Each run of the generator follows one path through
/// them.
class EnumeratingShapeBuilder final : public ShapeBuilder {
public:
  using ShapeBuilder::ShapeBuilder;

  [[nodiscard]] double chance() const { return chance_; }

  /// Moves on to the next path of choices. Returns false if every path has been tried.
  bool advance() {
    while (!path_.empty() && ++path_.back().taken == path_.back().bound) path_.pop_back();
    depth_ = 0;
    chance_ = 1;
    shape = {};
    return !path_.empty();
  }

private:
  struct ChoicePoint {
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

  std::vector<ChoicePoint> path_;
  std::size_t depth_ = 0;
  double chance_ = 1;
};

}  // namespace

int ShapeBuilder::below(int bound) {
  if (bound < 1) shape.is_invalid = true;
  return bound > 1 ? choose(bound) : 0;
}

bool ShapeBuilder::takes(int wanted, int of) {
  return wanted > 0 && (wanted >= of || choose(wanted, of));
}

bool ShapeBuilder::has(int x, int y) const {
  return size_.has(x, y) && std::ranges::count(shape.pebble, size_.tile_at(x, y)) > 0;
}

void ShapeBuilder::put(int x, int y) {
  if (size_.has(x, y)) {
    shape.pebble.push_back(size_.tile_at(x, y));
  } else {
    shape.is_invalid = true;
  }
}

std::vector<LayerShape> generate_shapes(ShapeGenerator generator, int amount, StackSize size,
                                        Random& random) {
  std::vector<LayerShape> layers;
  while (std::ssize(layers) < size.depth) {
    RandomShapeBuilder builder(size, layers.empty() ? std::nullopt : layers.back().link, random);
    // If the shape did not fit in the layer above, it will not fit in this one, so one try is
    // enough.
    const int most_tries = !layers.empty() && layers.back().is_invalid ? 1 : kMostTries;
    for (int tries = 0; tries == 0 || (builder.shape.is_invalid && tries < most_tries); ++tries) {
      builder.shape = {};
      generator(builder, amount);
    }
    layers.push_back(std::move(builder.shape));
  }
  return layers;
}

std::vector<WeightedShape> enumerate_shapes(ShapeGenerator generator, int amount, StackSize size,
                                            std::optional<int> link) {
  std::vector<WeightedShape> all;
  double valid_chance = 0;
  EnumeratingShapeBuilder builder(size, link);
  do {
    generator(builder, amount);
    if (builder.shape.is_invalid) continue;
    valid_chance += builder.chance();
    all.push_back({.shape = std::move(builder.shape), .chance = builder.chance()});
  } while (builder.advance());
  for (WeightedShape& weighted : all) weighted.chance /= valid_chance;
  return all;
}

void hide_in_shape(HideKit& kit, ShapeGenerator generator, double amount) {
  Random random(kit.below(std::numeric_limits<int>::max()));
  std::vector<TileAddress> addresses;
  for (int z = 0; const LayerShape& layer :
                  generate_shapes(generator, static_cast<int>(amount), kit.size(), random)) {
    for (const int tile : layer.pebble) addresses.push_back({.layer = z, .tile = tile});
    ++z;
  }
  if (addresses.empty()) addresses.emplace_back();

  kit.share_out(std::move(addresses), kit.total(), [](TileAddress tile) { return 1 + tile.layer; });
}

}  // namespace gridbox::dig
