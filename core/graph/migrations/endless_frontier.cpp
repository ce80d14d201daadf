#include "graph/migrations/endless_frontier.hpp"

#include <set>

#include "common/message_json.hpp"
#include "graph/frontier/session.hpp"

namespace gridbox::graph::migrations {
namespace {

/// The ground is kept in one map, which reaches this far beyond the structs and beacons.
constexpr int kMargin = 24;
/// That map ends this far from the Command Node. Farther out, only blocks near structs are kept.
constexpr int kMainRadius = 320;
constexpr int kBlockSide = 32;
constexpr int kBlockMargin = 8;
constexpr std::size_t kMaxBlocks = 4000;

/// The run gets twice the Farms, Relays and Hubs that stand, plus this many of each.
constexpr int kSparePieces = 40;

/// The progress that an endless world saved. It had one more beacon than it had lit.
struct EndlessProgress {
  std::uint32_t seed = 0;
  int lit = 0;
  int best = 0;
};
BOOST_DESCRIBE_STRUCT(EndlessProgress, (), (seed, lit, best))
void validate(const EndlessProgress& it, Validator& validator) {
  validator.range(0, 100'000, it.lit, it.best);
}

struct EndlessSessionDto : SessionDto {
  EndlessProgress frontier;
};
BOOST_DESCRIBE_STRUCT(EndlessSessionDto, (SessionDto), (frontier))

/// Returns the tiles that need ground around them: those of the structs, including any that undo or
/// redo could bring back, and the way from the last lit beacon to the dark one.
std::vector<Tile> used_tiles(const EndlessSessionDto& old, const std::vector<Tile>& sites) {
  std::vector<Tile> tiles = sites;
  for (const PlacedStruct& it : old.world.structs) tiles.push_back(it.tile);
  for (const auto* const edits : {&old.undo, &old.redo}) {
    for (const Edit& edit : *edits) {
      for (const PlacedStruct& it : edit.patch.structs) tiles.push_back(it.tile);
    }
  }
  const Tile goal = sites.back();
  for (Tile at = sites[std::max(0, old.frontier.lit - 1)]; at != goal; tiles.push_back(at)) {
    at = Area::around(at, kBlockMargin).clamp(goal);
  }
  return tiles;
}

/// Copies the endless terrain around the given tiles into maps.
Result<Terrain> copy_terrain(EndlessTerrain endless, const std::vector<Tile>& tiles) {
  const Area main_limit = Area::around({}, kMainRadius);
  Area used;
  std::set<Tile> blocks;
  for (const Tile tile : tiles) {
    if (main_limit.contains(tile)) {
      used = used.with(tile);
      continue;
    }
    const auto [low, high] = Area::around(tile, kBlockMargin);
    for (const int y : {low.y, high.y}) {
      for (const int x : {low.x, high.x}) {
        blocks.insert({.x = x & -kBlockSide, .y = y & -kBlockSide});
      }
    }
  }
  if (blocks.size() > kMaxBlocks) return fail(untranslated("its world is too large to convert"));

  Terrain terrain;
  const auto add_map = [&](Tile low, Tile high) {
    TileMap& map =
        terrain.maps.emplace_back(Area::between(kWholeGrid.clamp(low), kWholeGrid.clamp(high)));
    map.area.for_each_tile([&](Tile tile) { map.surfaces.push_back(endless.at(tile)); });
  };
  add_map(used.grown(kMargin).low, used.grown(kMargin).high);
  for (const Tile low : blocks) add_map(low, low + Tile{.x = kBlockSide - 1, .y = kBlockSide - 1});
  return terrain;
}

}  // namespace

Result<int> convert_endless_world(Json& session) {
  const Result<EndlessSessionDto> old = read_json<EndlessSessionDto>(session);
  if (!old) return fail(old.error());
  const EndlessTerrain endless{old->frontier.seed};

  FrontierRun run;
  run.terms = {.seed = endless.seed, .is_calm = true};
  run.tick = std::max(old->tick, schedule::kEnd);
  for (int i = 0; i <= old->frontier.lit; ++i) {
    run.map.sites.push_back(endless.site(i));
    // Each beacon burned 0.5 more than the one before up to 12, and 0.1 more after that.
    run.burns.push_back(std::min({10 + (5 * i), 98 + i, kMaxBurn}));
  }
  run.strain.resize(run.burns.size());

  run.supplies = {.soil_percent = 12, .command_output = 3};
  for (const StructKind kind : {StructKind::Farm, StructKind::Relay, StructKind::Hub}) {
    const auto standing = std::ranges::count(old->world.structs, kind, &PlacedStruct::kind);
    run.supplies.add(kind, (2 * static_cast<int>(standing)) + kSparePieces);
  }

  Result<Terrain> terrain = copy_terrain(endless, used_tiles(*old, run.map.sites));
  if (!terrain) return fail(terrain.error());
  run.map.terrain = *std::move(terrain);
  session["run"] = json_of(run);
  session["moves"] = json_of(MoveLog{});
  session["tick"] = run.tick;
  return old->frontier.best;
}

}  // namespace gridbox::graph::migrations
