#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/diary.hpp"
#include "common/text.hpp"
#include "graph/level/level.hpp"

/// What GraphGame and its editor say to the player. A file's or a link's faults are worded by its
/// reader. `gridbox graph run` prints the refusals, so programs may rely on them.
namespace gridbox::graph::words {

/// A struct, as in "the Farm at 3,0".
struct Named {
  Kind kind;
  Tile tile;
};

// Parts of sentences.
inline std::string a(Kind kind) { return "a " + std::string(traits(kind).title); }
inline std::string the(Kind kind) { return "the " + std::string(traits(kind).title); }
inline std::string the(Named named) { return the(named.kind) + " at " + to_string(named.tile); }
inline std::string at_its_limit(Named named, int most, std::string_view noun) {
  return the(named) + " already has its limit of " + count_of(most, noun);
}
inline std::string contents(const Game::Outcome& outcome) {
  const std::string structs = count_of(outcome.structs, "struct");
  const std::string connections = count_of(outcome.connections, "connection");
  if (outcome.structs > 0 && outcome.connections > 0) return structs + " and " + connections;
  return outcome.structs > 0 ? structs : connections;
}

/// "farm, relay or hub".
inline std::string any_piece() {
  std::string list;
  for (const Kind kind : kKindNames.values()) {
    if (!traits(kind).is_fixed) list += ", " + std::string(kKindNames.of(kind));
  }
  return list.replace(list.rfind(','), 1, " or").substr(2);
}

// Why a struct cannot be placed, moved or deleted.
inline std::string cannot_be_built(Kind kind) { return a(kind) + " cannot be built"; }
inline std::string cannot_be_deleted(Kind kind) { return the(kind) + " cannot be deleted"; }
inline std::string cannot_be_moved(Kind kind) { return the(kind) + " cannot be moved"; }
inline std::string not_on_offer(Kind kind) { return a(kind) + " is not on offer here"; }
inline std::string none_left(Kind kind) {
  return "no " + std::string(traits(kind).title) + " is left: move one, or delete one";
}
inline std::string off_the_grid(Tile tile) {
  return to_string(tile) + " is off the grid, which ends " + std::to_string(kMaxCoordinate) +
         " tiles from 0,0 each way";
}
inline std::string in_the_way(Named other) { return the(other) + " is in the way"; }
inline std::string bad_ground(Tile tile, Surface surface) {
  if (surface == Surface::Outside) return to_string(tile) + " is off the map";
  return "nothing can be built on " + std::string(kSurfaceNames.of(surface));
}
inline std::string needs_water(Kind kind) { return a(kind) + " must stand beside water"; }
inline std::string too_many_structs(int most) {
  return "the world has reached its limit of " + count_of(most, "struct");
}
inline std::string no_struct_at(Tile tile) { return "there is no struct at " + to_string(tile); }
inline constexpr auto kNoStructThere = "there is no struct there";
inline constexpr auto kNothingBuilt = "nothing has been built";

// Why a connection cannot be made or removed.
inline constexpr auto kConnectsToItself = "a struct cannot connect to itself";
inline std::string already_sends(Named from, Named to) {
  return the(from) + " already sends to " + the(to);
}
inline std::string runs_both_ways(Named from, Named to) {
  return already_sends(from, to) + ", and a connection cannot run both ways";
}
inline std::string only_receives(Kind kind) {
  return a(kind) + " only receives: connect to it, not from it";
}
inline std::string out_of_range(Named from, Tile to) {
  return to_string(to) + " is out of range: " + the(from) + " reaches " +
         count_of(traits(from.kind).range, "tile");
}
inline std::string not_straight(Kind kind) {
  return a(kind) + " reaches only along its row or its column";
}
inline std::string rock_in_the_way(Tile rock) {
  return "the rock at " + to_string(rock) + " is in the way";
}
inline std::string outbound_is_full(Named from) {
  return at_its_limit(from, traits(from.kind).max_outbound, "outbound connection");
}
inline std::string inbound_is_full(Named to) {
  return at_its_limit(to, traits(to.kind).max_inbound, "inbound connection");
}
inline std::string no_connection(Connection connection) {
  return "there is no connection from " + to_string(connection.from) + " to " +
         to_string(connection.to);
}

// Why a tool, or the clock, does nothing.
inline constexpr auto kDragToConnect = "a struct cannot connect to itself: drag from it to another";
inline constexpr auto kDragToAReceiver = "there is nothing there to connect to";
inline constexpr auto kDragToChain = "drag from where the chain starts to where it ends";
inline constexpr auto kSelectFirst = "select some structs first";
inline constexpr auto kCopyFirst = "select and copy some structs first";
inline constexpr auto kNothingToCopy = "there is no struct there that can be copied";
inline constexpr auto kStillCatchingUp = "wait until the world has caught up";
inline constexpr auto kRunIsOver = "this run is over";
inline constexpr auto kNotOffered = "that is not on offer now";
inline constexpr auto kAllOpen = "every kind of struct is open already";
inline constexpr auto kTooDear = "the network does not hold enough for that yet";
inline constexpr auto kWrongMode = "that is not part of this mode";
inline std::string too_many_to_copy(std::size_t most) {
  return "at most " + count_of(most, "struct") + " can be copied at once";
}
inline std::string chain_is_too_long(int most) {
  return "a chain can be at most " + count_of(most, "tile") + " long";
}
inline std::string chain_is_stuck(Tile tile) {
  return "the chain cannot get past " + to_string(tile);
}
inline std::string too_many_ticks(std::int64_t most) {
  return "a world cannot run for more than " + std::to_string(most) + " ticks";
}
inline std::string no_such_level(std::string_view id) { return "there is no level " + quote(id); }

// Why the editor refuses a change.
inline constexpr auto kOffTheMap = "that is not on the map";
inline constexpr auto kBeaconInTheWay = "a beacon is in the way";
inline constexpr auto kCommandInTheWay = "the Command Node is in the way";
inline constexpr auto kLastBeacon = "a level needs a beacon: add another first";
inline constexpr auto kNoSuchBeacon = "the level has no such beacon";
inline constexpr auto kWouldCutOff =
    "that would cut off the Command Node or a beacon: move it first";
inline std::string too_many_beacons(int most) {
  return "a level can have " + count_of(most, "beacon") + " at most";
}

// Why a saved world is not one that the rules could have reached.
inline constexpr auto kNoCommandNode = "it has no Command Node";
inline std::string impossible_balance(Named named) {
  return the(named) + " has an impossible balance";
}

// What the Message Log tells.
inline constexpr auto kAllLit = "every beacon is lit";
inline std::string edit(const Action& action, const Game::Outcome& outcome) {
  if (const std::optional<StructRecord>& moved = outcome.moved) {
    const std::string lost = ", out of reach of " + count_of(outcome.connections, "connection");
    return "moved " + a(moved->kind) + " to " + to_string(moved->tile) +
           (outcome.connections > 0 ? lost : "");
  }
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
inline std::string built(int structs) { return count_of(structs, "struct") + " turned ACTIVE"; }
inline std::string lit(int beacons) {
  return count_of(beacons, "beacon") + " lit, and another is in sight";
}

inline std::string opened(Kind kind) {
  return "the " + std::string(traits(kind).title) + " can now be built";
}
inline constexpr auto kAppeared = "a new beacon has appeared";
inline constexpr auto kGrew = "a beacon has grown, and burns more";
inline constexpr auto kUrgent = "a beacon is running out of time";
inline constexpr auto kMilestone = "a milestone: choose a grant";
inline constexpr auto kLost = "a beacon was dark for too long";

// How work is summed up.
inline std::string world(const World& world) {
  return count_of(world.network().size(), "struct") + " at tick " + std::to_string(world.age());
}
inline std::string level(std::string_view name) { return "the level " + quote(name); }
inline std::string daily_level(Day day) { return "Daily, " + date_of(day); }
inline std::string attempt(const World& built, const Level* in) {
  return (in != nullptr ? level(in->name) + ", with " : "a world of ") + world(built);
}
inline std::string frontier(std::int64_t score, std::int64_t ticks) {
  return "a run of " + count_of(ticks / 60, "minute") + ", with a score of " +
         std::to_string(score);
}
inline std::string campaign(std::size_t wins, std::size_t stars) {
  return count_of(wins, "level") + " won, " + count_of(stars, "star");
}

}  // namespace gridbox::graph::words
