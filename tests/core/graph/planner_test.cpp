#include "graph/planner/planner.hpp"

#include <gmock/gmock.h>

#include <set>

#include "graph/level/level_file.hpp"
#include "graph/planner/bounds.hpp"
#include "graph/planner/exact_search.hpp"
#include "graph/planner/generator.hpp"
#include "graph/planner/greedy.hpp"
#include "graph/world/checks.hpp"
#include "graph/worlds.hpp"

namespace gridbox::graph::planner {
namespace {

/// Tries every network under the game's own rules. It shares no code with the planner.
class BruteForce {
public:
  explicit BruteForce(const Level::Puzzle& puzzle)
      : puzzle_(&puzzle), simulation_(Level{.puzzle = puzzle}.start()) {
    find_payable({}, StructKind::Command);
  }

  std::optional<int> cheapest() {
    place_from(payable_.begin());
    return best_;
  }

private:
  /// The tiles that some line from the Command Node can pay.
  void find_payable(Tile from, StructKind sender) {
    puzzle_->map.area.for_each_tile([&](Tile tile) {
      const World& world = simulation_.world();
      const bool is_free =
          can_build_on(puzzle_->map.at(tile)) && world.network().find(tile) == kNoStruct;
      if (!is_free || !world.rules().terrain.can_reach(sender, from, tile)) return;
      if (!payable_.insert(tile).second) return;
      for (const StructKind kind : puzzle_->pieces) {
        if (spec_of(kind).max_outbound > 0) find_payable(tile, kind);
      }
    });
  }

  void place_from(std::set<Tile>::const_iterator site) {
    if (best_ && simulation_.world().cost() >= *best_) return;
    if (site == payable_.end()) {
      if (can_win(possible_connections())) best_ = simulation_.world().cost();
      return;
    }
    place_from(std::next(site));
    for (const StructKind kind : puzzle_->pieces) {
      if (!simulation_.apply(action::Paste{{.structs = {{.tile = *site, .kind = kind}}}})) continue;
      place_from(std::next(site));
      must(simulation_.apply(action::Undo{}));
    }
  }

  [[nodiscard]] std::vector<Connection> possible_connections() const {
    const Network& network = simulation_.world().network();
    std::vector<Connection> all;
    network.for_each([&](StructId from) {
      network.for_each([&](StructId to) {
        const Connection connection{.from = network.tile(from), .to = network.tile(to)};
        if (check_connect(simulation_.world(), connection)) all.push_back(connection);
      });
    });
    return all;
  }

  bool can_win(std::span<const Connection> undecided) {
    if (feeds_every_beacon(simulation_)) return true;
    for (std::size_t i = 0; i < undecided.size(); ++i) {
      if (!check_connect(simulation_.world(), undecided[i])) continue;
      must(simulation_.apply(action::Connect{undecided[i]}));
      const bool wins = can_win(undecided.subspan(i + 1));
      must(simulation_.apply(action::Undo{}));
      if (wins) return true;
    }
    return false;
  }

