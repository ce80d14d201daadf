#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dig/scripting/script.hpp"

namespace gridbox::dig {

/// This is enough moves to dig out the largest and hardest stack, with every drop and tool.
inline constexpr std::size_t kMostMoves = (kMaxHitPoints + 1) * kMaxPlayable.volume();
inline constexpr int kMostRounds = 1'000'000'000;

/// The seed and the moves of a scripted round. With the script, they are enough to rebuild it.
struct RoundReplay {
  std::uint32_t seed = 0;
  std::vector<Move> moves = {};

  bool operator==(const RoundReplay&) const = default;
};
BOOST_DESCRIBE_STRUCT(RoundReplay, (), (seed, moves))
inline void validate(const RoundReplay& replay, Validator& validator) {
  validator.require(replay.moves, replay.moves.size() <= kMostMoves, "are too many");
}

/// How many rounds of a mode the player has finished and won, and their best winning score.
struct WinRecord {
  int rounds = 0;
  int wins = 0;
  std::optional<Pebble> best = std::nullopt;

  void add(bool is_won, Pebble score) {
    if (rounds == kMostRounds) return;
    ++rounds;
    if (!is_won) return;
    ++wins;
    best = std::max(score, best.value_or(score));
  }

  bool operator==(const WinRecord&) const = default;
};
BOOST_DESCRIBE_STRUCT(WinRecord, (), (rounds, wins, best))
inline void validate(const WinRecord& record, Validator& validator) {
  validator.range(0, kMostRounds, record.rounds);
  validator.range(0, record.rounds, record.wins);
}

/// A mode's name and its line of rules. They are saved so that listing the modes runs no script.
struct ModeNameAndRules {
  std::string name;
  std::string rules = {};

  bool operator==(const ModeNameAndRules&) const = default;
};
BOOST_DESCRIBE_STRUCT(ModeNameAndRules, (), (name, rules))

/// A scripted mode that the player has received, with its current round and their results.
struct SavedMode {
  Script script;
  ModeNameAndRules title;
  RoundReplay replay;
  std::vector<TileAddress> flags = {};
  bool is_over = false;  ///< Whether the current round has ended, and has been added to `tally`.
  WinRecord tally = {};

  bool operator==(const SavedMode&) const = default;
};
BOOST_DESCRIBE_STRUCT(SavedMode, (), (script, title, replay, flags, is_over, tally))

}  // namespace gridbox::dig
