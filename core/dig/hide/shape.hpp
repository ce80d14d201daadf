#pragma once

#include <optional>
#include <vector>

#include "common/random.hpp"
#include "dig/grid/tile_set.hpp"
#include "dig/hide/kit.hpp"

namespace gridbox::dig {

/// The tiles that a shape generator has chosen for the pebble of one layer.
struct LayerShape {
  std::vector<int> pebble = {};
  std::optional<int> boulder = std::nullopt;
  /// A value that the generator passes on to the next layer, such as the tile where a seam ends.
  std::optional<int> link = std::nullopt;
  /// The shape ran into an edge or into itself, so it has to be generated again.
  bool is_invalid = false;

  [[nodiscard]] TileSet boulder_tiles() const {
    return boulder ? TileSet::of(*boulder) : TileSet();
  }
};

/// The object through which a shape generator places tiles and makes its random choices. One
/// subclass answers those choices at random. Another tries every answer, to list all possible
/// shapes.
class ShapeBuilder {
public:
  ShapeBuilder(StackSize size, std::optional<int> link) : size_(size), link_(link) {}
  ShapeBuilder(const ShapeBuilder&) = delete;
  ShapeBuilder& operator=(const ShapeBuilder&) = delete;
  virtual ~ShapeBuilder() = default;

  /// Chooses a number from 0 to `bound` - 1. If `bound` is below 1, it marks the shape as invalid
  /// and returns 0.
  [[nodiscard]] int below(int bound);

  /// Returns true with a probability of `wanted` / `of`.
  [[nodiscard]] bool takes(int wanted, int of);

  [[nodiscard]] const StackSize& size() const { return size_; }
  /// Returns the link from the layer above. At the surface there is none, so it chooses a number
  /// below `bound`.
  [[nodiscard]] int link_or_any(int bound) { return link_ ? *link_ : below(bound); }

  [[nodiscard]] bool has(int x, int y) const;
  /// Adds a tile to the shape. A tile outside the layer makes the shape invalid.
  void put(int x, int y);

  LayerShape shape;

private:
  /// These two are called only when more than one answer is possible.
  virtual int choose(int bound) = 0;
  virtual bool choose(int wanted, int of) = 0;

  StackSize size_;
  std::optional<int> link_;
};

/// A function that builds the shape of one layer. Each generator gives `amount` its own meaning.
using ShapeGenerator = void (*)(ShapeBuilder& builder, int amount);

/// Generates a random shape for each layer, from the surface down. A shape stays invalid only if
/// the layers are too small for it.
[[nodiscard]] std::vector<LayerShape> generate_shapes(ShapeGenerator generator, int amount,
                                                      StackSize size, Random& random);

struct WeightedShape {
  LayerShape shape;
  double chance = 0;
};

/// Lists every shape that the generator can produce for one layer, with its probability. The same
/// shape may be listed more than once.
[[nodiscard]] std::vector<WeightedShape> enumerate_shapes(ShapeGenerator generator, int amount,
                                                          StackSize size, std::optional<int> link);

/// Hides the kit's pebble in the tiles of a generated shape. The tiles of deeper layers get more.
void hide_in_shape(HideKit& kit, ShapeGenerator generator, double amount);

}  // namespace gridbox::dig
