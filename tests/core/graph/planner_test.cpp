#include "graph/plan/planner.hpp"

#include <gmock/gmock.h>

#include <set>

#include "graph/level/file.hpp"
#include "graph/plan/bounds.hpp"
#include "graph/plan/generator.hpp"
#include "graph/plan/prover.hpp"
#include "graph/plan/shortest_paths.hpp"
#include "graph/world/checks.hpp"
#include "graph/worlds.hpp"

namespace gridbox::graph::plan {
namespace {

/// Tries every network under the game's own rules. It shares no code with the planner.
class BruteForce {
public:
  explicit BruteForce(const Level::Puzzle& puzzle)
      : puzzle_(&puzzle), game_(Level{.puzzle = puzzle}.start()) {
    find_payable({}, Kind::Command);
  }

  std::optional<int> cheapest() {
    place_from(payable_.begin());
    return best_;
  }

private:
  /// The tiles that some line from the Command Node can pay.
  void find_payable(Tile from, Kind sender) {
    puzzle_->map.area.for_each_tile([&](Tile tile) {
      const World& world = game_.world();
      const bool is_free =
          can_build_on(puzzle_->map.at(tile)) && world.network().find(tile) == kNoStruct;
      if (!is_free || !world.setting().terrain.is_reached(sender, from, tile)) return;
      if (!payable_.insert(tile).second) return;
      for (const Kind kind : puzzle_->pieces) {
        if (traits(kind).max_outbound > 0) find_payable(tile, kind);
      }
    });
  }

  void place_from(std::set<Tile>::const_iterator site) {
    if (best_ && game_.world().cost() >= *best_) return;
    if (site == payable_.end()) {
      if (can_win(possible_connections())) best_ = game_.world().cost();
      return;
    }
    place_from(std::next(site));
    for (const Kind kind : puzzle_->pieces) {
      if (!game_.apply(action::Paste{{.structs = {{.tile = *site, .kind = kind}}}})) continue;
      place_from(std::next(site));
      must(game_.apply(action::Undo{}));
    }
  }

  [[nodiscard]] std::vector<Connection> possible_connections() const {
    const Network& network = game_.world().network();
    std::vector<Connection> all;
    network.for_each([&](StructId from) {
      network.for_each([&](StructId to) {
        const Connection connection{.from = network.tile(from), .to = network.tile(to)};
        if (check_connect(game_.world(), connection)) all.push_back(connection);
      });
    });
    return all;
  }

  bool can_win(std::span<const Connection> undecided) {
    if (feeds_every_beacon(game_)) return true;
    for (std::size_t i = 0; i < undecided.size(); ++i) {
      if (!check_connect(game_.world(), undecided[i])) continue;
      must(game_.apply(action::Connect{undecided[i]}));
      const bool wins = can_win(undecided.subspan(i + 1));
      must(game_.apply(action::Undo{}));
      if (wins) return true;
    }
    return false;
  }

  const Level::Puzzle* puzzle_;
  Game game_;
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
  Game game(Level{.puzzle = puzzle}.start());
  EXPECT_THAT(play(must(read_script(plan.script)), game), ::testing::IsEmpty());
  EXPECT_TRUE(feeds_every_beacon(game));
  EXPECT_EQ(game.world().cost(), plan.cost);
}

/// Returns the cheapest cost.
std::optional<int> expect_as_brute_force(const Level::Puzzle& puzzle) {
  SCOPED_TRACE(write_level({.puzzle = puzzle}));
  const std::optional<int> cheapest = BruteForce(puzzle).cheapest();
  const Verdict verdict = solve(puzzle);
  EXPECT_EQ(verdict.lower_bound, cheapest);
  EXPECT_EQ(verdict.plan.transform([](const Plan& plan) { return plan.cost; }), cheapest);
  if (verdict.plan) expect_script_to_win(puzzle, *verdict.plan);

  const Field field(puzzle);
  const Harvest harvest(field);
  for (const auto bound : {supply_bound, steiner_bound, flow_bound}) {
    EXPECT_LE(bound(field, harvest), cheapest.value_or(kEndless));
  }
  // The prover alone, since an annealer's find could hide a shape that it misses.
  if (cheapest) {
    const bool is_braid = puzzle.pieces.size() == 1;
    const auto prover = (is_braid ? braid_prover : general_prover)(
        field, harvest, [&field](const Design& design) { return wins(field, design); });
    prover->begin(*cheapest);
    EXPECT_EQ(must(prover->run_until(100'000'000)).cost(), cheapest);
  }
  return cheapest;
}

TEST(Planner, AgreesWithBruteForceOnAnyTwoPieces) {
  constexpr std::array kPieces{Kind::Farm,  Kind::Relay, Kind::Hub, Kind::Tower,
                               Kind::Trunk, Kind::Pump,  Kind::Lens};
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
    puzzle.pieces = {Kind::Relay};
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
  const Verdict hurried = solve(four_corners.puzzle, {.rounds = 0});
  EXPECT_FALSE(hurried.plan);
  EXPECT_FALSE(hurried.is_impossible());
}

TEST(Planner, KeepsToThePlayersNetworkWhereThatCostsNothing) {
  const Level::Puzzle puzzle = open_field("command: 1\nbeacon A: 1\npieces: relay");
  for (const Tile own : {Tile{.x = 0, .y = -10}, Tile{.x = 0, .y = -9}}) {
    const StructRecord relay = unbuilt(Kind::Relay, own);
    const Plan plan = must(
        solve(puzzle, {.model = {.structs = {relay}, .connections = {{.from = {}, .to = own}}}})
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
  for (int difficulty = 1; difficulty <= kHardest; ++difficulty) {
    const Level level = generate(difficulty, difficulty);
    SCOPED_TRACE(write_level(level));
    EXPECT_EQ(must(read_level(write_level(level))), level);
    const int cost = must(level.stars).three;
    EXPECT_GT(cost, std::exchange(easier_cost, cost));

    const Plan plan = must(solve(level.puzzle, {.enough = cost}).plan);
    EXPECT_LE(plan.cost, cost);
    expect_script_to_win(level.puzzle, plan);
    const Field field(level.puzzle);
    const std::optional<Design> plain = shortest_paths(field, Harvest(field));
    EXPECT_GT(plain ? plain->cost() : kEndless, cost);
  }
}

}  // namespace
}  // namespace gridbox::graph::plan
