#pragma once

#include <cstdint>
#include <optional>

#include "graph/plan/planner.hpp"

namespace gridbox::graph {

/// The next step from the player's network towards a plan.
struct Nudge {
  enum class Deed : std::uint8_t { Place, Move, Remove, Connect, Disconnect, Wait };

  Deed deed = Deed::Wait;
  Kind piece = Kind::Relay;  ///< What stands at `from`, or is to be placed there.
  Tile from = {};
  Tile to = {};  ///< Of a move or a connection. Otherwise it is `from`.
  std::optional<Tile> pays_for = std::nullopt;  ///< The struct whose scaffolding is being built.

  bool operator==(const Nudge&) const = default;
};

/// What stands between a world and the stage of a plan that it has come to: the scaffolding of a
/// struct that has not been paid for, or else the finished network.
struct Remainder {
  Patch missing;
  Patch surplus;
};

[[nodiscard]] Remainder remainder_of(const World& world, const plan::Plan& plan);
[[nodiscard]] Nudge next_nudge(const World& world, const plan::Plan& plan);

}  // namespace gridbox::graph
