#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <set>

#include "dig/hide/method.hpp"
#include "sites.hpp"

namespace gridbox::dig {
namespace {

constexpr StackSize kSix{6, 6, 1};

std::vector<LayerShape> all_sketches(ShapeMethod method, int amount,
                                     std::optional<int> link = std::nullopt) {
  std::vector<LayerShape> sketches;
  for (const WeightedShape& weighted : enumerate_shapes(generator_of(method), amount, kSix, link)) {
    sketches.push_back(weighted.shape);
  }
  return sketches;
}

std::set<TileSet> all_layouts(ShapeMethod method, int amount,
                              std::optional<int> link = std::nullopt) {
  std::set<TileSet> layouts;
  for (const LayerShape& shape : all_sketches(method, amount, link)) {
    layouts.insert(TileSet::of(shape.pebble));
  }
  return layouts;
}

/// Each count is worked out from the rule as the player is told it.
TEST(Figures, MakeAsManyLayoutsAsTheirRulesAllow) {
  EXPECT_EQ(all_layouts(ShapeMethod::Rooks, 0).size(), 720);
  EXPECT_EQ(all_layouts(ShapeMethod::Mirror, 2).size(), 18 * 17 / 2);
  EXPECT_EQ(all_layouts(ShapeMethod::Pockets, 1).size(), 5 * 5);
  EXPECT_EQ(all_layouts(ShapeMethod::Corners, 3).size(), 10 * 10);
  EXPECT_EQ(all_sketches(ShapeMethod::Ring, 4).size(), 4 * 4 * 8);
  // Two ways to run, five places to slip, and 24 pairs of lanes that are 1 to 3 apart.
  EXPECT_EQ(all_layouts(ShapeMethod::Fault, 3).size(), 2 * 5 * 24);
  // F, T, V, W, X and Z lie in 8, 4, 4, 4, 1 and 4 ways.
  EXPECT_EQ(all_layouts(ShapeMethod::Fossil, 0).size(), 4 * 4 * 25);
}

TEST(Figures, PocketsNeverTouchAndSeamsNeverRunBesideThemselves) {
  const LayerBitboards grid(kSix);
  for (const TileSet pebble : all_layouts(ShapeMethod::Pockets, 2)) {
    for (const int tile : pebble) EXPECT_EQ((grid.around(tile) & pebble).count(), 3);
  }
  for (const TileSet pebble : all_layouts(ShapeMethod::Seam, 7)) {
    std::multiset<int> sides;
    for (const int tile : pebble) sides.insert((grid.beside(tile) & pebble).count());
    EXPECT_THAT(sides, ::testing::ElementsAre(1, 1, 2, 2, 2, 2, 2));
  }
}

TEST(Figures, ALayerFollowsTheOneAbove) {
  const LayerBitboards grid(kSix);
  for (const TileSet pebble : all_layouts(ShapeMethod::Seam, 4, 14)) {
    EXPECT_TRUE(pebble.has(14));
    EXPECT_EQ((grid.beside(14) & pebble).count(), 1);
  }
  for (const TileSet pebble : all_layouts(ShapeMethod::Corners, 3, 14)) EXPECT_TRUE(pebble.has(14));

  std::set<std::uint64_t> shapes;
  for (const TileSet pebble : all_layouts(ShapeMethod::Fossil, 0, 3)) {
    shapes.insert(pebble.bits() >> *pebble);
  }
  EXPECT_EQ(shapes.size(), 1);
}

TEST(Figures, AreDrawnAsOftenAsTheirListSays) {
  constexpr int kDraws = 6000;
  for (const SiteSpec& plot : every_site()) {
    const auto [method, side, amount] = plot.pattern;
    const StackSize size{side, side, 1};
    std::map<int, double> surplus;
    for (const auto& [shape, chance] :
         enumerate_shapes(generator_of(method), amount, size, std::nullopt)) {
      ASSERT_EQ(TileSet::of(shape.pebble).count(), pebble_tiles_per_layer(plot.pattern));
      for (const int tile : shape.pebble) surplus[tile] -= chance;
    }
    Random random(1);
    for (int i = 0; i < kDraws; ++i) {
      const std::vector<LayerShape> layers =
          generate_shapes(generator_of(method), amount, size, random);
      for (const int tile : layers[0].pebble) surplus[tile] += 1.0 / kDraws;
    }
    for (const auto& [tile, error] : surplus) {
      EXPECT_NEAR(error, 0, 0.025) << kShapeMethodNames.of(method) << " " << tile;
    }
  }
}

TEST(Figures, EachIsAHideMethodThatMakesTheSameLayouts) {
  for (const ShapeMethod method : kShapeMethodNames.values()) {
    const HideMethod& hide = *testing::must(find_method(kShapeMethodNames.of(method)));
    const int amount = hide.parameters.empty() ? 0 : static_cast<int>(hide.parameters[0].usual);
    const std::set<TileSet> layouts = all_layouts(method, amount);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const PebbleMap land = hide({6, 6, 3}, 500, seed);
      TileSet pebble;
      for (int tile = 0; tile < 36; ++tile) {
        pebble |= land[{2, tile}] > 0 ? TileSet::of(tile) : TileSet();
      }
      EXPECT_TRUE(layouts.contains(pebble)) << hide.name;
    }
  }
}

}  // namespace
}  // namespace gridbox::dig
