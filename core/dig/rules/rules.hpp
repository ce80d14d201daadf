#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/random.hpp"
#include "dig/grid/pebble_map.hpp"
#include "dig/hide/pattern.hpp"
#include "dig/rules/clue_style.hpp"
#include "dig/rules/tools.hpp"

namespace gridbox::dig {

inline constexpr int kMaxHitPoints = 4;
inline constexpr int kMaxDigs = 999;

/// The largest stack that fits on a screen. No larger one can be played.
inline constexpr StackSize kMaxPlayable{.width = 16, .height = 16, .depth = 20};

/// The fewest and the most hit points that a tile can be dealt.
struct HitPointRange {
  int softest = 1;
  int hardest = 1;

  [[nodiscard]] int roll(Random& random) const {
    return softest == hardest ? softest : softest + random.below(hardest - softest + 1);
  }

  bool operator==(const HitPointRange&) const = default;
};

/// The basic numbers of a round: the stack's size, pebble and hardness, and the player's digs.
struct RoundTerms {
  StackSize size = {};
  Pebble total = 100;
  HitPointRange hardness = {};
  int digs = 10;
  int drop_cost = 0;  ///< The digs that it costs to drop one layer.

  bool operator==(const RoundTerms&) const = default;
};

/// The kind of clue that a hole shows. A hole is a tile that has been dug until it burst.
enum class ClueKind : std::uint8_t {
  None,
  Distance,    ///< The Manhattan distance to the nearest tile that was dealt pebble.
  Neighbours,  ///< How many of the eight tiles around hold pebble, and whether the one below does.
  Scripted,    ///< A short text that the mode's script provides.
};

/// What the player tries to do in a round.
enum class GoalKind : std::uint8_t {
  Gather,  ///< Win as much pebble as possible.
  Hunt,    ///< Find the one tile with pebble. Dropping past its layer loses the round.
  Quota,   ///< Reach a score. After that, the player may leave the round early.
};

/// What the player is shown during a round, besides the clues in the current layer.
struct Visibility {
  bool layer_totals = true;        ///< Show how much pebble is left in each layer.
  bool other_layers = false;       ///< Let the player look at the layers above and below.
  bool empty_around_zero = false;  ///< Mark the tiles around a clue of 0 as empty.

  bool operator==(const Visibility&) const = default;
};

/// Everything in which one mode's rounds differ from another's. `Round` plays by these rules.
struct Rules {
  RoundTerms terms = {};
  ClueKind clue = ClueKind::None;
  ClueStyle clue_style = ClueStyle::Around;
  GoalKind goal = GoalKind::Gather;
  Pebble quota = 0;
  bool has_multiplier = false;  ///< Whether good digging multiplies the score (see `Scoring`).
  int pick = 1;                 ///< The hit points that one dig takes from a tile.
  ToolBelt tools = {};
  bool drop_digs = false;  ///< Whether a drop also bursts the tile that the player lands on.
  bool has_endless_digs = false;
  int most_spared = 0;  ///< The most unused digs that the player can take to the next round.
  Visibility visibility = {};

  /// The pattern that the pebble is hidden in, if the mode tells the player.
  std::optional<HidePattern> pattern = std::nullopt;
  /// The pebble in one find of each layer, if the mode tells the player.
  std::vector<int> find_values = {};

  bool operator==(const Rules&) const = default;
};

}  // namespace gridbox::dig
