#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "dig/rules/view.hpp"
#include "dig/scripting/protocol.hpp"

namespace gridbox::dig {

/// A `Round` of a scripted mode, with a queue of the script's hooks that are due.
///
/// This class never runs a script. After a move it waits, and `next_call` names the hook to run.
/// The caller runs that hook, passes its effects to `apply`, and then calls `answer`. The move is
/// complete when no hook is left. A move or an effect that is refused changes nothing.
class ScriptedRound {
public:
  ScriptedRound(ModeDefinition mode, const PebbleMap& pebble, std::uint64_t seed);

  Result<> play(Move move);

  [[nodiscard]] bool is_waiting() const { return !hooks_.empty() || !clues_due_.empty(); }
  [[nodiscard]] std::optional<HookCall> next_call();
  Result<> apply(const ScriptEffect& effect);
  /// Ends the hook that is due, after applying any effects that the result lists.
  Result<> answer(const HookResult& result = {});
  /// Returns what has changed since the script was last told.
  [[nodiscard]] UpdateForScript take_delta();

  [[nodiscard]] const ModeDefinition& mode() const { return mode_; }
  [[nodiscard]] const Round& round() const { return round_; }
  [[nodiscard]] std::optional<int> special_at(TileAddress address) const {
    return tiles_[address].special;
  }
  /// Returns what the script has said since the latest move began.
  [[nodiscard]] const std::string& message() const { return message_; }
  [[nodiscard]] const Events& events() const { return events_; }

  Result<Events> toggle_flag(int tile) { return round_.toggle_flag(tile); }
  bool restore_flag(TileAddress address) { return round_.restore_flag(address); }

  /// Adds the script's clues and the special tiles to the view of one layer.
  void annotate(int layer, std::vector<TileView>& tiles) const;

private:
  /// What the script has added to one tile.
  struct TileExtras {
    std::optional<int> special = std::nullopt;  ///< An index into the mode's special tiles.
    bool is_clue_queued = false;
    std::optional<std::string> clue = std::nullopt;
  };

  struct QueuedHook {
    HookKind hook = HookKind::OnStart;
    TileAddress address = {};
  };

  [[nodiscard]] Stack deal(const PebbleMap& pebble, std::uint64_t seed);
  void queue(HookKind hook, TileAddress address = {});
  void collect_changes();
  void finish_move_if_idle();

  // These are defined in effects.cpp.
  [[nodiscard]] Result<TileAddress> find_cell(int cell) const;
  Result<> perform(AddScore effect);
  Result<> perform(AddMultiplier effect);
  Result<> perform(AddDigs effect);
  Result<> perform(OpenCell effect);
  Result<> perform(SetCellAmount effect);
  Result<> perform(const SetSpecialTile& effect);
  Result<> perform(const ShowMessage& effect);
  Result<> perform(const DeclareResult& effect);

  ModeDefinition mode_;
  TileArray<TileExtras> tiles_;
  Round round_;
  std::deque<QueuedHook> hooks_;
  std::deque<TileAddress> clues_due_;  ///< The script is asked for these once `hooks_` is empty.
  std::vector<TileAddress> changed_tiles_;
  std::string message_;
  Events events_;
};

[[nodiscard]] RoundView view_of(const ScriptedRound& scripted);

}  // namespace gridbox::dig
