#include "graph/world/subgraph_codec.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>

#include "common/packed_numbers.hpp"

namespace gridbox::graph {
namespace {

/// Writes a tile as its offset from another, which is usually a small number.
void write_tile(std::string& text, Tile tile, Tile after) {
  write_number(text, tile.x - after.x);
  write_number(text, tile.y - after.y);
}

Tile read_tile(NumberReader& reader, Tile after) {
  const auto coordinate = [&reader](int base) {
    return base + static_cast<int>(reader.number(-kMaxCoordinate - base, kMaxCoordinate - base));
  };
  return {.x = coordinate(after.x), .y = coordinate(after.y)};
}

}  // namespace

std::string encode_subgraph(const Subgraph& subgraph) {
  std::string text;
  Tile last;
  write_number(text, std::ssize(subgraph.structs));
  for (const auto& [tile, kind, balance] : subgraph.structs) {
    write_tile(text, tile, std::exchange(last, tile));
    write_number(text, static_cast<int>(kind));
    write_number(text, balance);
  }
  write_number(text, std::ssize(subgraph.connections));
  for (const auto& [from, to] : subgraph.connections) {
    write_tile(text, from, std::exchange(last, from));
    write_tile(text, to, from);
  }
  return text;
}

Result<Subgraph> decode_subgraph(std::string_view text) {
  NumberReader reader(text);
  Subgraph subgraph;
  Tile last;
  subgraph.structs.resize(reader.count(/*digits=*/4));
  for (auto& [tile, kind, balance] : subgraph.structs) {
    tile = last = read_tile(reader, last);
    kind = static_cast<StructKind>(reader.number(0, kStructSpecs.size() - 1));
    balance = reader.number();
  }
  subgraph.connections.resize(reader.count(/*digits=*/4));
  for (auto& [from, to] : subgraph.connections) {
    from = last = read_tile(reader, last);
    to = read_tile(reader, from);
  }
  if (!reader.is_complete()) return fail(untranslated("its list of buildings is garbled"));
  return subgraph;
}

}  // namespace gridbox::graph
