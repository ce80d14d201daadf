#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "dig/workshop/learner.hpp"

namespace gridbox::dig {

/// A simulated player's rule for when to drop to the next layer.
enum class DropPolicy : std::uint8_t {
  Never,
  Evenly,  ///< Drop after spending an equal share of the digs in each layer.
  AtOnce,
  // These two policies compare the learner's estimates for this layer and the next.
  WhenBetter,
  WhenMuchBetter,
};

struct Tactic {
  /// If this is false, the player ignores all clues, and digs the softest tiles at random.
  bool is_learned = false;
  DropPolicy drop_policy = DropPolicy::Never;
  bool leaves_at_goal = false;
};

/// Plays one round of a scripted mode with a given tactic, and then trains the learner on that
/// round.
class SimulatedPlayer {
public:
  SimulatedPlayer(Tactic tactic, std::uint64_t seed) : tactic_(tactic), random_(seed) {}

  /// The round must not be over, or waiting for its script.
  [[nodiscard]] Move choose(const ScriptedRound& scripted, const PebbleLearner& learner);

  /// The round must be over.
  void teach(const Round& round, PebbleLearner& learner);

private:
  struct ScoredTarget {
    const Observation::UndugTile* target = nullptr;
    double value = 0;
  };

  /// What a burst tile held, and how much bursting it gained the player.
  struct DugTileReward {
    PebbleLearner::TileContents held;
    int layer = 0;
    double gain = 0;
  };

  /// An observation, and what each of its targets really held.
  using TrainingSample = std::pair<Observation, std::vector<PebbleLearner::TileContents>>;

  [[nodiscard]] Move decide(const ScriptedRound& scripted, const Observation& observation,
                            const PebbleLearner& learner);
  [[nodiscard]] bool wants_to_drop(const Round& round, ScoredTarget here, ScoredTarget below) const;
  void keep_sample(const ScriptedRound& scripted, const Observation& observation);
  void record_last_gain(const Round& round);

  Tactic tactic_;
  Random random_;
  int digs_here_ = 0;
  std::vector<TrainingSample> samples_;
  std::vector<DugTileReward> bursts_;
  /// The gain from the latest burst is not known until its hooks have run.
  bool is_gain_pending_ = false;
};

}  // namespace gridbox::dig
