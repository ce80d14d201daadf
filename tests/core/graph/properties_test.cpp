#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <set>

#include "graph/worlds.hpp"
#include "graph_scenes.hpp"

namespace gridbox::graph {
namespace {

/// Calls `check` now and then on seeded worlds that are built, starved, torn down and rebuilt.
void on_random_worlds(auto check) {
  for (std::uint64_t seed = 0; seed < 12 && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Simulation simulation;
    for (int step = 1; step <= 1200; ++step) {
      static_cast<void>(simulation.apply(random_action(random, 3 + static_cast<int>(seed % 4))));
      if (step % 10 == 0) simulation.advance(1 + random.below(12));
      if (step % 200 == 0) check(simulation, random);
    }
  }
}

Currency total_balance(const World& world) {
  Currency total = 0;
  for (const PlacedStruct& record : world.snapshot().structs) total += record.balance;
  return total;
}

/// The rule of yields, in floating point and from nothing but the list of ACTIVE farms.
std::map<Tile, double> recount_yields(const Subgraph& all) {
  std::map<Tile, std::map<Tile, double>> work;  // By tile, then by farm.
  for (const PlacedStruct& farm : all.structs) {
    if (farm.kind != StructKind::Farm || farm.balance < 0) continue;
    Area::around(farm.tile, 5).for_each_tile([&](Tile tile) {
      const double distance = std::hypot(tile.x - farm.tile.x, tile.y - farm.tile.y);
      if (distance < 5) work[tile][farm.tile] = (5 - distance) / 5;
    });
  }
  std::map<Tile, double> yields;
  for (const auto& [tile, farms] : work) {
    double total = 0;
    for (const auto& [farm, share] : farms) total += share;
    for (const auto& [farm, share] : farms) yields[farm] += share / std::max(1.0, total);
  }
  return yields;
}

TEST(Properties, ATickConservesCurrencyAndOverdrawsNobody) {
  on_random_worlds([](const Simulation& simulation, Random&) {
    World world = simulation.world();
    for (int tick = 0; tick < 10; ++tick) {
      const Subgraph before = contents(world);
      const Currency expected = total_balance(world) + world.income();
      world.advance(1);
      ASSERT_EQ(total_balance(world), expected);
      const Subgraph now = contents(world);
      for (std::size_t i = 0; i < now.structs.size(); ++i) {
        ASSERT_GE(now.structs[i].balance, std::min<Currency>(0, before.structs[i].balance));
      }
    }
  });
}

TEST(Properties, IncrementalYieldsEqualARecount) {
  std::size_t most_farms = 0;
  on_random_worlds([&](const Simulation& simulation, Random&) {
    const World& world = simulation.world();
    const World rebuilt = must(World::restore(0, world.snapshot()));
    const std::map<Tile, double> yields = recount_yields(world.snapshot());
    for (const auto& [tile, yield] : yields) {
      const Currency output = world.output(world.network().find(tile));
      ASSERT_NEAR(to_units(output), yield, 1e-4);
      ASSERT_EQ(output, rebuilt.output(rebuilt.network().find(tile)));
    }
    ASSERT_EQ(world.income(), rebuilt.income());
    most_farms = std::max(most_farms, yields.size());
  });
  EXPECT_GT(most_farms, 30);
}

TEST(Properties, NoTileGivesMoreThanOne) {
  on_random_worlds([](const Simulation& simulation, Random&) {
    // The most that the tiles could give is the work on each, cut off at 1.
    Currency most = 0;
    simulation.world().soil().work().for_each_in(Area::around({}, 100),
                                                 [&](Tile, const Soil::FarmWorkChunk& plot) {
                                                   for (const Currency work : plot.work) {
                                                     most += std::min(work, kUnit);
                                                   }
                                                 });
    const Currency from_soil = simulation.world().income() - (10 * kUnit);
    ASSERT_LE(from_soil, most);
    ASSERT_GT(from_soil, most - (kUnit / 1000));
  });
}

void expect_catching_up_equals_ticking(const World& start, std::int64_t ticks) {
  World jumped = start;
  World ticked = start;
  run(jumped, ticks);
  for (std::int64_t tick = 0; tick < ticks; ++tick) ticked.advance(1);
  ASSERT_EQ(contents(jumped), contents(ticked));
  ASSERT_EQ(jumped.income(), ticked.income());
  ASSERT_EQ(jumped.age(), ticked.age());
}

TEST(Properties, CatchingUpEqualsTicking) {
  on_random_worlds([](const Simulation& simulation, Random& random) {
    expect_catching_up_equals_ticking(simulation.world(), random.below(400));
  });
}

TEST(Properties, CatchingUpEqualsTickingWithEveryKind) {
  const std::vector kinds{StructKind::Farm,  StructKind::Relay, StructKind::Hub, StructKind::Tower,
                          StructKind::Trunk, StructKind::Pump,  StructKind::Lens};
  TileMap pond{.area = Area::around({}, 4), .surfaces = std::vector(81, Surface::Barren)};
  pond.surfaces[pond.index_of({1, 1})] = pond.surfaces[pond.index_of({-2, -2})] = Surface::Water;
  int watered_worlds = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    Simulation simulation(World({.terrain = {{pond}}, .soil_percent = 20, .pieces = kinds}));
    for (int step = 0; step < 900; ++step) {
      Action action = random_action(random, 3);
      if (auto* const place = std::get_if<action::Place>(&action)) {
        place->kind = kinds[random.below(7)];
      }
      static_cast<void>(simulation.apply(action));
      if (step % 30 == 0) simulation.advance(1 + random.below(12));
    }
    expect_catching_up_equals_ticking(simulation.world(), random.below(900));
    watered_worlds += simulation.world().income() > 10 * kUnit ? 1 : 0;
  }
  EXPECT_GT(watered_worlds, 3);
}

// A starved corner of a steady world, in which the event simulator stays in use however long it
// runs.
TEST(Properties, CatchingUpEqualsTickingWhereAFewStarve) {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    Random random(seed);
    World world;
    must(world.insert(scenes::lattice(900)));
    Area{{13, 13}, {26, 26}}.for_each_tile([&](Tile tile) {
      const Currency balance = (random.below(60) - 5) * kUnit;
      static_cast<void>(world.insert({.structs = {{tile, StructKind::Farm, balance}}}));
    });
    for (int i = 0; i < 500; ++i) {
      const Tile from{13 + random.below(14), 13 + random.below(14)};
      const Tile to{from.x + random.below(5) - 2, from.y + random.below(5) - 2};
      static_cast<void>(world.insert({.connections = {{from, to}}}));
    }
    run(world, 2);
    expect_catching_up_equals_ticking(world, 50 + random.below(500));
  }
}

