#include "graph/world/checks.hpp"

#include "graph/words.hpp"

namespace gridbox::graph {
namespace {

/// Leaves room to earn at full rate until the last tick.
constexpr Currency kMaxBalance = Currency{1} << 62U;

words::Named named(const Network& network, StructId id) {
  return {.kind = network.kind(id), .tile = network.tile(id)};
}

std::string why_unreached(const Terrain& terrain, words::Named sender, Tile to) {
  const Traits& kind = traits(sender.kind);
  if (!in_range(sender.tile, to, kind.range)) return words::out_of_range(sender, to);
  if (kind.talent == Talent::AimsStraight && !is_straight(sender.tile, to)) {
    return words::not_straight(sender.kind);
  }
  return words::rock_in_the_way(terrain.rock_between(sender.tile, to).value_or(to));
}

}  // namespace

Result<> check_site(const World& world, Kind kind, Tile tile) {
  const Network& network = world.network();
  if (!is_on_grid(tile)) return fail(words::off_the_grid(tile));
  const StructId there = network.find(tile);
  if (there != kNoStruct) return fail(words::in_the_way(named(network, there)));
  const Surface surface = world.setting().terrain.at(tile);
  if (!can_build_on(surface)) return fail(words::bad_ground(tile, surface));
  if (traits(kind).talent == Talent::WatersGround && !world.setting().terrain.has_water_for(tile)) {
    return fail(words::needs_water(kind));
  }
  return {};
}

Result<> check_place(const World& world, const StructRecord& record) {
  const auto& [tile, kind, balance] = record;
  if (traits(kind).is_fixed) return fail(words::cannot_be_built(kind));
  if (!world.setting().offers(kind)) return fail(words::not_on_offer(kind));
  if (auto ok = check_site(world, kind, tile); !ok) return ok;
  if (world.left(kind) == 0) return fail(words::none_left(kind));
  if (world.network().size() >= kMaxStructs) return fail(words::too_many_structs(kMaxStructs));
  return check_balance(record);
}

Result<> check_balance(const StructRecord& record) {
  const auto& [tile, kind, balance] = record;
  if (balance >= unbuilt(kind, tile).balance && balance <= kMaxBalance) return {};
  return fail(words::impossible_balance({.kind = kind, .tile = tile}));
}

Result<> check_delete(const Network& network, Tile tile) {
  const StructId id = network.find(tile);
  if (id == kNoStruct) return fail(words::no_struct_at(tile));
  if (traits(network.kind(id)).is_fixed) return fail(words::cannot_be_deleted(network.kind(id)));
  return {};
}

Result<> check_move(const World& world, Tile from, Tile to) {
  const StructId id = world.network().find(from);
  if (id == kNoStruct) return fail(words::no_struct_at(from));
  const Kind kind = world.network().kind(id);
  if (traits(kind).is_fixed) return fail(words::cannot_be_moved(kind));
  return check_site(world, kind, to);
}

Result<> check_connect(const World& world, Connection connection) {
  const Network& network = world.network();
  const StructId from = network.find(connection.from);
  const StructId to = network.find(connection.to);
  if (from == kNoStruct) return fail(words::no_struct_at(connection.from));
  if (to == kNoStruct) return fail(words::no_struct_at(connection.to));
  if (from == to) return fail(words::kConnectsToItself);

  const words::Named sender{.kind = network.kind(from), .tile = connection.from};
  const words::Named receiver{.kind = network.kind(to), .tile = connection.to};
  if (network.is_linked(from, to)) return fail(words::already_sends(sender, receiver));
  if (network.is_linked(to, from)) return fail(words::runs_both_ways(receiver, sender));
  const Traits& sending = traits(sender.kind);
  if (sending.max_outbound == 0) return fail(words::only_receives(sender.kind));
  const Terrain& terrain = world.setting().terrain;
  if (!terrain.is_reached(sender.kind, sender.tile, receiver.tile)) {
    return fail(why_unreached(terrain, sender, receiver.tile));
  }
  if (network.outbound(from) >= sending.max_outbound) return fail(words::outbound_is_full(sender));
  if (network.inbound(to) >= traits(receiver.kind).max_inbound) {
    return fail(words::inbound_is_full(receiver));
  }
  return {};
}

Result<> check_disconnect(const Network& network, Connection connection) {
  if (network.is_linked(network.find(connection.from), network.find(connection.to))) return {};
  return fail(words::no_connection(connection));
}

}  // namespace gridbox::graph
