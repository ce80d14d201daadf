#include "graph/world/checks.hpp"

#include "common/text.hpp"
#include "graph/world/words.hpp"

namespace gridbox::graph {
namespace {

using words::a;
using words::the;

/// A balance up to this can still grow at the highest rate until the last tick without overflow.
constexpr Currency kMaxBalance = Currency{1} << 62U;

std::string the(const Network& network, StructId id) {
  return the(network.kind(id), network.tile(id));
}

std::string no_struct_at(Tile tile) { return "there is no struct at " + to_string(tile); }

std::string why_out_of_reach(const Terrain& terrain, StructKind kind, Tile from, Tile to) {
  const StructSpec& spec = spec_of(kind);
  if (!in_range(from, to, spec.range)) {
    return to_string(to) + " is out of range: " + the(kind, from) + " reaches " +
           count_of(spec.range, "tile");
  }
  if (spec.special_rule == SpecialRule::ConnectsStraight && !is_straight(from, to)) {
    return a(kind) + " reaches only along its row or its column";
  }
  return "the rock at " + to_string(terrain.rock_between(from, to).value_or(to)) + " is in the way";
}

/// Checks that a struct of this kind could stand on the tile.
Result<> check_site(const World& world, StructKind kind, Tile tile) {
  if (!kWholeGrid.contains(tile)) {
    return fail(to_string(tile) + " is off the grid, which ends " + std::to_string(kMaxCoordinate) +
                " tiles from 0,0 each way");
  }
  const StructId there = world.network().find(tile);
  if (there != kNoStruct) return fail(the(world.network(), there) + " is in the way");
  const Terrain& terrain = world.rules().terrain;
  const Surface surface = terrain.at(tile);
  if (surface == Surface::Outside) return fail(to_string(tile) + " is off the map");
  if (!can_build_on(surface)) {
    return fail("nothing can be built on " + std::string(kSurfaceNames.of(surface)));
  }
  if (spec_of(kind).special_rule == SpecialRule::WatersGround && !terrain.has_water_for(tile)) {
    return fail(a(kind) + " must stand beside water");
  }
  return {};
}

}  // namespace

Result<> check_place(const World& world, const PlacedStruct& placed) {
  const auto& [tile, kind, balance] = placed;
  if (spec_of(kind).is_fixed) return fail(a(kind) + " cannot be built");
  if (!world.rules().offers(kind)) return fail(a(kind) + " is not on offer here");
  if (auto ok = check_site(world, kind, tile); !ok) return ok;
  if (world.left(kind) == 0) {
    return fail("no " + std::string(spec_of(kind).title) + " is left: move one, or delete one");
  }
  if (world.network().size() >= kMaxStructs) {
    return fail("the world has reached its limit of " + count_of(kMaxStructs, "struct"));
  }
  return check_balance(placed);
}

Result<> check_balance(const PlacedStruct& placed) {
  const auto& [tile, kind, balance] = placed;
  if (balance >= unbuilt(kind, tile).balance && balance <= kMaxBalance) return {};
  return fail(the(kind, tile) + " has an impossible balance");
}

Result<> check_delete(const Network& network, Tile tile) {
  const StructId id = network.find(tile);
  if (id == kNoStruct) return fail(no_struct_at(tile));
  if (spec_of(network.kind(id)).is_fixed) return fail(the(network.kind(id)) + " cannot be deleted");
  return {};
}

Result<> check_move(const World& world, Tile from, Tile to) {
  const StructId id = world.network().find(from);
  if (id == kNoStruct) return fail(no_struct_at(from));
  const StructKind kind = world.network().kind(id);
  if (spec_of(kind).is_fixed) return fail(the(kind) + " cannot be moved");
  return check_site(world, kind, to);
}

Result<> check_connect(const World& world, Connection connection) {
  const Network& network = world.network();
  const StructId from = network.find(connection.from);
  const StructId to = network.find(connection.to);
  if (from == kNoStruct) return fail(no_struct_at(connection.from));
  if (to == kNoStruct) return fail(no_struct_at(connection.to));
  if (from == to) return fail("a struct cannot connect to itself");
  if (network.is_connected(from, to)) {
    return fail(the(network, from) + " already sends to " + the(network, to));
  }
  if (network.is_connected(to, from)) {
    return fail(the(network, to) + " already sends to " + the(network, from) +
                ", and a connection cannot run both ways");
  }

  const StructKind kind = network.kind(from);
  const int max_outbound = spec_of(kind).max_outbound;
  const int max_inbound = spec_of(network.kind(to)).max_inbound;
  const Terrain& terrain = world.rules().terrain;
  const auto at_limit = [&network](StructId id, int limit, std::string_view noun) {
    return fail(the(network, id) + " already has its limit of " + count_of(limit, noun));
  };
  if (max_outbound == 0) return fail(a(kind) + " only receives: connect to it, not from it");
  if (!terrain.can_reach(kind, connection.from, connection.to)) {
    return fail(why_out_of_reach(terrain, kind, connection.from, connection.to));
  }
  if (network.outbound(from) >= max_outbound) {
    return at_limit(from, max_outbound, "outbound connection");
  }
  if (network.inbound(to) >= max_inbound) return at_limit(to, max_inbound, "inbound connection");
  return {};
}

Result<> check_disconnect(const Network& network, Connection connection) {
  const auto [from, to] = connection;
  if (network.is_connected(network.find(from), network.find(to))) return {};
  return fail("there is no connection from " + to_string(from) + " to " + to_string(to));
}

}  // namespace gridbox::graph