TEST(Properties, CatchingUpEqualsTickingInEachScene) {
  for (const auto scene : {scenes::starved, scenes::unfed, scenes::chain, scenes::cascade}) {
    World world;
    must(world.insert(scene(100)));
    for (const int ticks : {8, 9, 137, 3000}) {
      expect_catching_up_equals_ticking(world, ticks);
      run(world, ticks / 2);
    }
  }
}

/// A slice is a fixed amount of work, so their count shows the cost without a clock.
TEST(Properties, CatchingUpCostsWhatChanges) {
  const auto slices = [](const Subgraph& scene, std::int64_t ticks) {
    World world;
    must(world.insert(scene));
    int count = 0;
    for (; world.age() < ticks; ++count) world.advance(ticks - world.age());
    return count;
  };
  EXPECT_EQ(slices(scenes::unfed(2500), kMaxTicks), 1);
  EXPECT_EQ(slices(scenes::starved(2500), kMaxTicks), 1);
  EXPECT_LE(slices(scenes::chain(2500), kMaxTicks), 10);
}

TEST(Properties, TheOrderOfPlacingChangesNothing) {
  on_random_worlds([](const Simulation& simulation, Random&) {
    Subgraph reversed = simulation.world().snapshot();
    std::reverse(reversed.structs.begin() + 1, reversed.structs.end());
    std::ranges::reverse(reversed.connections);
    World other = must(World::restore(0, reversed));
    World world = simulation.world();
    run(world, 40);
    run(other, 40);
    ASSERT_EQ(contents(world), contents(other));
  });
}

std::set<Tile> reachable(const Subgraph& all, Tile from, Tile Connection::* tail,
                         Tile Connection::* head) {
  std::set<Tile> seen{from};
  for (std::size_t known = 0; known != seen.size();) {
    known = seen.size();
    for (const Connection& edge : all.connections) {
      if (seen.contains(edge.*tail)) seen.insert(edge.*head);
    }
  }
  return seen;
}

TEST(Properties, RelationsAreReachability) {
  std::set<RelationToQueried> met;
  on_random_worlds([&met](Simulation& simulation, Random& random) {
    const Subgraph all = simulation.world().snapshot();
    const Tile subject = all.structs[random.below(static_cast<int>(all.structs.size()))].tile;
    must(simulation.apply(action::Query{subject}));
    const std::set<Tile> up = reachable(all, subject, &Connection::to, &Connection::from);
    const std::set<Tile> down = reachable(all, subject, &Connection::from, &Connection::to);
    for (const auto& [from, to] : all.connections) {
      const auto expected =
          kRelationNames.values()[(up.contains(to) ? 1 : 0) + (down.contains(from) ? 2 : 0)];
      const Network& network = simulation.world().network();
      ASSERT_EQ(simulation.reachability().of(network.find(from), network.find(to)), expected);
      met.insert(expected);
    }
  });
  EXPECT_EQ(met.size(), 4);
}

}  // namespace
}  // namespace gridbox::graph
