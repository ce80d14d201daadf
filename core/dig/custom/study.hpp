#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dig/custom/player.hpp"

namespace gridbox::dig::custom {

/// How one simulated player fared.
struct Showing {
  int rounds = 0;
  double wins = 0;    ///< As a share.
  double margin = 0;  ///< Of that share, at 95% confidence.
  double score = 0;
  double score_error = 0;  ///< The standard error of that mean.
  double moves = 0;
};

enum class Character : std::uint8_t {
  Unknown,  ///< Too few rounds have been played.
  Hopeless,
  Lottery,
  Mixed,
  Puzzle,
  Solved,  ///< One plan always wins.
};

struct SkillReport {
  int rounds = 0;  ///< All that were played, practice included.
  Showing blind;
  Showing learner;
  Character character = Character::Unknown;
  std::string verdict = {};
  std::optional<std::string> sure_plan = std::nullopt;
};

/// Has a blind and a learning player take turns at a mode, each round on a new stack.
///
/// Each player tries out its tactics in half of its rounds, and is measured in the others, on the
/// tactic that has done best so far. So no figure is flattered by the choice of tactic.
class Study {
public:
  explicit Study(const Design& design);

  [[nodiscard]] Move choose(const Match& match) { return player_.choose(match, learner_); }

  /// Takes in a match that is over, and readies the next player.
  void add(const Match& match);

  [[nodiscard]] SkillReport report() const;

private:
  struct Played {
    bool is_won = false;
    double score = 0;
    int moves = 0;
  };

  /// A tactic's results, in which the recent ones weigh most, since the learner improves.
  struct Record {
    Tactic tactic;
    double weight = 0;
    double wins = 0;
    double score = 0;
  };

  struct Side {
    std::vector<Record> records;
    std::vector<Played> measured;

    [[nodiscard]] std::size_t best() const;
    [[nodiscard]] Showing showing() const;
  };

  [[nodiscard]] Side& side() { return rounds_ % 2 == 0 ? blind_ : learning_; }
  [[nodiscard]] bool is_measuring() const { return rounds_ % 4 >= 2; }
  void begin_round();

  Learner learner_;
  Side blind_;
  Side learning_;
  int rounds_ = 0;
  std::size_t tactic_ = 0;  ///< Of the round in play.
  Player player_{{}, 0};
  std::vector<bool> first_layout_;
  bool is_layout_fixed_ = true;
};

}  // namespace gridbox::dig::custom
