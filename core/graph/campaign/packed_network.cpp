#include "graph/campaign/packed_network.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/packed_numbers.hpp"
#include "graph/world/blueprint.hpp"

namespace gridbox::graph {
namespace {

/// Connections name their ends by number: the Command Node, the beacons, and then the structs.
std::vector<Tile> numbered_tiles(const Level::Puzzle& puzzle, const Subgraph& network) {
  std::vector tiles{Tile{}};
  for (const Level::Beacon& beacon : puzzle.beacons) tiles.push_back(beacon.tile);
  for (const PlacedStruct& placed : network.structs) tiles.push_back(placed.tile);
  return tiles;
}

}  // namespace

std::string pack_network(const Level::Puzzle& puzzle, const World& world) {
  const Subgraph network = player_layout(world);
  std::string text;
  write_number(text, std::ssize(network.structs));
  for (const auto& [tile, kind, balance] : network.structs) {
    const int number = std::to_underlying(kind);
    write_number(text, world.is_active(world.network().find(tile)) ? number : -number);
    write_number(text, tile.x);
    write_number(text, tile.y);
  }
  const std::vector<Tile> tiles = numbered_tiles(puzzle, network);
  write_number(text, std::ssize(network.connections));
  for (const auto& [from, to] : network.connections) {
    write_number(text, std::ranges::find(tiles, from) - tiles.begin());
    write_number(text, std::ranges::find(tiles, to) - tiles.begin());
  }
  return text;
}

Result<Subgraph> unpack_network(const Level::Puzzle& puzzle, std::string_view text) {
  constexpr int kLastKind = kStructSpecs.size() - 1;
  NumberReader reader(text);
  const auto read = [&reader](int min, int max) {
    return static_cast<int>(reader.number(min, max));
  };
  Subgraph network;
  for (std::size_t left = reader.count(/*digits=*/3); left > 0; --left) {
    const int number = read(-kLastKind, kLastKind);
    const auto kind = static_cast<StructKind>(std::max(number, -number));
    const Tile tile{.x = read(-kMaxMapSide, kMaxMapSide), .y = read(-kMaxMapSide, kMaxMapSide)};
    network.structs.push_back(number < 0 ? unbuilt(kind, tile)
                                         : PlacedStruct{.tile = tile, .kind = kind});
  }
  const std::vector<Tile> tiles = numbered_tiles(puzzle, network);
  const int last = static_cast<int>(tiles.size()) - 1;
  for (std::size_t left = reader.count(/*digits=*/2); left > 0; --left) {
    network.connections.push_back({.from = tiles[read(0, last)], .to = tiles[read(0, last)]});
  }
  const auto is_offered = [&puzzle](const PlacedStruct& placed) {
    return std::ranges::count(puzzle.pieces, placed.kind) > 0;
  };
  if (!reader.is_complete() || !std::ranges::all_of(network.structs, is_offered)) {
    return fail(phrase("common.challenge.wrongMoves"));
  }
  return network;
}

}  // namespace gridbox::graph
