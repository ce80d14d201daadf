#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dig/scripting/script.hpp"
#include "progress/game_log.hpp"

namespace gridbox::dig {

/// This is enough moves to dig out the largest and hardest stack, with every drop and tool.
inline constexpr std::size_t kMostMoves = (kMaxHitPoints + 1) * kMaxPlayable.volume();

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
  bool is_over = false;  ///< Whether the current round has ended, and has been added to `log`.
  /// The finished rounds. A result's key is its round's seed, and its score is that of a win.
  GameLog log = {};

  [[nodiscard]] bool is_under_way() const { return !is_over && !replay.moves.empty(); }

  /// Returns the script with the seed of the current round.
  [[nodiscard]] Script script_of_round() const {
    Script seeded = script;
    seeded.setup.seed = replay.seed;
    return seeded;
  }

  /// Whether a script is this mode. Its name, its seed and its stack do not matter.
  [[nodiscard]] bool has_script(const Script& other) const {
    return script.source == other.source && script.setup.params == other.setup.params &&
           script.setup.texts == other.setup.texts;
  }

  bool operator==(const SavedMode&) const = default;
};
BOOST_DESCRIBE_STRUCT(SavedMode, (), (script, title, replay, flags, is_over, log))

}  // namespace gridbox::dig
