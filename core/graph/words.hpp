#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "graph/game.hpp"

/// What GraphGame and its editor say to the player. A file's or a link's faults are worded by its
/// reader. `gridbox graph run` prints the refusals, so programs may rely on them.
namespace gridbox::graph::words {

/// A struct, as in "the Farm at 3,0".
struct Named {
  Kind kind;
  Tile tile;
};

// Why a struct cannot be placed or deleted.
[[nodiscard]] std::string cannot_be_built(Kind kind);
[[nodiscard]] std::string cannot_be_deleted(Kind kind);
[[nodiscard]] std::string not_on_offer(Kind kind);
[[nodiscard]] std::string off_the_grid(Tile tile);
[[nodiscard]] std::string in_the_way(Named other);
[[nodiscard]] std::string bad_ground(Tile tile, Surface surface);
[[nodiscard]] std::string too_many_structs(int most);
[[nodiscard]] std::string no_struct_at(Tile tile);
inline constexpr auto kNoStructThere = "there is no struct there";
inline constexpr auto kNothingBuilt = "nothing has been built";

// Why a connection cannot be made or removed.
inline constexpr auto kConnectsToItself = "a struct cannot connect to itself";
[[nodiscard]] std::string already_sends(Named from, Named to);
[[nodiscard]] std::string runs_both_ways(Named from, Named to);
[[nodiscard]] std::string only_receives(Kind kind);
[[nodiscard]] std::string out_of_range(Named from, Tile to);
[[nodiscard]] std::string rock_in_the_way(Tile rock);
[[nodiscard]] std::string outbound_is_full(Named from);
[[nodiscard]] std::string inbound_is_full(Named to);
[[nodiscard]] std::string no_connection(Connection connection);

// Why a tool, or the clock, does nothing.
inline constexpr auto kDragToConnect = "a struct cannot connect to itself: drag from it to another";
inline constexpr auto kDragToChain = "drag from where the chain starts to where it ends";
inline constexpr auto kSelectFirst = "select some structs first";
inline constexpr auto kCopyFirst = "select and copy some structs first";
inline constexpr auto kNothingToCopy = "there is no struct there that can be copied";
inline constexpr auto kStillCatchingUp = "wait until the world has caught up";
inline constexpr auto kWrongMode = "that is not part of this mode";
[[nodiscard]] std::string too_many_to_copy(std::size_t most);
[[nodiscard]] std::string chain_is_too_long(int most);
[[nodiscard]] std::string chain_is_stuck(Tile tile);
[[nodiscard]] std::string too_many_ticks(std::int64_t most);
[[nodiscard]] std::string no_such_level(std::string_view id);

// Why the editor refuses a change.
inline constexpr auto kOffTheMap = "that is not on the map";
inline constexpr auto kBeaconInTheWay = "a beacon is in the way";
inline constexpr auto kCommandInTheWay = "the Command Node is in the way";
inline constexpr auto kLastBeacon = "a level needs a beacon: add another first";
inline constexpr auto kNoSuchBeacon = "the level has no such beacon";
inline constexpr auto kWouldCutOff =
    "that would cut off the Command Node or a beacon: move it first";
[[nodiscard]] std::string too_many_beacons(int most);

// Why a saved world is not one that the rules could have reached.
inline constexpr auto kNoCommandNode = "it has no Command Node";
[[nodiscard]] std::string impossible_balance(Named named);

// What the Message Log tells.
inline constexpr auto kAllLit = "every beacon is lit";
[[nodiscard]] std::string edit(const Action& action, const Game::Outcome& outcome);
[[nodiscard]] std::string built(int structs);
[[nodiscard]] std::string lit(int beacons);

// How work is summed up.
[[nodiscard]] std::string world(const World& world);
[[nodiscard]] std::string level(std::string_view name);
[[nodiscard]] std::string campaign(std::size_t wins, std::size_t stars);

}  // namespace gridbox::graph::words
