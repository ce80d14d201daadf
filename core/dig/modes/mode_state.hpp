#pragma once

#include <optional>
#include <variant>

#include "dig/modes/motherlode.hpp"
#include "dig/modes/normal.hpp"
#include "dig/modes/prospector.hpp"
#include "dig/rules/round.hpp"
#include "progress/game_log.hpp"

namespace gridbox::dig {

/// A stack that a hide method's author is trying out in the workshop. It is not saved.
struct HideMethodTrial {
  bool operator==(const HideMethodTrial&) const = default;
};

/// Which of these modes is being played, and the player's progress in it.
using ModeProgress = std::variant<Normal, Motherlode, Prospector, HideMethodTrial>;

// The kinds of game in these modes' logs.
inline constexpr int kOrdinaryRound = 0;
inline constexpr int kDailyRound = 1;  ///< Only old saves have these.

/// Where a round came from. A challenge needs it to deal the same stack again.
struct RoundSource {
  std::uint32_t seed = 0;
  bool is_from_friend = false;  ///< Such a round is at the friend's level, and does not count.

  bool operator==(const RoundSource&) const = default;
};

/// Deals the round that a seed stands for in saves and links.
[[nodiscard]] Round deal_ordinary(const RulesAndHideMethods& rules, std::uint32_t seed);

/// A round, and what identifies it. This is the unit that the host starts and sets aside.
struct KeyedRound {
  Round round;
  std::uint32_t key = 0;  ///< The key of the round's result.
  std::optional<RoundSource> source = std::nullopt;

  /// Returns the result of the round, which must be over. Its score is the pebble that was won.
  [[nodiscard]] GameResult result() const;
};

/// The whole state of Normal, Motherlode or Prospector: the player's progress and the current
/// round.
struct ModeState {
  ModeProgress career;
  Round round;

  std::uint32_t round_key = 0;  ///< The key of the round's result.
  /// The source of the round. Saves from before challenges do not have it.
  std::optional<RoundSource> source = std::nullopt;
  GameLog log = {};

  /// A replay of the finished `round` for practice. It is not saved.
  std::optional<Round> practice = std::nullopt;

  [[nodiscard]] const Round& in_play() const { return practice ? *practice : round; }

  [[nodiscard]] bool has_friends_round() const { return source && source->is_from_friend; }
  [[nodiscard]] KeyedRound keyed_round() const {
    return {.round = round, .key = round_key, .source = source};
  }

  /// Replaces the round, and returns the one that was there.
  KeyedRound replace(KeyedRound incoming);
  /// Replaces the round by a new one. The workshop's trial has no rules to deal by.
  Result<> deal(std::uint32_t seed);

  /// Adds the round in play, which has just ended, to the log and the career. A round counts only
  /// the first time that it is finished, and a friend's round never does.
  void record_round(Day today);

  bool operator==(const ModeState&) const = default;
};

}  // namespace gridbox::dig
