#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dig/workshop/simulated_player.hpp"

namespace gridbox::dig {

/// One simulated player's results over the measured rounds.
struct SimulatedPlayerStats {
  int rounds = 0;
  double wins = 0;    ///< The share of rounds that were won, from 0 to 1.
  double margin = 0;  ///< The margin of error of `wins`, at 95% confidence.
  double score = 0;
  double score_error = 0;  ///< The standard error of `score`, which is a mean.
  double moves = 0;
};

enum class LuckOrSkillVerdict : std::uint8_t {
  Unknown,  ///< Too few rounds have been played to say.
  Hopeless,
  Lottery,
  Mixed,
  Puzzle,
  Solved,  ///< One simple plan wins every round.
};

struct SkillReport {
  int rounds = 0;  ///< All the rounds that were played, including those for training.
  SimulatedPlayerStats blind;
  SimulatedPlayerStats learner;
  LuckOrSkillVerdict verdict = LuckOrSkillVerdict::Unknown;
  /// Describes a plan that has won every round, if there is one.
  std::optional<Phrase> sure_plan = std::nullopt;
};

/// Measures whether skill pays in a scripted mode. A blind player and a learning player take turns,
/// each round on a new stack.
///
/// Each player tries out its tactics in half of its rounds. It is measured in the other half, with
/// the tactic that has done best so far, so choosing the tactic does not bias the figures.
class SkillStudy {
public:
  explicit SkillStudy(const ModeDefinition& definition);

  [[nodiscard]] Move choose(const ScriptedRound& scripted) {
    return player_.choose(scripted, learner_);
  }

  /// Records a finished round, and prepares the player for the next one.
  void add(const ScriptedRound& scripted);

  [[nodiscard]] SkillReport report() const;

private:
  struct RoundResult {
    bool is_won = false;
    double score = 0;
    int moves = 0;
  };

  /// A tactic's results so far. Recent rounds weigh more, because the learner keeps improving.
  struct TacticResults {
    Tactic tactic;
    double weight = 0;
    double wins = 0;
    double score = 0;
  };

  struct PlayerResults {
    std::vector<TacticResults> tactics;
    std::vector<RoundResult> measured;

    [[nodiscard]] std::size_t best() const;
    [[nodiscard]] SimulatedPlayerStats stats() const;
  };

  [[nodiscard]] PlayerResults& next_player() { return rounds_ % 2 == 0 ? blind_ : learning_; }
  [[nodiscard]] bool is_measuring() const { return rounds_ % 4 >= 2; }
  void begin_round();

  PebbleLearner learner_;
  PlayerResults blind_;
  PlayerResults learning_;
  int rounds_ = 0;
  std::size_t tactic_ = 0;  ///< The index of the tactic in the current round.
  SimulatedPlayer player_{{}, 0};
  std::vector<bool> first_layout_;
  bool is_layout_fixed_ = true;
};

}  // namespace gridbox::dig
