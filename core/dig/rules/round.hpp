#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "common/error.hpp"
#include "dig/rules/event.hpp"
#include "dig/rules/move.hpp"
#include "dig/rules/rules.hpp"
#include "dig/rules/scoring.hpp"
#include "dig/rules/stack.hpp"

namespace gridbox::dig {

/// A count of hints never goes above this.
inline constexpr int kMostHints = 9999;

enum class EndReason : std::uint8_t {
  Spent,       ///< The digs ran out.
  Cleared,     ///< No pebble is left in any layer that the player can still get to.
  OutOfReach,  ///< Pebble is left, but the player has too few digs to burst any tile of its layer.
  Found,       ///< The player found the pebble of a hunt.
  Passed,      ///< The player dropped below the pebble of a hunt.
  Left,        ///< The player met the quota, and chose to leave.
  Decided,     ///< The mode's script declared a win or a loss.
};

/// What play has done to one tile.
struct TileState {
  int damage = 0;
  bool is_hole = false;
  bool is_revealed = false;  ///< The player knows whether the tile was dealt pebble.
  bool has_clue = false;
  bool is_flagged = false;

  bool operator==(const TileState&) const = default;
};

/// Dig's rule engine: it plays one stack from the first move to the last. Every mode uses it, and
/// differs only in the `Rules` that it passes in. A request that is refused changes nothing.
class Round {
public:
  Round(Rules rules, Stack stack);
  /// Makes a round with no pebble, which is over from the start.
  Round() : Round({}, {.pebble = PebbleMap({})}) {}

  Result<Events> play(Move move);

  /// Fails if a move of this kind is not allowed now on any tile.
  [[nodiscard]] Result<> check(MoveKind act) const;

  /// Adds or removes a flag in the current layer. A flag costs nothing, and its tile cannot be dug.
  /// A tool, a landing or a script can still burst the tile, and the flag then goes with it.
  Result<Events> toggle_flag(int tile);
  /// Puts back a saved flag, in any layer. Returns false if that tile cannot have a flag.
  bool restore_flag(TileAddress address);
  /// Replays a save's moves on a new round, and puts back its flags.
  Result<> restore(const std::vector<Move>& moves, const std::vector<TileAddress>& flags);

  void count_hints(int count = 1) { hints_ = std::min(hints_ + count, kMostHints); }

  /// Returns the round as it was after its first `moves` moves, without flags or hints.
  [[nodiscard]] Round rewound(std::size_t moves) const;

  // A scripted mode plays a move in two halves, and lets its script change the round in between.
  Result<> start_move(Move move);
  Events finish_move();
  /// Bursts a tile for free. This wins its pebble, and never sets off a hazard.
  void open(TileAddress address);
  void add_score(Pebble amount);
  /// Reports an event, and changes the multiplier by its `multiplier` if the rules have one.
  void change_multiplier(Event cause);
  void add_digs(std::int64_t digs);
  void set_pebble(TileAddress address, Pebble amount) { stack_.pebble[address] = amount; }
  void decide(bool is_won) { verdict_ = is_won; }
  /// Returns the tiles that were damaged or given a clue since the last call, in that order.
  std::vector<TileAddress> take_changed_tiles() { return std::exchange(changed_tiles_, {}); }

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const RoundTerms& terms() const { return rules_.terms; }
  [[nodiscard]] const StackSize& size() const { return rules_.terms.size; }
  [[nodiscard]] const Stack& stack() const { return stack_; }
  [[nodiscard]] const TileState& state(TileAddress address) const { return states_[address]; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }

  [[nodiscard]] int layer() const { return layer_; }
  [[nodiscard]] int digs_left() const { return std::max(0, digs_left_); }
  [[nodiscard]] int hints() const { return hints_; }
  [[nodiscard]] Pebble score() const { return scoring_.score(); }
  [[nodiscard]] const Scoring& scoring() const { return scoring_; }
  /// Returns the score after up to `digs` finds in a row, the deepest first, in the layers from
  /// `top` to `bottom`. It uses only what the player can see, and does not count on tools.
  [[nodiscard]] Pebble likely_score(int top, int bottom, int digs) const;
  [[nodiscard]] std::optional<EndReason> ending() const { return ending_; }
  [[nodiscard]] bool is_over() const { return ending_.has_value(); }
  [[nodiscard]] bool is_decided() const { return verdict_.has_value(); }
  [[nodiscard]] bool is_won() const { return is_over() && verdict_.value_or(has_met_quota()); }
  /// Returns the digs that the player would take to the next round. A missed quota forfeits them.
  [[nodiscard]] int spared() const;

