#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <set>

#include "dig/hide/method.hpp"
#include "sites.hpp"

namespace gridbox::dig {
namespace {

constexpr Size kSix{6, 6, 1};

std::vector<Sketch> all_sketches(Method method, int amount,
                                 std::optional<int> link = std::nullopt) {
  std::vector<Sketch> sketches;
  for (const Outcome& outcome : outcomes(figure_of(method), amount, kSix, link)) {
    sketches.push_back(outcome.sketch);
  }
  return sketches;
}

std::set<Tiles> all_layouts(Method method, int amount, std::optional<int> link = std::nullopt) {
  std::set<Tiles> layouts;
  for (const Sketch& sketch : all_sketches(method, amount, link)) {
    layouts.insert(bed_of(sketch).pebble);
  }
  return layouts;
}

/// Each count is worked out from the rule as the player is told it.
TEST(Figures, MakeAsManyLayoutsAsTheirRulesAllow) {
  EXPECT_EQ(all_layouts(Method::Rooks, 0).size(), 720);
  EXPECT_EQ(all_layouts(Method::Mirror, 2).size(), 18 * 17 / 2);
  EXPECT_EQ(all_layouts(Method::Pockets, 1).size(), 5 * 5);
  EXPECT_EQ(all_layouts(Method::Corners, 3).size(), 10 * 10);
  EXPECT_EQ(all_sketches(Method::Ring, 4).size(), 4 * 4 * 8);
  // Two ways to run, five places to slip, and 24 pairs of lanes that are 1 to 3 apart.
  EXPECT_EQ(all_layouts(Method::Fault, 3).size(), 2 * 5 * 24);
  // F, T, V, W, X and Z lie in 8, 4, 4, 4, 1 and 4 ways.
  EXPECT_EQ(all_layouts(Method::Fossil, 0).size(), 4 * 4 * 25);
}

TEST(Figures, PocketsNeverTouchAndSeamsNeverRunBesideThemselves) {
  const Grid grid(kSix);
  for (const Tiles pebble : all_layouts(Method::Pockets, 2)) {
    for (const int tile : pebble) EXPECT_EQ((grid.around(tile) & pebble).count(), 3);
  }
  for (const Tiles pebble : all_layouts(Method::Seam, 7)) {
    std::multiset<int> sides;
    for (const int tile : pebble) sides.insert((grid.beside(tile) & pebble).count());
    EXPECT_THAT(sides, ::testing::ElementsAre(1, 1, 2, 2, 2, 2, 2));
  }
}

TEST(Figures, ALayerFollowsTheOneAbove) {
  const Grid grid(kSix);
  for (const Tiles pebble : all_layouts(Method::Seam, 4, 14)) {
    EXPECT_TRUE(pebble.has(14));
    EXPECT_EQ((grid.beside(14) & pebble).count(), 1);
  }
  for (const Tiles pebble : all_layouts(Method::Corners, 3, 14)) EXPECT_TRUE(pebble.has(14));

  std::set<std::uint64_t> shapes;
  for (const Tiles pebble : all_layouts(Method::Fossil, 0, 3)) {
    shapes.insert(pebble.bits() >> *pebble);
  }
  EXPECT_EQ(shapes.size(), 1);
}

TEST(Figures, AreDrawnAsOftenAsTheirListSays) {
  constexpr int kDraws = 6000;
  for (const Plot& plot : every_plot()) {
    const auto [method, side, amount] = plot.pattern;
    const Size size{side, side, 1};
    std::map<int, double> surplus;
    for (const auto& [sketch, chance] : outcomes(figure_of(method), amount, size, std::nullopt)) {
      ASSERT_EQ(bed_of(sketch).pebble.count(), finds_of(plot.pattern));
      for (const int tile : sketch.pebble) surplus[tile] -= chance;
    }
    Random random(1);
    for (int i = 0; i < kDraws; ++i) {
      const std::vector<Sketch> layers = draw(figure_of(method), amount, size, random);
      for (const int tile : layers[0].pebble) surplus[tile] += 1.0 / kDraws;
    }
    for (const auto& [tile, error] : surplus) {
      EXPECT_NEAR(error, 0, 0.025) << kMethodNames.of(method) << " " << tile;
    }
  }
}

TEST(Figures, EachIsAHideMethodThatMakesTheSameLayouts) {
  for (const Method method : kMethodNames.values()) {
    const HideMethod& hide = *testing::must(find_method(kMethodNames.of(method)));
    const int amount = hide.parameters.empty() ? 0 : static_cast<int>(hide.parameters[0].usual);
    const std::set<Tiles> layouts = all_layouts(method, amount);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const Land land = hide({6, 6, 3}, 500, seed);
      Tiles pebble;
      for (int tile = 0; tile < 36; ++tile) {
        pebble |= land[{2, tile}] > 0 ? Tiles::of(tile) : Tiles();
      }
      EXPECT_TRUE(layouts.contains(pebble)) << hide.name;
    }
  }
}

}  // namespace
}  // namespace gridbox::dig
