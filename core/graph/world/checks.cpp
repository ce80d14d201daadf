#include "graph/world/checks.hpp"

#include "common/text.hpp"

namespace gridbox::graph {
namespace {

/// Leaves room to earn at full rate until the last tick.
constexpr Currency kMaxBalance = Currency{1} << 62U;

std::string name_of(const Network& network, StructId id) {
  return graph::name_of(network.kind(id), network.tile(id));
}

std::unexpected<Error> no_struct_at(Tile tile) {
  return fail("there is no struct at " + to_string(tile));
}

}  // namespace

std::string name_of(Kind kind, Tile tile) {
  return "the " + std::string(traits(kind).title) + " at " + to_string(tile);
}

Result<> check_place(const World& world, const StructRecord& record) {
  const Network& network = world.network();
  const auto& [tile, kind, balance] = record;
  if (traits(kind).is_fixed) {
    return fail("a " + std::string(traits(kind).title) + " cannot be built");
  }
  if (!world.setting().offers(kind)) {
    return fail("a " + std::string(traits(kind).title) + " is not on offer here");
  }
  if (!is_on_grid(tile)) {
    return fail(to_string(tile) + " is off the grid, which ends " + std::to_string(kMaxCoordinate) +
                " tiles from 0,0 each way");
  }
  if (const StructId there = network.find(tile); there != kNoStruct) {
    return fail(name_of(network, there) + " is in the way");
  }
  if (const Surface surface = world.setting().terrain.at(tile); !can_build_on(surface)) {
    if (surface == Surface::Outside) return fail(to_string(tile) + " is off the map");
    return fail("nothing can be built on " + std::string(kSurfaceNames.of(surface)));
  }
  if (network.size() >= kMaxStructs) {
    return fail("the world has reached its limit of " + count_of(kMaxStructs, "struct"));
  }
  return check_balance(record);
}

Result<> check_balance(const StructRecord& record) {
  const auto& [tile, kind, balance] = record;
  if (balance >= unbuilt(kind, tile).balance && balance <= kMaxBalance) return {};
  return fail(name_of(kind, tile) + " has an impossible balance");
}

Result<> check_delete(const Network& network, Tile tile) {
  const StructId id = network.find(tile);
  if (id == kNoStruct) return no_struct_at(tile);
  const Traits& kind = traits(network.kind(id));
  if (kind.is_fixed) return fail("the " + std::string(kind.title) + " cannot be deleted");
  return {};
}

Result<> check_connect(const World& world, Connection connection) {
  const Network& network = world.network();
  const StructId from = network.find(connection.from);
  const StructId to = network.find(connection.to);
  if (from == kNoStruct) return no_struct_at(connection.from);
  if (to == kNoStruct) return no_struct_at(connection.to);
  if (from == to) return fail("a struct cannot connect to itself");

  if (network.is_linked(from, to)) {
    return fail(name_of(network, from) + " already sends to " + name_of(network, to));
  }
  if (network.is_linked(to, from)) {
    return fail(name_of(network, to) + " already sends to " + name_of(network, from) +
                ", and a connection cannot run both ways");
  }
  const Traits& sender = traits(network.kind(from));
  if (sender.max_outbound == 0) {
    return fail("a " + std::string(sender.title) + " only receives: connect to it, not from it");
  }
  if (!in_range(connection.from, connection.to, sender.range)) {
    return fail(to_string(connection.to) + " is out of range: " + name_of(network, from) +
                " reaches " + count_of(sender.range, "tile"));
  }
  if (const auto rock = world.setting().terrain.rock_between(connection.from, connection.to)) {
    return fail("the rock at " + to_string(*rock) + " is in the way");
  }
  if (network.outbound(from) >= sender.max_outbound) {
    return fail(name_of(network, from) + " already has its limit of " +
                count_of(sender.max_outbound, "outbound connection"));
  }
  if (const int most = traits(network.kind(to)).max_inbound; network.inbound(to) >= most) {
    return fail(name_of(network, to) + " already has its limit of " +
                count_of(most, "inbound connection"));
  }
  return {};
}

Result<> check_disconnect(const Network& network, Connection connection) {
  if (network.is_linked(network.find(connection.from), network.find(connection.to))) return {};
  return fail("there is no connection from " + to_string(connection.from) + " to " +
              to_string(connection.to));
}

}  // namespace gridbox::graph
