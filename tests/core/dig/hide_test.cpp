#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <set>

#include "common/json.hpp"
#include "dig/hide/method.hpp"
#include "dig/modes/mode_rules.hpp"
#include "dig/rules/view.hpp"
#include "support.hpp"

namespace gridbox::dig {
namespace {

using testing::must;

const HideMethod& method(std::string_view name) { return *must(find_method(name)); }

/// Seeded sizes and totals, with the edges common: one tile, one layer, no pebble, and the most.
void on_random_stacks(const std::function<void(StackSize, Pebble, std::uint64_t)>& check) {
  Random random(1);
  const auto side = [&random] { return random.below(4) == 0 ? 1 : 1 + random.below(9); };
  for (std::uint64_t seed = 0; seed < 1500 && !::testing::Test::HasFailure(); ++seed) {
    const StackSize size{side(), side(), side()};
    const std::array<Pebble, 5> totals{0, random.below(12), random.below(2000),
                                       static_cast<Pebble>(random.next() >> 11U), kMaxPebble};
    const Pebble total = totals[seed % totals.size()];
    SCOPED_TRACE(::testing::Message() << size.width << "x" << size.height << "x" << size.depth
                                      << ", " << total << " pebble, seed " << seed);
    check(size, total, seed);
  }
}

std::vector<TileAddress> loot_of(const PebbleMap& land) {
  std::vector<TileAddress> loot;
  for (int cell = 0; cell < land.size().volume(); ++cell) {
    if (land[land.size().address_of_cell(cell)] > 0) {
      loot.push_back(land.size().address_of_cell(cell));
    }
  }
  return loot;
}

TEST(HideMethods, HideExactlyTheTotalAtAnySizeAndWithAnyParameters) {
  for (const HideMethod& each : hide_methods()) {
    SCOPED_TRACE(each.name);
    on_random_stacks([&](StackSize size, Pebble total, std::uint64_t seed) {
      Params params;
      for (const auto& [name, about, least, most, usual] : each.parameters) {
        params.values.emplace(
            name, std::array{usual, least, most, least - 5, most + 5, 0.37, 1.5}[seed % 7]);
      }
      const PebbleMap land = each(size, total, seed, params);
      EXPECT_EQ(summarize(land.all()).pebble, total);
      EXPECT_GE(std::ranges::min(land.all()), 0);
      EXPECT_EQ(land, each(size, total, seed, params));
    });
  }
}

TEST(HideMethods, AMixHidesExactlyTheTotal) {
  const HideMethodMix recipe{
      {"top-layer", 14}, {"veins", 0}, {"random-amount", 3}, {"normal1", 83}};
  on_random_stacks([&](StackSize size, Pebble total, std::uint64_t seed) {
    EXPECT_EQ(summarize(hide(recipe, size, total, seed).all()).pebble, total);
  });
}

TEST(HideMethods, Normal1MatchesTheOriginalScript) {
  const Json vectors = must(parse_json(testing::fixture("dig/normal1.json")));
  ASSERT_EQ(vectors.size(), 16);
  for (const Json& vector : vectors) {
    SCOPED_TRACE(vector.dump());
    const StackSize size{vector["width"], vector["height"], vector["depth"]};
    const PebbleMap land =
        method("normal1")(size, vector["total"], 7, {{{"topLTPer", vector["topLTPer"]}}});
    for (int z = 0; z < size.depth; ++z) {
      const Json& layer = vector["layers"][z];
      EXPECT_EQ(summarize(land.layer(z)),
                (PebbleSummary{layer["pebble"], layer["loot_tiles"], layer["largest"]}));
    }
  }
}

TEST(HideMethods, TheSimpleOnesPutThePebbleWhereTheySay) {
  on_random_stacks([](StackSize size, Pebble total, std::uint64_t seed) {
    EXPECT_EQ(method("all-in-left-top-zero")(size, total, seed).all().front(), total);
    EXPECT_EQ(summarize(method("motherlode")(size, total, seed).all()).largest, total);
    EXPECT_EQ(summarize(method("top-layer")(size, total, seed).layer(0)).pebble, total);

    const PebbleMap land = method("one-per-layer")(size, total, seed);
    for (int z = 0; z < size.depth; ++z) {
      const PebbleSummary summary = summarize(land.layer(z));
      EXPECT_EQ(summary.largest, summary.pebble);
      EXPECT_THAT(summary.pebble - (total / size.depth), ::testing::AnyOf(0, 1));
    }
  });
}

TEST(HideMethods, RandomAmountMakesEqualPilesOfATenthToAFifth) {
  std::set<std::size_t> counts;
  on_random_stacks([&](StackSize size, Pebble total, std::uint64_t seed) {
    if (size.volume() < 10 || total < 100) return;
    const PebbleMap land = method("random-amount")(size, total, seed);
    counts.insert(loot_of(land).size());
    for (const TileAddress address : loot_of(land)) {
      EXPECT_LE(summarize(land.all()).largest - land[address], 1);
      EXPECT_GE(10 * land[address], total);
      EXPECT_LE(5 * land[address], total);
    }
  });
  EXPECT_THAT(counts, ::testing::ElementsAre(5, 6, 7, 8, 9, 10));
}

TEST(HideMethods, EachVeinRunsUnbrokenFromTheSurfaceToTheBottom) {
  on_random_stacks([](StackSize size, Pebble total, std::uint64_t seed) {
    std::vector<TileAddress> rest = loot_of(method("veins")(size, total, seed));
    while (!rest.empty()) {
      std::vector<TileAddress> seam{rest.back()};
      rest.pop_back();
      for (std::size_t i = 0; i < seam.size(); ++i) {
        const auto touching = std::ranges::partition(
            rest, [&](TileAddress address) { return size.distance(seam[i], address) > 1; });
        seam.insert(seam.end(), touching.begin(), touching.end());
        rest.erase(touching.begin(), touching.end());
      }
      const auto [highest, lowest] = std::ranges::minmax(seam, {}, &TileAddress::layer);
      EXPECT_EQ(highest.layer, 0);
      EXPECT_TRUE(lowest.layer == size.bottom() || total < size.depth);
    }
  });
}

TEST(HideKit, PicksEveryTileAboutAsOftenAsAnyOther) {
  PebbleMap hits({3, 2, 2});
  for (std::uint64_t seed = 0; seed < 12'000; ++seed) {
    ++hits[loot_of(method("motherlode")(hits.size(), 1, seed)).front()];
  }
  for (const Pebble count : hits.all()) EXPECT_NEAR(count, 1000, 120);
}

}  // namespace
}  // namespace gridbox::dig
