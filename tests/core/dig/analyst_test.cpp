#include "dig/analyst/analyst.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <map>

#include "dig/hide/wander.hpp"
#include "dig/modes/prospector.hpp"
#include "dig/round/position.hpp"
#include "dig/round/sight.hpp"
#include "sites.hpp"

namespace gridbox::dig {
namespace {

using testing::must;

template <class Given>
concept CanBeAnalysed = requires(Analyst analyst, Given given) { analyst.analyse(given); };
static_assert(CanBeAnalysed<Position> && !CanBeAnalysed<Site> && !CanBeAnalysed<Round>);

struct WholeStack {
  std::vector<Bed> beds;
  std::optional<int> link;
  double chance;
};

std::vector<WholeStack> all_stacks(const Plot& plot) {
  std::vector<WholeStack> stacks{{{}, std::nullopt, 1}};
  for (int z = 0; z < plot.size().depth; ++z) {
    std::vector<WholeStack> deeper;
    for (const WholeStack& above : stacks) {
      for (const auto& [sketch, chance] :
           outcomes(figure_of(plot.pattern.method), plot.pattern.amount, plot.size(), above.link)) {
        deeper.push_back({above.beds, sketch.link, above.chance * chance});
        deeper.back().beds.push_back(bed_of(sketch));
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
  std::vector<Tiles> pebble;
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
void expect_same_chances(const std::vector<Twin<Game>>& twins, const Belief& belief, int layer) {
  double total = 0;
  std::array<double, Tiles::kCapacity> chances{};
  for (const Twin<Game>& twin : twins) {
    total += twin.chance;
    for (const int tile : twin.pebble[layer]) chances[tile] += twin.chance;
  }
  EXPECT_TRUE(belief.is_exact);
  for (int tile = 0; tile < Tiles::kCapacity; ++tile) {
    EXPECT_NEAR(belief.layers[layer].chances[tile], chances[tile] / total, 1e-9)
        << "layer " << layer << ", tile " << tile;
  }
}

class SmallStack : public ::testing::TestWithParam<std::pair<Pattern, int>> {};

TEST_P(SmallStack, TheAnalystAgreesWithFullEnumeration) {
  const auto [pattern, depth] = GetParam();
  const Plot plot{.pattern = pattern, .worths = std::vector(depth, 2), .digs = 7, .quota = 99};
  const std::vector<WholeStack> stacks = all_stacks(plot);
  Analyst analyst;
  Random random(1);
  for (int trial = 0; trial < 4; ++trial) {
    const Outfit outfit{trial == 0 ? Belt() : random_belt(random)};
    Site site(plot, bury(plot, random), outfit);
    std::vector<Twin<Site>> twins;
    for (const auto& [beds, link, chance] : stacks) {
      twins.push_back({Site(plot, beds, outfit), {}, chance});
      for (const Bed& bed : beds) twins.back().pebble.push_back(bed.pebble);
    }
    while (!site.is_over()) {
      const Belief belief = must(analyst.believe(site.position()));
      for (int z = 0; z < depth; ++z) expect_same_chances(twins, belief, z);
      const Move move = random_move(site, random);
      must(site.play(move));
      keep_alike(twins, move,
                 [now = site.position()](const Site& twin) { return twin.position() == now; });
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Dig, SmallStack,
                         ::testing::Values(std::pair(Pattern{Method::Corners, 4, 3}, 3),
                                           std::pair(Pattern{Method::Fault, 4, 1}, 2),
                                           std::pair(Pattern{Method::Fossil, 4, 0}, 3),
                                           std::pair(Pattern{Method::Mirror, 4, 2}, 2),
                                           std::pair(Pattern{Method::Pockets, 5, 2}, 1),
                                           std::pair(Pattern{Method::Ring, 4, 4}, 2),
                                           std::pair(Pattern{Method::Rooks, 4, 0}, 2),
                                           std::pair(Pattern{Method::Seam, 4, 3}, 3)));

/// Prospector's rules on layers of 3×2, with one pebble in each tile of a vein.
Twin<Round> small_round(const std::vector<Tiles>& pebble, double chance) {
  const Size size{3, 2, 2};
  Stack stack{Land(size), Layers<int>(size, 1)};
  for (int z = 0; z < size.depth; ++z) {
    for (const int tile : pebble[z]) stack.pebble[{z, tile}] = 1;
  }
  const Terms terms{.size = size, .total = pebble[0].count() + pebble[1].count(), .digs = 20};
  return {Round(terms, {.clue = Clue::Neighbours}, stack), pebble, chance};
}

TEST(Analyst, AgreesWithFullEnumerationOfTwoVeins) {
  const Figure walk = [](Pen& pen, int run) {
    pen.sketch.pebble = wander(pen, pen.link_or_any(6), run);
  };
  std::vector<Twin<int>> veins;
  for (int start = 0; start < 6; ++start) {
    for (const Outcome& upper : outcomes(walk, kVeinRun, {3, 2, 1}, start)) {
      for (const Outcome& lower : outcomes(walk, kVeinRun, {3, 2, 1}, upper.sketch.pebble.back())) {
        veins.push_back({0,
                         {bed_of(upper.sketch).pebble, bed_of(lower.sketch).pebble},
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
    for (const Move move :
         {Move{Act::Dig, trial}, {Act::Dig, 5 - trial}, {Act::Drop, trial}, {Act::Dig, 1}}) {
      must(round.play(move));
      const Position position = position_of(round);
      keep_alike(twins, move, [&](const Round& twin) { return position_of(twin) == position; });
      expect_same_chances(twins, must(analyst.believe(position)), round.layer());
    }
  }
}

/// Sorts the chances that were given into tenths, and checks each tenth against what was there.
class Calibration {
public:
  void add(const Position& position, const Belief& belief, auto holds_pebble) {
    for (const int tile : Grid(position.size).all() - position.here().shown) {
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
    const auto shape = static_cast<expedition::Shape>(seed % 2);
    Site site =
        expedition::Route{seed, 1}.deal(1 + random.below(7), shape, {random_belt(random)}, analyst);
    while (!site.is_over()) {
      const Position position = site.position();
      const Analysis analysis = must(analyst.analyse(position, random.next()));
      calibration.add(position, analysis.belief,
                      [&](int tile) { return site.beds()[site.layer()].pebble.has(tile); });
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
      const Analysis analysis = must(analyst.analyse(position, seed));
      sampled += analysis.belief.is_exact ? 0 : 1;
      calibration.add(position, analysis.belief,
                      [&](int tile) { return round.dealt().pebble[{round.layer(), tile}] > 0; });
      must(round.play(analysis.best()));
    }
  }
  EXPECT_GT(sampled, 300);
  calibration.expect_within(0.06);
}

/// The fewest digs that a hunt can take, summed over the places, by trying everything.
int fewest_digs(const std::vector<Spot>& places, int layer, Size size) {
  int fewest = 1'000'000;
  for (Spot dig{layer, 0}; dig.tile < size.area(); ++dig.tile) {
    std::map<int, std::vector<Spot>> by_steps;
    for (const Spot place : places) by_steps[distance(size, dig, place)].push_back(place);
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

TEST(Hunter, ComesWithinATenthOfADigOfFullSearch) {
  for (const Size size : {Size{3, 3, 2}, Size{4, 3, 2}, Size{4, 2, 3}}) {
    std::vector<Spot> places;
    places.reserve(size.volume());
    for (int i = 0; i < size.volume(); ++i) places.push_back({i / size.area(), i % size.area()});
    const double fewest = static_cast<double>(fewest_digs(places, 0, size)) / size.volume();
    const Hunter hunter({.size = size, .digs = 20});
    EXPECT_GE(hunter.cost_of(hunter.best()), fewest - 1e-9);
    EXPECT_LE(hunter.cost_of(hunter.best()), fewest + 0.1);
  }
}

TEST(Analyst, ValuesADropAgainstWhatIsLeftAndAToolAboveAGuess) {
  const auto best_with = [](int digs, Belt belt) {
    const Plot plot{
        .pattern = {Method::Pockets, 6, 1}, .worths = {2, 10}, .digs = digs, .quota = 99};
    const Tiles corner = tiles_in("##.... ##....");
    Site site(plot, {{corner, {}}, {tiles_in("...... ...... ...... ...##. ...##."), {}}},
              {std::move(belt)});
    must(site.play({Act::Dig, 0}));
    return must(Analyst().analyse(site.position())).best().act;
  };
  EXPECT_EQ(best_with(20, {}), Act::Dig);
  EXPECT_EQ(best_with(6, {}), Act::Drop);

  const Plot plot{.pattern = {Method::Rooks, 6, 0}, .digs = 8, .quota = 6};
  Random random(1);
  const Site site(plot, bury(plot, random), {{Tool::Scanner}});
  EXPECT_EQ(must(Analyst().analyse(site.position())).best().act, Act::Scan);
}

}  // namespace
}  // namespace gridbox::dig
