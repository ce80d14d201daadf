#pragma once

#include <optional>
#include <vector>

#include "spill/duel/match.hpp"

namespace gridbox::spill::duel {

/// The player's best outcome without help, against each strength of the computer.
struct BestOutcomes {
  static constexpr std::size_t kStrengths = static_cast<std::size_t>(Strength::Perfect) + 1;

  std::vector<std::optional<Outcome>> best = std::vector<std::optional<Outcome>>(kStrengths);

  void add(Strength strength, Outcome outcome);

  bool operator==(const BestOutcomes&) const = default;
};

/// What a link held, compared with the game that this device has.
struct LinkComparison {
  bool is_older = false;
  /// How many of the player's own moves are in the link, but were not made on this device.
  int unknown_own_moves = 0;
  /// The first move that the link has changed, counted from 1. Such a link is not accepted.
  std::optional<int> changed_move = std::nullopt;
};

/// All of a player's games. The first is the one on screen.
struct MatchList : BestOutcomes {
  /// Beyond this, the finished game that was seen longest ago is removed. One that is under way
  /// never is.
  static constexpr int kMaxFinished = 100;

  std::vector<Match> matches = {};

  /// Puts a game on screen, as a new entry.
  void add_match(Match match);
  /// Puts an entry on screen.
  void open(std::size_t index);

  /// Puts the game of a link on screen. If the list has that game, the link can only add moves.
  LinkComparison receive(Match linked);

  bool operator==(const MatchList&) const = default;
};

}  // namespace gridbox::spill::duel