  const Level::Puzzle* puzzle_;
  Simulation simulation_;
  std::set<Tile> payable_;
  std::optional<int> best_;
};

/// A sea with some rock, and a few islands of one tile.
Level::Puzzle archipelago(Random& random, int islands, int beacons) {
  const Area area{.low = {.x = -2, .y = -13}, .high = {.x = 2, .y = 0}};
  Level::Puzzle puzzle{
      .map = {.area = area, .surfaces = std::vector(area.width() * area.height(), Surface::Water)}};
  const auto raise = [&](Surface surface, int least_distance) {
    while (true) {
      const Tile tile{.x = random.below(5) - 2,
                      .y = -least_distance - random.below(14 - least_distance)};
      Surface& ground = puzzle.map.surfaces[puzzle.map.index_of(tile)];
      if (ground != Surface::Water) continue;
      ground = surface;
      return tile;
    }
  };
  puzzle.map.surfaces[puzzle.map.index_of({})] = Surface::Barren;
  for (int i = 0; i < beacons; ++i) {
    puzzle.beacons.push_back({.tile = raise(Surface::Barren, 9), .burn = 1 + random.below(14)});
  }
  for (int i = 0; i < islands; ++i) {
    raise(random.below(2) == 0 ? Surface::Soil : Surface::Barren, 3);
  }
  for (int rocks = random.below(4); rocks > 0; --rocks) raise(Surface::Rock, 1);
  return puzzle;
}

void expect_script_to_win(const Level::Puzzle& puzzle, const Plan& plan) {
  Simulation simulation(Level{.puzzle = puzzle}.start());
  EXPECT_THAT(run_script(must(read_script(plan.script)), simulation), ::testing::IsEmpty());
  EXPECT_TRUE(feeds_every_beacon(simulation));
  EXPECT_EQ(simulation.world().cost(), plan.cost);
}

/// Returns the cheapest cost.
std::optional<int> expect_as_brute_force(const Level::Puzzle& puzzle) {
  SCOPED_TRACE(write_level({.puzzle = puzzle}));
  const std::optional<int> cheapest = BruteForce(puzzle).cheapest();
  const PlannerResult result = solve(puzzle);
  EXPECT_EQ(result.lower_bound, cheapest);
  EXPECT_EQ(result.plan.transform([](const Plan& plan) { return plan.cost; }), cheapest);
  if (result.plan) expect_script_to_win(puzzle, *result.plan);

  const CellReachGraph graph(puzzle);
  const YieldModel yields(graph);
  for (const auto bound : {supply_bound, steiner_bound, flow_bound}) {
    EXPECT_LE(bound(graph, yields), cheapest.value_or(kInfinity));
  }
  // The prover alone, since an annealer's find could hide a shape that it misses.
  if (cheapest) {
    const bool is_braid = puzzle.pieces.size() == 1;
    const auto prover = (is_braid ? disjoint_path_search : branch_and_bound)(
        graph, yields, [&graph](const NetworkDesign& design) { return wins(graph, design); });
    prover->begin(*cheapest);
    EXPECT_EQ(must(prover->run_until(100'000'000)).cost(), cheapest);
  }
  return cheapest;
}

TEST(Planner, AgreesWithBruteForceOnAnyTwoPieces) {
  constexpr std::array kPieces{StructKind::Farm,  StructKind::Relay, StructKind::Hub,
                               StructKind::Tower, StructKind::Trunk, StructKind::Pump,
                               StructKind::Lens};
  Random random(1);
  std::set<std::optional<int>> costs;
  for (int trial = 0; trial < 80 && !HasFailure(); ++trial) {
    Level::Puzzle puzzle = archipelago(random, 3 + random.below(2), 1 + random.below(3));
    const int first = random.below(2);
    puzzle.pieces = {kPieces[first], kPieces[(first + 1 + random.below(6)) % 7]};
    puzzle.command_output = 3 + random.below(35);
    puzzle.soil_percent = 30 + random.below(70);
    costs.insert(expect_as_brute_force(puzzle));
  }
  EXPECT_THAT(costs, ::testing::IsSupersetOf<std::optional<int>>({{}, 0, 2, 4, 5, 6, 10}));
}

TEST(Planner, AgreesWithBruteForceOnBraids) {
  Random random(2);
  std::set<std::optional<int>> costs;
  for (int trial = 0; trial < 60 && !HasFailure(); ++trial) {
    Level::Puzzle puzzle = archipelago(random, 4, 1);
    puzzle.pieces = {StructKind::Relay};
    puzzle.beacons[0].burn = 5 + random.below(30);
    puzzle.command_output = puzzle.beacons[0].burn + random.below(12);
    costs.insert(expect_as_brute_force(puzzle));
  }
  EXPECT_THAT(costs, ::testing::IsSupersetOf<std::optional<int>>({{}, 2, 4, 6}));
}

Level::Puzzle open_field(const std::string& settings) {
  std::string file = settings + "\nmap:\n___A___\n";
  for (int row = 0; row < 22; ++row) file += "_______\n";
  return must(read_level(file + "___@___\n")).puzzle;
}

TEST(Planner, TellsAnImpossibleLevelFromOneThatItHadNoTimeFor) {
  EXPECT_TRUE(solve(open_field("command: 1\nbeacon A: 2\npieces: relay")).is_impossible());

  const Level four_corners = must(read_level(testing::fixture("../../levels/33-four-corners.txt")));
  const PlannerResult hurried = solve(four_corners.puzzle, {.rounds = 0});
  EXPECT_FALSE(hurried.plan);
  EXPECT_FALSE(hurried.is_impossible());
}

TEST(Planner, KeepsToThePlayersNetworkWhereThatCostsNothing) {
  const Level::Puzzle puzzle = open_field("command: 1\nbeacon A: 1\npieces: relay");
  for (const Tile own : {Tile{.x = 0, .y = -10}, Tile{.x = 0, .y = -9}}) {
    const PlacedStruct relay = unbuilt(StructKind::Relay, own);
    const Plan plan = must(
        solve(puzzle, {.reference = {.structs = {relay}, .connections = {{.from = {}, .to = own}}}})
            .plan);
    EXPECT_EQ(plan.cost, 4);
    EXPECT_EQ(std::ranges::count(plan.network.structs, relay), 1);
  }
}

TEST(Planner, UsesNoScaffoldingWhereAConnectionCanStay) {
  const Level level = must(read_level("command: 0.1\nsoil: 100%\nbeacon A: 1\nmap:\n@...A"));
  const Plan plan = must(solve(level.puzzle).plan);
  EXPECT_EQ(plan.cost, 5);
  EXPECT_THAT(plan.scaffolding, ::testing::IsEmpty());
}

TEST(Planner, TasksInAnyOrderGiveTheSamePlan) {
  const Level::Puzzle puzzle = open_field("command: 4\nbeacon A: 3\npieces: relay trunk hub");
  const auto script_with = [&puzzle](bool is_backwards) {
    const auto run_tasks = [is_backwards](int count, const std::function<void(int)>& task) {
      for (int i = 0; i < count; ++i) task(is_backwards ? count - 1 - i : i);
    };
    return must(solve(puzzle, {.rounds = 3, .threads = 3, .run_tasks = run_tasks}).plan).script;
  };
  EXPECT_EQ(script_with(false), script_with(true));
}

TEST(Generator, ItsLevelsAreWonAndNeedMoreThanShortestPaths) {
  int easier_cost = 0;
  for (int difficulty = 1; difficulty <= kMaxDifficulty; ++difficulty) {
    const Level level = generate_level(difficulty, difficulty);
    SCOPED_TRACE(write_level(level));
    EXPECT_EQ(must(read_level(write_level(level))), level);
    const int cost = must(level.stars).three;
    EXPECT_GT(cost, std::exchange(easier_cost, cost));

    const Plan plan = must(solve(level.puzzle, {.enough = cost}).plan);
    EXPECT_LE(plan.cost, cost);
    expect_script_to_win(level.puzzle, plan);
    const CellReachGraph graph(level.puzzle);
    const std::optional<NetworkDesign> plain = greedy_design(graph, YieldModel(graph));
    EXPECT_GT(plain ? plain->cost() : kInfinity, cost);
  }
}

}  // namespace
}  // namespace gridbox::graph::planner
