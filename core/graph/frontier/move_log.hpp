#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graph/frontier/grants.hpp"
#include "graph/simulation/actions.hpp"

namespace gridbox::graph {
namespace action {

struct TakeGrant {
  Grant grant = Grant::Farms;
};
BOOST_DESCRIBE_STRUCT(TakeGrant, (), (grant))

}  // namespace action

/// Whatever a player can do that affects a run. Links hold the index of each alternative, so a new
/// one must be added at the end.
using RunMove = std::variant<action::Place, action::Connect, action::Disconnect, action::MoveStruct,
                             action::Delete, action::Clear, action::LayChain, action::Paste,
                             action::Undo, action::Redo, action::TakeGrant>;

struct TimedMove {
  std::int64_t tick = 0;
  RunMove move;
};

/// The moves of a run, from which its score can be checked.
struct MoveLog {
  static constexpr std::size_t kMaxLength = 2000;

  /// Packed numbers. A move is its kind with the ticks since the move before, and then its fields.
  /// It is empty if the moves are not known, or have become too many for a link.
  std::optional<std::string> text = std::nullopt;
  std::int64_t last_tick = 0;

  void add(std::int64_t tick, RunMove move);
};
BOOST_DESCRIBE_STRUCT(MoveLog, (), (text, last_tick))

/// Reads a `MoveLog`'s text. Returns nothing if it is not a list of moves.
[[nodiscard]] std::optional<std::vector<TimedMove>> read_moves(std::string_view text);

}  // namespace gridbox::graph
