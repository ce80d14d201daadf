#pragma once

#include <optional>
#include <variant>

#include "dig/modes/motherlode.hpp"
#include "dig/modes/normal.hpp"
#include "dig/modes/prospector.hpp"
#include "dig/round/round.hpp"

namespace gridbox::dig {

/// One stack from the workshop, played for nothing.
struct Trial {
  Records records = {};

  void settle(const Round& round) { records.add(round); }

  bool operator==(const Trial&) const = default;
};

/// A mode, and how far the player has come in it.
using Career = std::variant<Normal, Motherlode, Prospector, Trial>;

/// All that one mode keeps for a player.
struct Session {
  Career career;
  Round round;

  /// In Prospector, whichever of the daily and the ordinary round is not being played.
  std::optional<Round> other_round = std::nullopt;

  /// A retry of `round`, which is over. It is not saved.
  std::optional<Round> practice = std::nullopt;

  [[nodiscard]] const Round& in_play() const { return practice ? *practice : round; }

  [[nodiscard]] const Records& records() const {
    return std::visit([](const auto& mode) -> const Records& { return mode.records; }, career);
  }

  bool operator==(const Session&) const = default;
};

}  // namespace gridbox::dig
