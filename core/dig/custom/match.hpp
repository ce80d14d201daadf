#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "dig/custom/effect.hpp"
#include "dig/custom/ground.hpp"
#include "dig/move.hpp"
#include "dig/requests.hpp"

namespace gridbox::dig::custom {

/// A hook that is to be called, and the tile that it is about.
struct Call {
  Hook hook = Hook::OnStart;
  Spot spot = {};
};

/// Why a match ended.
enum class Finish : std::uint8_t {
  Spent,    ///< The digs ran out.
  Cleared,  ///< No pebble is within reach, or no tile.
  Left,
  Decided,  ///< By the script.
};

/// One round of a custom mode.
///
/// It never runs a script. When a hook is due, `pending` names it, and the match waits. The hook's
/// effects are then applied one by one, and `answer` lets the match go on.
class Match {
public:
  Match(Design design, const Land& land, std::uint64_t seed);

  /// A move that is refused changes nothing, and nor does an effect.
  Result<> play(Move move);
  Result<> apply(const Effect& effect);

  /// Why the act cannot be done now on any tile, if it cannot.
  [[nodiscard]] Result<> check(Act act) const;

  [[nodiscard]] std::optional<Call> pending() const;

  /// Says that the pending hook has returned. Only `Hook::Clue` has a use for the value.
  Result<> answer(const std::optional<std::string>& value = std::nullopt);

  [[nodiscard]] const Design& design() const { return design_; }
  [[nodiscard]] const Size& size() const { return design_.terms.size; }
  [[nodiscard]] const Ground& ground() const { return ground_; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  [[nodiscard]] int layer() const { return layer_; }
  [[nodiscard]] int digs_left() const { return digs_left_; }
  [[nodiscard]] int drop_cost() const;
  [[nodiscard]] Pebble score() const { return score_; }
  [[nodiscard]] std::optional<Finish> finish() const { return finish_; }
  [[nodiscard]] bool is_won() const { return finish_ && verdict_.value_or(score_ >= design_.goal); }

  /// What the script has said, and what has happened, since the last move began.
  [[nodiscard]] const std::string& message() const { return message_; }
  [[nodiscard]] const std::vector<Event>& events() const { return events_; }

  /// The tiles that have changed since this was last asked, for the script's copy of the land.
  [[nodiscard]] std::vector<Spot> take_changes() { return std::exchange(changes_, {}); }

private:
  [[nodiscard]] Spot at(int tile) const { return {.layer = layer_, .tile = tile}; }
  [[nodiscard]] Result<> check_tile(Move move) const;
  [[nodiscard]] Result<Spot> find_cell(int cell) const;
  [[nodiscard]] std::optional<Finish> find_finish() const;

  void dig(int tile);
  void use_tool(Move move);
  void meet_hazard(int tile);
  void help_with_dig(int tile);
  void dowse(int tile);
  void open(Spot spot);
  void burst(Spot spot);
  void give_clue(Spot spot);
  void add_digs(std::int64_t digs);
  void add_score(Pebble amount);
  void call(Hook hook, Spot spot = {});
  void settle();

  Result<> perform(AddScore effect);
  Result<> perform(AddDigs effect);
  Result<> perform(OpenCell effect);
  Result<> perform(SetAmount effect);
  Result<> perform(const SetTile& effect);
  Result<> perform(const Say& effect);
  Result<> perform(const Decide& effect);

  Design design_;
  Ground ground_;
  std::vector<Move> moves_;
  int layer_ = 0;
  int digs_left_;
  int streak_ = 0;  ///< Bursts in a row that found pebble.
  Pebble score_ = 0;
  std::optional<bool> verdict_;  ///< The script's.
  std::optional<Finish> finish_;

  std::deque<Call> calls_;
  std::deque<Spot> unlabelled_;  ///< Their clues are asked for once `calls_` is empty.
  std::string message_;
  std::vector<Event> events_;
  std::vector<Spot> changes_;
};

}  // namespace gridbox::dig::custom