  [[nodiscard]] bool has(Tool tool) const { return holds(rules_.tools, tool); }
  [[nodiscard]] int level(Tool tool) const { return level_of(rules_.tools, tool); }
  [[nodiscard]] int uses_left(MoveKind act) const;
  [[nodiscard]] int drop_cost() const;

  [[nodiscard]] bool is_hole(TileAddress address) const { return states_[address].is_hole; }
  [[nodiscard]] int digs_to_burst(TileAddress address) const;
  [[nodiscard]] Pebble pebble_left(TileAddress address) const {
    return is_hole(address) ? 0 : stack_.pebble[address];
  }
  [[nodiscard]] PebbleSummary pebble_left_in(int layer) const;
  /// Returns the number that a clue of the kind `Neighbours` has at this tile, if it has any. It
  /// counts the tiles that still hold pebble.
  [[nodiscard]] std::optional<int> number_at(TileAddress address) const;
  /// Whether that number proves that all the tiles that it counts are empty.
  [[nodiscard]] bool is_zero_at(TileAddress address) const;
  /// Lists the flags from the surface down, and each layer's row by row.
  [[nodiscard]] std::vector<TileAddress> flags() const;

  /// The layer must fit in a `TileSet`.
  [[nodiscard]] TileSet holes_in(int layer) const;
  /// Returns the tiles that might set off the layer's hazard, as far as the player can tell.
  [[nodiscard]] TileSet hazard_suspects(int layer) const;

  bool operator==(const Round&) const = default;

private:
  [[nodiscard]] TileAddress here(int tile) const { return {.layer = layer_, .tile = tile}; }
  [[nodiscard]] bool has_met_quota() const { return score() >= rules_.quota; }
  [[nodiscard]] bool has_hole(int layer) const;
  [[nodiscard]] bool has_pebble_left(int layer) const;
  [[nodiscard]] Result<> check_tile(Move move) const;

  void dig(TileAddress address);
  void drop(int tile);
  Pebble burst(TileAddress address, bool is_dug = false);
  void give_clue(TileAddress address);
  void set_off_hazard(TileAddress dug);
  void report(Event event);

  // These are defined in scoring.cpp.
  void count_dig(TileAddress address);
  void reward_cleared_layer(int layer);
  void add_bonus_of(Tool tool, int bonus);
  Pebble appraise(TileAddress address, bool is_dug);

  // These are defined in ending.cpp.
  [[nodiscard]] std::optional<EndReason> find_ending() const;
  [[nodiscard]] bool can_reach_pebble() const;

  // These are defined in tools.cpp.
  void use_tool(Move move);
  void take_effect(Move move);
  [[nodiscard]] int count_finds_for(MoveKind act) const;
  void use_rod(TileAddress from);
  void reveal_3x3(TileAddress centre);
  void apply_tools_at_start();
  void apply_tools_after_drop();
  void apply_tools_on_arrival(TileAddress address);
  void apply_tools_after_open(TileAddress address);
  void reward(Tool tool, int digs = 0);

  Rules rules_;
  Stack stack_;
  TileArray<TileState> states_;
  std::vector<Move> moves_;
  int layer_ = 0;
  int digs_left_;  ///< In the middle of a move, this can be negative.
  int hints_ = 0;
  Scoring scoring_;
  std::uint32_t lit_layers_ = 0;  ///< Has a bit for each layer in which the Lantern has been used.
  std::optional<bool> verdict_;   ///< Whether the script declared a win, if it declared a result.
  std::optional<EndReason> ending_;
  Events events_;  ///< The events of the move that is being played.
  std::vector<TileAddress> changed_tiles_;
};

}  // namespace gridbox::dig
