#pragma once

#include <cstdint>
#include <optional>

#include "common/random.hpp"
#include "dig/scripting/scripted_round.hpp"

namespace gridbox::dig {

/// Plays rounds of a scripted mode, so that its hooks get to run, and to see if it can be won.
///
/// Unlike the players of a `SkillStudy`, this simulated player sees the whole stack. From round to
/// round, it goes for the pebble, for the special tiles, or for any tile at all.
class Playtest {
public:
  /// Returns the next move. It returns nothing once the round is over, or has gone on too long.
  [[nodiscard]] std::optional<Move> choose(const ScriptedRound& scripted);

  /// Records a round for which `choose` has returned nothing.
  void add(const Round& round);

  /// Whether every round was played to its end and lost. One round of each kind is the least.
  [[nodiscard]] bool seems_unwinnable() const;

private:
  enum class Aim : std::uint8_t { Pebbles, SpecialTiles, Anything };
  static constexpr int kAims = 3;

  [[nodiscard]] Aim aim() const { return static_cast<Aim>(rounds_ % kAims); }
  [[nodiscard]] double appeal_of(const ScriptedRound& scripted, TileAddress address);

  Random random_{1};
  int rounds_ = 0;
  int losses_ = 0;
};

}  // namespace gridbox::dig
