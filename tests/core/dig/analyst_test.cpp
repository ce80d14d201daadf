#include "dig/analyst/analyst.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <map>

#include "dig/analyst/motherlode_analyst.hpp"
#include "dig/hide/random_walk.hpp"
#include "dig/modes/prospector.hpp"
#include "dig/rules/view.hpp"
#include "sites.hpp"

namespace gridbox::dig {
namespace {

using testing::must;

template <class Given>
concept CanBeAnalysed = requires(Analyst analyst, Given given) { analyst.analyse(given); };
static_assert(CanBeAnalysed<Position> && !CanBeAnalysed<Round>);

struct WholeStack {
  std::vector<SiteLayer> layers;
  std::optional<int> link;
  double chance;
};

std::vector<WholeStack> all_stacks(const SiteSpec& spec) {
  std::vector<WholeStack> stacks{{{}, std::nullopt, 1}};
  for (int z = 0; z < spec.size().depth; ++z) {
    std::vector<WholeStack> deeper;
    for (const WholeStack& above : stacks) {
      for (const auto& [shape, chance] : enumerate_shapes(
               generator_of(spec.pattern.method), spec.pattern.amount, spec.size(), above.link)) {
        deeper.push_back({above.layers, shape.link, above.chance * chance});
        deeper.back().layers.push_back({TileSet::of(shape.pebble), shape.boulder_tiles()});
      }
    }
    stacks = std::move(deeper);
  }
  return stacks;
}

/// A whole stack that would have shown the player the same so far.
template <class Game>
struct Twin {
  Game game;
  std::vector<TileSet> pebble;
  double chance;
};

/// Makes a move in every twin, and keeps those that still look like the real one.
template <class Game>
void keep_alike(std::vector<Twin<Game>>& twins, Move move, const auto& looks_alike) {
  std::vector<Twin<Game>> alike;
  for (Twin<Game>& twin : twins) {
    if (twin.game.play(move) && looks_alike(twin.game)) alike.push_back(std::move(twin));
  }
  twins = std::move(alike);
}

template <class Game>
void expect_same_chances(const std::vector<Twin<Game>>& twins, const PebbleBelief& belief,
                         int layer) {
  double total = 0;
  std::array<double, TileSet::kCapacity> chances{};
  for (const Twin<Game>& twin : twins) {
    total += twin.chance;
    for (const int tile : twin.pebble[layer]) chances[tile] += twin.chance;
  }
  EXPECT_TRUE(belief.is_exact);
  for (int tile = 0; tile < TileSet::kCapacity; ++tile) {
    EXPECT_NEAR(belief.layers[layer].chances[tile], chances[tile] / total, 1e-9)
        << "layer " << layer << ", tile " << tile;
  }
}

class SmallStack : public ::testing::TestWithParam<std::pair<HidePattern, int>> {};

TEST_P(SmallStack, TheAnalystAgreesWithFullEnumeration) {
  const auto [pattern, depth] = GetParam();
  const SiteSpec spec{.pattern = pattern, .worths = std::vector(depth, 2), .digs = 7, .quota = 99};
  const std::vector<WholeStack> stacks = all_stacks(spec);
  Analyst analyst;
  Random random(1);
  for (int trial = 0; trial < 4; ++trial) {
    const Equipment outfit{trial == 0 ? ToolBelt() : random_belt(random)};
    Round site = round_at(spec, deal_layers(spec, random), outfit);
    std::vector<Twin<Round>> twins;
    for (const auto& [layers, link, chance] : stacks) {
      twins.push_back({round_at(spec, layers, outfit), {}, chance});
      for (const SiteLayer& bed : layers) twins.back().pebble.push_back(bed.pebble);
    }
    while (!site.is_over()) {
      const PebbleBelief belief = must(analyst.posterior(position_of(site)));
      for (int z = 0; z < depth; ++z) expect_same_chances(twins, belief, z);
      const Move move = random_move(site, random);
      must(site.play(move));
      keep_alike(twins, move,
                 [now = position_of(site)](const Round& twin) { return position_of(twin) == now; });
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Dig, SmallStack,
                         ::testing::Values(std::pair(HidePattern{ShapeMethod::Corners, 4, 3}, 3),
                                           std::pair(HidePattern{ShapeMethod::Fault, 4, 1}, 2),
                                           std::pair(HidePattern{ShapeMethod::Fossil, 4, 0}, 3),
                                           std::pair(HidePattern{ShapeMethod::Mirror, 4, 2}, 2),
                                           std::pair(HidePattern{ShapeMethod::Pockets, 5, 2}, 1),
                                           std::pair(HidePattern{ShapeMethod::Ring, 4, 4}, 2),
                                           std::pair(HidePattern{ShapeMethod::Rooks, 4, 0}, 2),
                                           std::pair(HidePattern{ShapeMethod::Seam, 4, 3}, 3)));

/// Prospector's rules on layers of 3×2, with one pebble in each tile of a vein.
Twin<Round> small_round(const std::vector<TileSet>& pebble, double chance) {
  const StackSize size{3, 2, 2};
  Stack stack{PebbleMap(size), TileArray<int>(size, 1)};
  for (int z = 0; z < size.depth; ++z) {
    for (const int tile : pebble[z]) stack.pebble[{z, tile}] = 1;
  }
  const RoundTerms terms{.size = size, .total = pebble[0].count() + pebble[1].count(), .digs = 20};
  return {Round({terms, ClueKind::Neighbours}, stack), pebble, chance};
}

TEST(Analyst, AgreesWithFullEnumerationOfTwoVeins) {
  const ShapeGenerator walk = [](ShapeBuilder& builder, int run) {
    builder.shape.pebble = random_walk(builder, builder.link_or_any(6), run);
  };
  std::vector<Twin<int>> veins;
  for (int start = 0; start < 6; ++start) {
    for (const WeightedShape& upper : enumerate_shapes(walk, kVeinRun, {3, 2, 1}, start)) {
      for (const WeightedShape& lower :
           enumerate_shapes(walk, kVeinRun, {3, 2, 1}, upper.shape.pebble.back())) {
        veins.push_back({0,
                         {TileSet::of(upper.shape.pebble), TileSet::of(lower.shape.pebble)},
                         upper.chance * lower.chance});
      }
    }
  }
  std::vector<Twin<Round>> all;
  for (const Twin<int>& a : veins) {
    for (const Twin<int>& b : veins) {
      all.push_back(
          small_round({a.pebble[0] | b.pebble[0], a.pebble[1] | b.pebble[1]}, a.chance * b.chance));
    }
  }

  Analyst analyst;
  Random random(2);
  for (int trial = 0; trial < 6; ++trial) {
    Round round = all[random.below(static_cast<int>(all.size()))].game;
    std::vector<Twin<Round>> twins = all;
    for (const Move move : {Move{MoveKind::Dig, trial},
                            {MoveKind::Dig, 5 - trial},
                            {MoveKind::Drop, trial},
                            {MoveKind::Dig, 1}}) {
      must(round.play(move));
      const Position position = position_of(round);
      keep_alike(twins, move, [&](const Round& twin) { return position_of(twin) == position; });
      expect_same_chances(twins, must(analyst.posterior(position)), round.layer());
    }
  }
}

/// Sorts the chances that were given into tenths, and checks each tenth against what was there.
class Calibration {
public:
  void add(const Position& position, const PebbleBelief& belief, auto holds_pebble) {
    for (const int tile : LayerBitboards(position.size).all() - position.here().revealed) {
      const double chance = belief.layers[position.layer].chances[tile];
      Tenth& tenth = tenths_[static_cast<int>(std::lround(10 * chance))];
      ++tenth.tiles;
      tenth.expected += chance;
      tenth.found += holds_pebble(tile) ? 1 : 0;
    }
  }

  void expect_within(double tolerance) const {
    ASSERT_EQ(tenths_.size(), 11);
    EXPECT_GT(tenths_.at(7).tiles, 300);
    for (const auto& [number, tenth] : tenths_) {
      EXPECT_NEAR(tenth.found / tenth.tiles, tenth.expected / tenth.tiles, tolerance)
          << "at " << 10 * number << "%, of " << tenth.tiles;
    }
  }

private:
  struct Tenth {
    double tiles = 0;
    double expected = 0;
    double found = 0;
  };
  std::map<int, Tenth> tenths_;
};

TEST(Calibrated, TilesCalledSeventyPercentHoldPebbleThatOftenInTheSitesThatAreDealt) {
  Analyst analyst;
  Calibration calibration;
  for (std::uint32_t seed = 0; seed < 900; ++seed) {
    Random random(seed);
    const auto shape = static_cast<expedition::SiteKind>(seed % 2);
    const int site_index = 1 + random.below(7);
    Round site = deal_site({seed, 1}, site_index, shape, {random_belt(random)}, analyst).round;
    while (!site.is_over()) {
      const Position position = position_of(site);
      const MoveAnalysis analysis = must(analyst.analyse(position, random.next()));
      calibration.add(position, analysis.belief,
                      [&](int tile) { return site.pebble_left({site.layer(), tile}) > 0; });
      must(site.play(analysis.best()));
    }
  }
  calibration.expect_within(0.05);
}

TEST(Calibrated, AndInProspectorWhereTheyAreSampled) {
  Analyst analyst;
  Calibration calibration;
  int sampled = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    for (Round round = Prospector{.grades = {.pick = 2}}.rules().deal(seed); !round.ending();) {
      const Position position = position_of(round);
      const MoveAnalysis analysis = must(analyst.analyse(position, seed));
      sampled += analysis.belief.is_exact ? 0 : 1;
      calibration.add(position, analysis.belief,
                      [&](int tile) { return round.stack().pebble[{round.layer(), tile}] > 0; });
      must(round.play(analysis.best()));
    }
  }
  EXPECT_GT(sampled, 300);
  calibration.expect_within(0.06);
}

/// The fewest digs that a hunt can take, summed over the places, by trying everything.
int fewest_digs(const std::vector<TileAddress>& places, int layer, StackSize size) {
  int fewest = 1'000'000;
  for (TileAddress dig{layer, 0}; dig.tile < size.area(); ++dig.tile) {
    std::map<int, std::vector<TileAddress>> by_steps;
    for (const TileAddress place : places) by_steps[size.distance(dig, place)].push_back(place);
    const bool may_be_here = places.front().layer == layer;
    if (may_be_here && by_steps.size() == 1 && !by_steps.contains(0)) continue;
    int total = static_cast<int>(places.size());
    for (const auto& [steps, alike] : by_steps) {
      if (steps > 0) {
        total += fewest_digs(alike, alike.front().layer == layer ? layer : layer + 1, size);
      }
    }
    fewest = std::min(fewest, total);
  }
  return fewest;
}

TEST(MotherlodeAnalyst, ComesWithinATenthOfADigOfFullSearch) {
  for (const StackSize size : {StackSize{3, 3, 2}, StackSize{4, 3, 2}, StackSize{4, 2, 3}}) {
    std::vector<TileAddress> places;
    places.reserve(size.volume());
    for (int i = 0; i < size.volume(); ++i) places.push_back({i / size.area(), i % size.area()});
    const double fewest = static_cast<double>(fewest_digs(places, 0, size)) / size.volume();
    const MotherlodeAnalyst hunter({.size = size, .digs = 20});
    EXPECT_GE(hunter.cost_of(hunter.best()), fewest - 1e-9);
    EXPECT_LE(hunter.cost_of(hunter.best()), fewest + 0.1);
  }
}

TEST(Analyst, ValuesADropAgainstWhatIsLeftAndAToolAboveAGuess) {
  const auto best_with = [](int digs, ToolBelt belt) {
    const SiteSpec spec{
        .pattern = {ShapeMethod::Pockets, 6, 1}, .worths = {2, 10}, .digs = digs, .quota = 99};
    const TileSet corner = tiles_in("##.... ##....");
    Round site = without_multiplier(
        round_at(spec, {{corner, {}}, {tiles_in("...... ...... ...... ...##. ...##."), {}}},
                 {std::move(belt)}));
    must(site.play({MoveKind::Dig, 0}));
    return must(Analyst().analyse(position_of(site))).best().act;
  };
  EXPECT_EQ(best_with(20, {}), MoveKind::Dig);
  EXPECT_EQ(best_with(6, {}), MoveKind::Drop);

  const SiteSpec spec{.pattern = {ShapeMethod::Rooks, 6, 0}, .digs = 8, .quota = 6};
  Random random(1);
  const Round site = round_at(spec, deal_layers(spec, random), {{Tool::Scanner}});
  EXPECT_EQ(must(Analyst().analyse(position_of(site))).best().act, MoveKind::Scan);
}

TEST(Analyst, FinishesALayerForItsMultiplierAndAimsAScannerAtKnownFinds) {
  SiteSpec one_layer = pit_spec();
  one_layer.worths = {3};
  Round site = round_at(one_layer, pit_layers(), {{Tool::Scanner}});
  dig_all(site, {0});
  const Move scan = must(Analyst().analyse(position_of(site))).best();
  ASSERT_EQ(scan.act, MoveKind::Scan);
  must(site.play(scan));
  EXPECT_EQ(site.scoring().multiplier, 1 + 3);

  SiteSpec spec = pit_spec();
  spec.digs = 6;
  spec.quota = 999;
  Round short_of_digs = round_at(spec, pit_layers(), {});
  dig_all(short_of_digs, {5, 1, 4});
  EXPECT_EQ(must(Analyst().analyse(position_of(short_of_digs))).best(), (Move{MoveKind::Dig, 0}));
}

}  // namespace
}  // namespace gridbox::dig
