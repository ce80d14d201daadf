#pragma once

// What the player can see of a round, in any mode. Until the round is over, nothing hidden is here.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "dig/rules/round.hpp"

namespace gridbox::dig {

struct TileView {
  int damage = 0;  ///< The hit points that the tile has lost.
  int digs = 0;    ///< The digs that it takes to burst the tile. This is 0 for a hole.
  /// The tile's pebble is shown once the tile has burst, or the round is over.
  std::optional<Pebble> pebble = std::nullopt;
  std::optional<int> clue = std::nullopt;
  bool pebble_below = false;
  /// Whether a tile that has not been dug holds pebble, if a tool or a clue has revealed that.
  std::optional<bool> holds_pebble = std::nullopt;
  bool flagged = false;
  bool is_boulder = false;

  bool is_in_zone = false;  ///< The tile is in the zone of a hazard that has not gone off yet.
  bool is_trap = false;     ///< Digging the tile is certain to set off the hazard.
  bool is_spent = false;    ///< The tile held gas or water, which is now gone.
  std::optional<HazardSign> sign = std::nullopt;

  // Only scripted modes fill in these two.
  std::optional<std::string> label = std::nullopt;  ///< The clue text that the script gave.
  std::optional<int> special = std::nullopt;        ///< An index into the mode's special tiles.
};

struct LayerView {
  std::optional<PebbleSummary> left;  ///< The pebble that is left, if the mode shows it.
  Pebble won = 0;
  /// The tiles, row by row, if the player may look at this layer.
  std::optional<std::vector<TileView>> tiles = std::nullopt;
};

struct ToolView {
  Tool tool = Tool::Scanner;
  Phrase rule;                  ///< What it does at this level.
  std::optional<Phrase> bonus;  ///< What it adds to a multiplier, if `rule` does not say.
  std::optional<MoveKind> act;  ///< The move that uses the tool. A passive tool has none.
  int level = 1;
  int uses_left = 0;
  bool can_use = false;
};

struct HazardView {
  HazardKind kind = HazardKind::Gas;
  Phrase rule;
};

/// The two parts of the score, in a mode with a multiplier.
struct MultiplierView {
  Pebble pebble = 0;
  int multiplier = 1;
  int streak = 0;  ///< The finds in a row so far, towards the next rise of the multiplier.
  int streak_length = kStreakLength;
};

struct RoundView {
  RoundTerms terms;  ///< Its `drop_cost` takes the player's tools into account.
  ClueKind clue = ClueKind::None;
  ClueStyle clue_style = ClueStyle::Around;
  std::span<const TileOffset> counted =
      {};  ///< The ways from a number to the tiles that it counts.
  GoalKind goal = GoalKind::Gather;
  Pebble quota = 0;
  bool drop_digs = false;
  std::optional<HazardView> hazard;

  int layer = 0;
  std::optional<int> digs_left;  ///< This is empty if the mode has endless digs.
  int spared = 0;
  Pebble score = 0;
  std::optional<MultiplierView> scoring = std::nullopt;
  std::optional<EndReason> ending;
  bool is_won = false;
  bool can_drop = false;
  bool can_leave = false;
  /// The quota can still be met, but is unlikely to be if the player drops now.
  bool drop_forfeits = false;
  std::optional<Move> last_move = std::nullopt;
  std::vector<ToolView> tools = {};
  std::vector<LayerView> layers = {};
};

/// Returns the tiles of one layer, row by row.
[[nodiscard]] std::vector<TileView> view_layer(const Round& round, int layer);

[[nodiscard]] ToolView view_of(Tool tool, int level);
[[nodiscard]] HazardView view_of(HazardKind kind);
[[nodiscard]] RoundView view_of(const Round& round);

}  // namespace gridbox::dig
