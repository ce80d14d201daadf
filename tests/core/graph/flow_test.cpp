#include <gmock/gmock.h>

#include <set>

#include "common/random.hpp"
#include "graph/simulation/simulation.hpp"
#include "support.hpp"

namespace gridbox::graph {
namespace {

using Cause = BeaconDiagnosis::Cause;
using ::testing::ElementsAre;
using testing::must;

constexpr Tile kBeaconTile{2, 2};

constexpr std::array kSenders{StructKind::Farm,  StructKind::Relay, StructKind::Hub,
                              StructKind::Tower, StructKind::Trunk, StructKind::Lens};

World poor_world(Currency command_output, Currency burn, int soil_percent = 5) {
  World world({{}, soil_percent, command_output, {kSenders.begin(), kSenders.end()}, true});
  world.add_beacon(kBeaconTile, burn);
  return world;
}

/// Up to eleven structs, most of them built, and as many connections as chance allows.
World random_network(Random& random) {
  World world = poor_world((1 + random.below(30)) * kUnit / 10, (1 + random.below(30)) * kUnit / 10,
                           2 + random.below(12));
  std::vector<Tile> tiles{{}, kBeaconTile};
  for (int i = 3 + random.below(7); i > 0; --i) {
    PlacedStruct record =
        unbuilt(kSenders[random.below(kSenders.size())], {random.below(5), random.below(5)});
    if (random.below(12) > 0) record.balance = 0;
    if (world.insert({.structs = {record}})) tiles.push_back(record.tile);
  }
  const auto any = [&] { return tiles[random.below(static_cast<int>(tiles.size()))]; };
  for (int i = random.below(45); i > 0; --i) {
    static_cast<void>(world.insert({.connections = {{any(), any()}}}));
  }
  return world;
}

/// Tries every way of parting the structs into the sink's side and the rest.
Currency least_cut(const World& world, StructId sink) {
  const CurrencyLedger& ledger = world.network().ledger();
  Currency least = INT64_MAX;
  for (unsigned side = 0; side < 1U << ledger.accounts(); ++side) {
    const auto is_inside = [=](StructId id) { return id == sink || (side >> id & 1U) != 0; };
    Currency cut = 0;
    for (StructId id = 1; id < ledger.accounts(); ++id) {
      cut += is_inside(id) ? ledger.output[id] : 0;
    }
    for (const auto [from, to] : ledger.edges) {
      if (!is_inside(from) && is_inside(to) && world.is_active(from) && world.is_active(to)) {
        cut += ledger.payload[from] * kUnit;
      }
    }
    least = std::min(least, cut);
  }
  return least;
}

/// What reaches the sink once the cut is taken out.
Currency flow_without(World world, StructId sink, const MaxFlow& flow) {
  const Network& network = world.network();
  for (const auto [from, to] : flow.saturated_edges) {
    must(world.extract({.connections = {{network.tile(from), network.tile(to)}}}));
  }
  Currency left = max_flow(world, sink).max_inflow;
  for (const StructId maker : flow.exhausted_sources) left -= world.output(maker);
  return left;
}

TEST(MaxFlow, EqualsTheLeastCutThatBruteForceFinds) {
  Random random(1);
  std::set<Cause> causes;
  for (int trial = 0; trial < 1500 && !HasFailure(); ++trial) {
    SCOPED_TRACE(trial);
    const World world = random_network(random);
    const StructId beacon = world.beacons().front();
    const MaxFlow flow = max_flow(world, beacon);
    EXPECT_EQ(flow.max_inflow, least_cut(world, beacon));

    Currency capacity = 0;
    for (const Edge edge : flow.saturated_edges) {
      capacity += spec_of(world.network().kind(edge.from)).payload * kUnit;
    }
    for (const StructId maker : flow.exhausted_sources) capacity += world.output(maker);
    EXPECT_EQ(capacity, flow.max_inflow);
    EXPECT_LE(flow_without(world, beacon, flow), 0);

    const SteadyState steady(world);
    EXPECT_LE(steady.inflow(beacon), to_units(flow.max_inflow) + kRateTolerance);
    const BeaconDiagnosis diagnosis = diagnose(world, steady, beacon);
    causes.insert(diagnosis.cause);
    if (diagnosis.cause == Cause::Starved) {
      EXPECT_FALSE(steady.is_fed(world, diagnosis.structs.front()));
      EXPECT_NE(diagnosis.structs.front(), beacon);
    }
  }
  EXPECT_EQ(causes.size(), kCauseNames.words.size());
}

TEST(SteadyState, IsWhatTheTicksComeToInTheLongRun) {
  constexpr int kTicks = 4000;
  Random random(2);
  for (int trial = 0; trial < 150 && !HasFailure(); ++trial) {
    SCOPED_TRACE(trial);
    World world = random_network(random);
    while (world.age() < kTicks) world.advance(kTicks - world.age());
    const SteadyState steady(world);
    const StructId beacon = world.beacons().front();
    const CurrencyLedger& ledger = world.network().ledger();

    int arrived = 0;
    int lit = 0;
    for (int tick = 0; tick < kTicks; ++tick) {
      world.network().for_each_sender(beacon, [&](StructId from) {
        arrived += ledger.balance[from] >= ledger.dues[from] ? ledger.payload[from] : 0;
      });
      lit += is_lit(world, steady, beacon) ? 1 : 0;
      world.advance(1);
    }
    EXPECT_NEAR(static_cast<double>(arrived) / kTicks, steady.inflow(beacon), 0.01);
    EXPECT_EQ(lit == kTicks, steady.is_fed(world, beacon));
  }
}

TEST(SteadyState, ACycleSharesOutWhatComesBackButMakesNothing) {
  World world = poor_world(kUnit * 9 / 10, kUnit);
  const Tile a{1, 0};
  const Tile b{2, 0};
  const Tile c{3, 1};
  must(world.insert({{{a, StructKind::Relay, 9 * kUnit},
                      {b, StructKind::Relay, 0},
                      {c, StructKind::Relay, 0},
                      {{4, 4}, StructKind::Relay, 0}},
                     {{a, b}, {b, c}, {c, a}, {a, kBeaconTile}, {b, {4, 4}}}}));
  EXPECT_EQ(SteadyState(world).inflow(world.beacons().front()), 0);
  must(world.insert({.connections = {{{}, a}}}));
  EXPECT_NEAR(SteadyState(world).inflow(world.beacons().front()), 0.6, kRateTolerance);
}

TEST(BeaconDiagnosis, MarksTheBottleneckOrTheStructThatCannotPay) {
  Simulation simulation(poor_world(5 * kUnit, 2 * kUnit));
  const Network& network = simulation.world().network();
  const auto why = [&simulation] {
    testing::must(simulation.apply(action::Query{kBeaconTile}));
    return *simulation.diagnosis();
  };
  const auto build = [&simulation](const Subgraph& subgraph) {
    must(simulation.apply(action::Paste{subgraph}));
  };
  const Tile hub{1, 0};
  const Tile side{0, 1};
  EXPECT_EQ(why().cause, Cause::Unconnected);

  build({{unbuilt(StructKind::Hub, hub), {side, StructKind::Relay, 0}},
         {{{}, hub}, {hub, kBeaconTile}, {hub, side}, {side, kBeaconTile}}});
  EXPECT_EQ(why().cause, Cause::Building);
  while (simulation.world().building() > 0) simulation.advance(1);
  EXPECT_EQ(why().cause, Cause::Bottleneck);
  EXPECT_EQ(why().max_inflow, kUnit);
  ASSERT_EQ(why().edges.size(), 1);
  EXPECT_EQ(why().edges[0].to, network.find(hub));

  build({{{{0, -1}, StructKind::Relay, 0}, {{3, 0}, StructKind::Relay, 0}},
         {{{}, {0, -1}}, {{0, -1}, hub}, {hub, {3, 0}}}});
  EXPECT_EQ(why().cause, Cause::Starved);
  EXPECT_THAT(why().structs, ElementsAre(network.find(hub)));

  must(simulation.apply(action::Delete{Area::around({3, 0}, 0)}));
  EXPECT_EQ(why().cause, Cause::None);
}

}  // namespace
}  // namespace gridbox::graph
