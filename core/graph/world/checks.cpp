#include "graph/world/checks.hpp"

namespace gridbox::graph {
namespace {

/// A balance up to this can still grow at the highest rate until the last tick without overflow.
constexpr Currency kMaxBalance = Currency{1} << 62U;

Phrase why_out_of_reach(StructKind kind, Tile from, Tile to) {
  const StructSpec& spec = spec_of(kind);
  if (!in_range(from, to, spec.range)) {
    return phrase("graph.refusal.tooFar", {{"range", spec.range}});
  }
  if (spec.special_rule == SpecialRule::ConnectsStraight && !is_straight(from, to)) {
    return phrase("graph.refusal.notStraight");
  }
  return phrase("graph.refusal.rockInWay");
}

/// Checks that a struct of this kind could stand on the tile.
Result<> check_site(const World& world, StructKind kind, Tile tile) {
  if (!kWholeGrid.contains(tile)) {
    return fail(phrase("graph.refusal.offGrid", {{"most", kMaxCoordinate}}));
  }
  if (world.network().find(tile) != kNoStruct) return fail(phrase("graph.refusal.occupied"));
  const Terrain& terrain = world.rules().terrain;
  const Surface surface = terrain.at(tile);
  if (surface == Surface::Outside) return fail(phrase("graph.refusal.offMap"));
  if (!can_build_on(surface)) {
    return fail(phrase("graph.refusal.badGround", {{"surface", kSurfaceNames.of(surface)}}));
  }
  if (spec_of(kind).special_rule == SpecialRule::WatersGround && !terrain.has_water_for(tile)) {
    return fail(phrase("graph.refusal.needsWater"));
  }
  return {};
}

}  // namespace

Result<> check_place(const World& world, const PlacedStruct& placed) {
  const auto& [tile, kind, balance] = placed;
  if (spec_of(kind).is_fixed || !world.rules().offers(kind)) {
    return fail(phrase("graph.refusal.notOffered"));
  }
  if (auto ok = check_site(world, kind, tile); !ok) return ok;
  if (world.left(kind) == 0) return fail(phrase("graph.refusal.noneLeft"));
  if (world.network().size() >= kMaxStructs) {
    return fail(phrase("graph.refusal.worldFull", {{"most", kMaxStructs}}));
  }
  return check_balance(placed);
}

Result<> check_balance(const PlacedStruct& placed) {
  const auto& [tile, kind, balance] = placed;
  if (balance >= unbuilt(kind, tile).balance && balance <= kMaxBalance) return {};
  return fail(untranslated("the building at " + to_string(tile) + " has an impossible balance"));
}

Result<> check_delete(const Network& network, Tile tile) {
  const StructId id = network.find(tile);
  if (id == kNoStruct) return fail(phrase("graph.refusal.noBuilding"));
  if (spec_of(network.kind(id)).is_fixed) return fail(phrase("graph.refusal.fixedRemove"));
  return {};
}

Result<> check_move(const World& world, Tile from, Tile to) {
  const StructId id = world.network().find(from);
  if (id == kNoStruct) return fail(phrase("graph.refusal.noBuilding"));
  const StructKind kind = world.network().kind(id);
  if (spec_of(kind).is_fixed) return fail(phrase("graph.refusal.fixedMove"));
  return check_site(world, kind, to);
}

Result<> check_connect(const World& world, Connection connection) {
  const Network& network = world.network();
  const StructId from = network.find(connection.from);
  const StructId to = network.find(connection.to);
  if (from == kNoStruct || to == kNoStruct) return fail(phrase("graph.refusal.noBuilding"));
  if (from == to) return fail(phrase("graph.refusal.toItself"));
  if (network.is_connected(from, to)) return fail(phrase("graph.refusal.alreadyConnected"));
  if (network.is_connected(to, from)) return fail(phrase("graph.refusal.bothWays"));

  const StructKind kind = network.kind(from);
  const int max_outbound = spec_of(kind).max_outbound;
  const int max_inbound = spec_of(network.kind(to)).max_inbound;
  const Terrain& terrain = world.rules().terrain;
  if (max_outbound == 0) return fail(phrase("graph.refusal.onlyReceives"));
  if (!terrain.can_reach(kind, connection.from, connection.to)) {
    return fail(why_out_of_reach(kind, connection.from, connection.to));
  }
  if (network.outbound(from) >= max_outbound) {
    return fail(phrase("graph.refusal.tooManyOut", {{"most", max_outbound}}));
  }
  if (network.inbound(to) >= max_inbound) {
    return fail(phrase("graph.refusal.tooManyIn", {{"most", max_inbound}}));
  }
  return {};
}

Result<> check_disconnect(const Network& network, Connection connection) {
  const auto [from, to] = connection;
  if (network.is_connected(network.find(from), network.find(to))) return {};
  return fail(phrase("graph.refusal.noLine"));
}

}  // namespace gridbox::graph
