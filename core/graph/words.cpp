#include "graph/words.hpp"

#include "common/text.hpp"

namespace gridbox::graph::words {
namespace {

std::string a(Kind kind) { return "a " + std::string(traits(kind).title); }
std::string the(Kind kind) { return "the " + std::string(traits(kind).title); }
std::string the(Named named) { return the(named.kind) + " at " + to_string(named.tile); }

std::string at_its_limit(Named named, int most, std::string_view noun) {
  return the(named) + " already has its limit of " + count_of(most, noun);
}

/// "2 structs and 1 connection".
std::string contents(const Game::Outcome& outcome) {
  std::string structs = count_of(outcome.structs, "struct");
  std::string connections = count_of(outcome.connections, "connection");
  if (outcome.structs == 0) return connections;
  return outcome.connections == 0 ? structs : structs + " and " + connections;
}

}  // namespace

std::string cannot_be_built(Kind kind) { return a(kind) + " cannot be built"; }
std::string cannot_be_deleted(Kind kind) { return the(kind) + " cannot be deleted"; }
std::string not_on_offer(Kind kind) { return a(kind) + " is not on offer here"; }
std::string in_the_way(Named other) { return the(other) + " is in the way"; }
std::string no_struct_at(Tile tile) { return "there is no struct at " + to_string(tile); }
std::string already_sends(Named from, Named to) {
  return the(from) + " already sends to " + the(to);
}
std::string rock_in_the_way(Tile rock) {
  return "the rock at " + to_string(rock) + " is in the way";
}
std::string chain_is_stuck(Tile tile) { return "the chain cannot get past " + to_string(tile); }
std::string no_such_level(std::string_view id) { return "there is no level " + quote(id); }
std::string impossible_balance(Named named) { return the(named) + " has an impossible balance"; }
std::string built(int structs) { return count_of(structs, "struct") + " turned ACTIVE"; }
std::string lit(int beacons) {
  return count_of(beacons, "beacon") + " lit, and another is in sight";
}
std::string level(std::string_view name) { return "the level " + quote(name); }

std::string off_the_grid(Tile tile) {
  return to_string(tile) + " is off the grid, which ends " + std::to_string(kMaxCoordinate) +
         " tiles from 0,0 each way";
}

std::string bad_ground(Tile tile, Surface surface) {
  if (surface == Surface::Outside) return to_string(tile) + " is off the map";
  return "nothing can be built on " + std::string(kSurfaceNames.of(surface));
}

std::string too_many_structs(int most) {
  return "the world has reached its limit of " + count_of(most, "struct");
}

std::string runs_both_ways(Named from, Named to) {
  return already_sends(from, to) + ", and a connection cannot run both ways";
}

std::string only_receives(Kind kind) {
  return a(kind) + " only receives: connect to it, not from it";
}

std::string out_of_range(Named from, Tile to) {
  return to_string(to) + " is out of range: " + the(from) + " reaches " +
         count_of(traits(from.kind).range, "tile");
}

std::string outbound_is_full(Named from) {
  return at_its_limit(from, traits(from.kind).max_outbound, "outbound connection");
}

std::string inbound_is_full(Named to) {
  return at_its_limit(to, traits(to.kind).max_inbound, "inbound connection");
}

std::string no_connection(Connection connection) {
  return "there is no connection from " + to_string(connection.from) + " to " +
         to_string(connection.to);
}

std::string too_many_to_copy(std::size_t most) {
  return "at most " + count_of(most, "struct") + " can be copied at once";
}

std::string chain_is_too_long(int most) {
  return "a chain can be at most " + count_of(most, "tile") + " long";
}

std::string too_many_ticks(std::int64_t most) {
  return "a world cannot run for more than " + std::to_string(most) + " ticks";
}

std::string too_many_beacons(int most) {
  return "a level can have " + count_of(most, "beacon") + " at most";
}

std::string edit(const Action& action, const Game::Outcome& outcome) {
  if (const auto* const place = std::get_if<action::Place>(&action)) {
    return "placed " + the({.kind = place->kind, .tile = place->tile});
  }
  if (const auto* const connect = std::get_if<action::Connect>(&action)) {
    const auto& [from, to] = connect->connection;
    return "connected " + to_string(from) + " to " + to_string(to);
  }
  if (std::holds_alternative<action::Paste>(action)) return "pasted " + contents(outcome);
  if (std::holds_alternative<action::Chain>(action)) return "laid " + contents(outcome);
  return (outcome.added ? "brought back " : "removed ") + contents(outcome);
}

std::string world(const World& world) {
  return count_of(world.network().size(), "struct") + " at tick " + std::to_string(world.age());
}

std::string campaign(std::size_t wins, std::size_t stars) {
  return count_of(wins, "level") + " won, " + count_of(stars, "star");
}

}  // namespace gridbox::graph::words
