// What the planner says of the campaign's levels.

#include <gmock/gmock.h>

#include <map>

#include "graph/level/designed.hpp"
#include "graph/level/file.hpp"
#include "graph/plan/planner.hpp"
#include "graph/worlds.hpp"

namespace gridbox::graph {
namespace {

using enum Kind;

/// Something that a network may do. A network that does it still does with more added.
using Trick = std::function<bool(const Level::Puzzle&, const Patch&)>;

bool stands(const Patch& network, Kind kind, Tile tile) {
  return kind == Command ? tile == Tile{}
                         : std::ranges::count(network.structs, unbuilt(kind, tile)) > 0;
}

Trick sends(Kind from, Kind to) {
  return [=](const Level::Puzzle&, const Patch& network) {
    return std::ranges::any_of(network.connections, [&](const Connection& it) {
      return stands(network, from, it.from) && stands(network, to, it.to);
    });
  };
}

Trick has_several(Kind kind, Tile Connection::* end) {
  return [=](const Level::Puzzle&, const Patch& network) {
    return std::ranges::any_of(network.structs, [&](const StructRecord& it) {
      return it.kind == kind && std::ranges::count(network.connections, it.tile, end) > 1;
    });
  };
}

Trick forks_at(Kind kind) { return has_several(kind, &Connection::from); }
Trick merges_at(Kind kind) { return has_several(kind, &Connection::to); }

Trick uses_two(Kind kind) {
  return [=](const Level::Puzzle&, const Patch& network) {
    return std::ranges::count(network.structs, kind, &StructRecord::kind) > 1;
  };
}

bool farms_on_barren(const Level::Puzzle& puzzle, const Patch& network) {
  return std::ranges::any_of(network.structs, [&](const StructRecord& it) {
    return it.kind == Farm && puzzle.map.at(it.tile) == Surface::Barren;
  });
}

bool goes_round(const Level::Puzzle& /*puzzle*/, const Patch& network) {
  std::vector<Connection> links = network.connections;
  for (std::vector<Connection> before; links != before;) {
    before = links;
    std::erase_if(links, [&](const Connection& it) {
      return std::ranges::count(before, it.to, &Connection::from) == 0;
    });
  }
  return !links.empty();
}

/// Each level from the 17th on needs a piece, or a trick.
const std::map<std::string_view, std::variant<Kind, Trick>>& ideas() {
  static const std::map<std::string_view, std::variant<Kind, Trick>> kIdeas{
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
      {"the-delta", Lens}};
  return kIdeas;
}

constexpr std::size_t kFirstWithANewStruct = 16;

TEST(Levels, WithoutItsIdeaEachIsProvedToMissThreeStars) {
  for (const auto& [id, file] : designed_levels().subspan(kFirstWithANewStruct)) {
    SCOPED_TRACE(id);
    Level level = must(read_level(file));
    const int three_stars = must(level.stars).three;
    plan::Options options{.rounds = id == "one-pond" ? 300 : 40, .enough = three_stars};
    if (const Kind* const piece = std::get_if<Kind>(&ideas().at(id))) {
      std::erase(level.puzzle.pieces, *piece);
    } else {
      options.allows = [&](const Patch& it) {
        return !std::get<Trick>(ideas().at(id))(level.puzzle, it);
      };
    }
    EXPECT_GT(plan::solve(level.puzzle, options).lower_bound.value_or(kMaxCost), three_stars);
  }
}

TEST(Levels, ThePlannerProvesEach) {
  for (std::size_t index = 0; const auto& [id, file] : designed_levels()) {
    SCOPED_TRACE(id);
    const Level level = must(read_level(file));
    const plan::Verdict verdict = plan::solve(level.puzzle, {.rounds = 400});
    EXPECT_TRUE(verdict.is_optimal());
    // The 16th keeps the stars that it was released with.
    EXPECT_EQ(must(verdict.plan).cost, ++index == 16 ? 20 : must(level.stars).three);
  }
}

/// The bits of `way` mirror the map across, mirror it down, and swap its axes.
Level::Puzzle turned(Level::Puzzle puzzle, unsigned way) {
  const auto turn = [way](Tile tile) {
    if ((way & 1U) != 0) tile.x = -tile.x;
    if ((way & 2U) != 0) tile.y = -tile.y;
    return (way & 4U) != 0 ? Tile{tile.y, tile.x} : tile;
  };
  const Map old = puzzle.map;
  puzzle.map.area = Area::between(turn(old.area.low), turn(old.area.high));
  old.area.for_each_tile(
      [&](Tile tile) { puzzle.map.surfaces[puzzle.map.index_of(turn(tile))] = old.at(tile); });
  for (Level::Beacon& beacon : puzzle.beacons) beacon.tile = turn(beacon.tile);
  return puzzle;
}

TEST(Levels, ThePlannerGetsThreeStarsHoweverTheMapIsTurned) {
  for (const auto& [id, file] : designed_levels()) {
    const Level level = must(read_level(file));
    const int three_stars = must(level.stars).three;
    for (unsigned way = 1; way < 8; ++way) {
      const plan::Verdict verdict = plan::solve(turned(level.puzzle, way), {.enough = three_stars});
      EXPECT_LE(verdict.plan ? verdict.plan->cost : kMaxCost, three_stars) << id << " " << way;
    }
  }
}

}  // namespace
}  // namespace gridbox::graph
