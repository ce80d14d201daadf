// What the planner says of the campaign's levels.

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "graph/campaign/levels.hpp"
#include "graph/level/level_file.hpp"
#include "graph/planner/baselines.hpp"
#include "graph/planner/planner.hpp"
#include "graph/worlds.hpp"

namespace gridbox::graph {
namespace {

using enum StructKind;

/// Something that a network may do. A network that does it still does with more added.
using Trick = std::function<bool(const Level::Puzzle&, const Subgraph&)>;

bool stands(const Subgraph& network, StructKind kind, Tile tile) {
  return kind == Command ? tile == Tile{}
                         : std::ranges::count(network.structs, unbuilt(kind, tile)) > 0;
}

Trick sends(StructKind from, StructKind to) {
  return [=](const Level::Puzzle&, const Subgraph& network) {
    return std::ranges::any_of(network.connections, [&](const Connection& it) {
      return stands(network, from, it.from) && stands(network, to, it.to);
    });
  };
}

Trick has_several(StructKind kind, Tile Connection::* end) {
  return [=](const Level::Puzzle&, const Subgraph& network) {
    return std::ranges::any_of(network.structs, [&](const PlacedStruct& it) {
      return it.kind == kind && std::ranges::count(network.connections, it.tile, end) > 1;
    });
  };
}

Trick forks_at(StructKind kind) { return has_several(kind, &Connection::from); }
Trick merges_at(StructKind kind) { return has_several(kind, &Connection::to); }

Trick uses_two(StructKind kind) {
  return [=](const Level::Puzzle&, const Subgraph& network) {
    return std::ranges::count(network.structs, kind, &PlacedStruct::kind) > 1;
  };
}

bool farms_on_barren(const Level::Puzzle& puzzle, const Subgraph& network) {
  return std::ranges::any_of(network.structs, [&](const PlacedStruct& it) {
    return it.kind == Farm && puzzle.map.at(it.tile) == Surface::Barren;
  });
}

bool goes_round(const Level::Puzzle& /*puzzle*/, const Subgraph& network) {
  std::vector<Connection> edges = network.connections;
  for (std::vector<Connection> before; edges != before;) {
    before = edges;
    std::erase_if(edges, [&](const Connection& it) {
      return std::ranges::count(before, it.to, &Connection::from) == 0;
    });
  }
  return !edges.empty();
}

/// Each level from the 17th on needs a piece, or a trick.
const std::map<std::string_view, std::variant<StructKind, Trick>>& ideas() {
  static const std::map<std::string_view, std::variant<StructKind, Trick>> kIdeas{
      {"the-wall", Tower},
      {"the-keep", sends(Tower, Hub)},
      {"three-valleys", forks_at(Tower)},
      {"walled-gardens", farms_on_barren},
      {"mule-track", merges_at(Tower)},
      {"switchbacks", uses_two(Tower)},
      {"heavy-load", Trunk},
      {"the-islet", sends(Trunk, Hub)},
      {"wayside", Trunk},
      {"the-granary", sends(Farm, Trunk)},
      {"return-post", sends(Trunk, Command)},
      {"the-sluice", Trunk},
      {"line-of-sight", Lens},
      {"crossroads", forks_at(Lens)},
      {"hall-of-mirrors", sends(Lens, Lens)},
      {"needles-eye", forks_at(Lens)},
      {"four-corners", goes_round},
      {"the-lighthouse", sends(Lens, Tower)},
      {"the-well", Pump},
      {"far-fields", Pump},
      {"two-wells", uses_two(Pump)},
      {"one-pond", uses_two(Farm)},
      {"hidden-spring", Tower},  // Only as scaffolding.
      {"the-delta", Lens},
      {"the-islands", sends(Farm, Relay)},
      {"the-crater", sends(Trunk, Trunk)},
      {"the-strait", uses_two(Pump)},
      {"three-shores", sends(Relay, Trunk)},
      {"high-country", sends(Farm, Trunk)},
      {"the-atoll", merges_at(Relay)},
      {"the-canyon", goes_round},
      {"lands-end", sends(Relay, Command)}};
  return kIdeas;
}

constexpr std::size_t kFirstWithANewStruct = 16;

TEST(Levels, WithoutItsIdeaEachIsProvedToMissThreeStars) {
  for (const auto& [id, file] : campaign_levels().subspan(kFirstWithANewStruct)) {
    SCOPED_TRACE(id);
    Level level = must(read_level(file));
    const int three_stars = must(level.stars).three;
    planner::PlannerOptions options{.rounds = id == "one-pond" ? 300 : 40, .enough = three_stars};
    if (const StructKind* const piece = std::get_if<StructKind>(&ideas().at(id))) {
      std::erase(level.puzzle.pieces, *piece);
    } else {
      options.allows = [&](const Subgraph& it) {
        return !std::get<Trick>(ideas().at(id))(level.puzzle, it);
      };
    }
    EXPECT_GT(planner::solve(level.puzzle, options).lower_bound.value_or(kMaxCost), three_stars);
  }
}

TEST(Levels, ThePlannerProvesEach) {
  for (const CampaignLevel& level : campaign_levels()) {
    SCOPED_TRACE(level.id);
    const planner::PlannerResult result = planner::solve(level.read().puzzle, {.rounds = 400});
    EXPECT_TRUE(result.is_optimal());
    EXPECT_EQ(must(result.plan).cost, level.best_cost());
  }
}

TEST(Levels, InTheLastChapterThePlannerNeedsTwoKindsAndObviousNetworksCostAQuarterMore) {
  const std::span last_chapter = campaign_levels().subspan(kChapters.back().first - 1);
  ASSERT_EQ(last_chapter.size(), 8);
  for (const CampaignLevel& level : last_chapter) {
    SCOPED_TRACE(level.id);
    const Level::Puzzle puzzle = level.read().puzzle;
    const planner::BaselineCosts obvious = must(planner::baseline_costs(puzzle));
    EXPECT_GE(4 * obvious.shortest_paths, 5 * level.best_cost());
    EXPECT_GE(4 * obvious.local_search, 5 * level.best_cost());
    EXPECT_GE(planner::essential_pieces(puzzle, level.best_cost(), 100).size(), 2);

    std::set<StructKind> used;
    const Subgraph best = must(planner::solve(puzzle, {.enough = level.best_cost()}).plan).network;
    for (const PlacedStruct& it : best.structs) used.insert(it.kind);
    EXPECT_LT(best.structs.size(), 10);
    EXPECT_LT(used.size(), puzzle.pieces.size()) << "Some piece on offer must be a decoy.";
  }
}

// A weak baseline would make any level look hard.
TEST(Levels, TheLocalSearchMatchesThePlannerInMostEarlierLevels) {
  const std::span earlier = campaign_levels().first(kChapters.back().first - 1);
  const auto is_matched = [](const CampaignLevel& level) {
    const std::optional<planner::BaselineCosts> costs =
        planner::baseline_costs(level.read().puzzle);
    return costs && costs->local_search == level.best_cost();
  };
  EXPECT_GT(2 * std::ranges::count_if(earlier, is_matched), std::ssize(earlier));
}

/// The bits of `way` mirror the map across, mirror it down, and swap its axes.
Level::Puzzle turned(Level::Puzzle puzzle, unsigned way) {
  const auto turn = [way](Tile tile) {
    if ((way & 1U) != 0) tile.x = -tile.x;
    if ((way & 2U) != 0) tile.y = -tile.y;
    return (way & 4U) != 0 ? Tile{tile.y, tile.x} : tile;
  };
  const TileMap old = puzzle.map;
  puzzle.map.area = Area::between(turn(old.area.low), turn(old.area.high));
  old.area.for_each_tile(
      [&](Tile tile) { puzzle.map.surfaces[puzzle.map.index_of(turn(tile))] = old.at(tile); });
  for (Level::Beacon& beacon : puzzle.beacons) beacon.tile = turn(beacon.tile);
  return puzzle;
}

TEST(Levels, ThePlannerGetsThreeStarsHoweverTheMapIsTurned) {
  for (const auto& [id, file] : campaign_levels()) {
    const Level level = must(read_level(file));
    const int three_stars = must(level.stars).three;
    for (unsigned way = 1; way < 8; ++way) {
      const planner::PlannerResult result =
          planner::solve(turned(level.puzzle, way), {.enough = three_stars});
      EXPECT_LE(result.plan ? result.plan->cost : kMaxCost, three_stars) << id << " " << way;
    }
  }
}

}  // namespace
}  // namespace gridbox::graph
