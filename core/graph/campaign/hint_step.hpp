#pragma once

#include <cstdint>
#include <optional>

#include "graph/planner/planner.hpp"
#include "graph/session/session.hpp"
#include "graph/world/blueprint.hpp"

namespace gridbox::graph {

/// What a hint asks the player to do.
enum class HintedEditKind : std::uint8_t { Place, Move, Remove, Connect, Disconnect, Wait };
BOOST_DESCRIBE_ENUM(HintedEditKind, Place, Move, Remove, Connect, Disconnect, Wait)

/// The next edit that brings the player's network closer to a plan.
struct HintStep {
  HintedEditKind action = HintedEditKind::Wait;
  /// The kind that stands on `from`, or that is to be placed on `to`.
  StructKind piece = StructKind::Relay;
  /// Where a move or a connection starts, or the sender of a struct that is placed already
  /// connected. Otherwise it equals `to`.
  Tile from = {};
  Tile to = {};
  std::optional<Tile> pays_for = std::nullopt;  ///< Set while scaffolding for this tile is built.

  bool operator==(const HintStep&) const = default;
};
BOOST_DESCRIBE_STRUCT(HintStep, (), (action, piece, from, to, pays_for))

/// Compares the world with the current stage of a plan. That stage is the scaffolding of the first
/// struct that has not been paid for, or else the finished network.
[[nodiscard]] NetworkDiff remaining_work(const World& world, const planner::Plan& plan);

[[nodiscard]] HintStep next_hint_step(const World& world, const planner::Plan& plan);

/// Returns the gesture that makes a hinted edit, unless the player only has to wait.
[[nodiscard]] std::optional<ShownGesture> gesture_for(const HintStep& step);

}  // namespace gridbox::graph
