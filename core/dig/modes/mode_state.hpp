#pragma once

#include <optional>
#include <variant>

#include "dig/modes/motherlode.hpp"
#include "dig/modes/normal.hpp"
#include "dig/modes/prospector.hpp"
#include "dig/rules/round.hpp"

namespace gridbox::dig {

/// A stack that a hide method's author is trying out in the workshop. It is not saved.
struct HideMethodTrialStats {
  ModeStatistics records = {};

  void record_round(const Round& round) { records.add(round); }

  bool operator==(const HideMethodTrialStats&) const = default;
};

/// Which of these modes is being played, and the player's progress in it.
using ModeProgress = std::variant<Normal, Motherlode, Prospector, HideMethodTrialStats>;

/// The whole state of Normal, Motherlode or Prospector: the player's progress and the current
/// round.
struct ModeState {
  ModeProgress career;
  Round round;

  /// Prospector has a daily round and an ordinary one. This holds the one that is not being played.
  std::optional<Round> other_round = std::nullopt;

  /// A replay of the finished `round` for practice. It is not saved.
  std::optional<Round> practice = std::nullopt;

  [[nodiscard]] const Round& in_play() const { return practice ? *practice : round; }

  [[nodiscard]] const ModeStatistics& records() const {
    return std::visit([](const auto& mode) -> const ModeStatistics& { return mode.records; },
                      career);
  }

  bool operator==(const ModeState&) const = default;
};

}  // namespace gridbox::dig
