#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "dig/custom/learner.hpp"

namespace gridbox::dig::custom {

/// When a simulated player drops.
enum class Dropping : std::uint8_t {
  Never,
  Evenly,  ///< After an equal share of the digs in each layer.
  AtOnce,
  // These two need a learner.
  WhenBetter,
  WhenMuchBetter,
};

struct Tactic {
  bool is_learned = false;  ///< Otherwise it is blind, and digs the softest tiles at random.
  Dropping dropping = Dropping::Never;
  bool leaves_at_goal = false;
};

/// Plays one match by a tactic, and then teaches the learner what the match showed.
class Player {
public:
  Player(Tactic tactic, std::uint64_t seed) : tactic_(tactic), random_(seed) {}

  /// The match must be waiting for a move.
  [[nodiscard]] Move choose(const Match& match, const Learner& learner);

  /// The match must be over.
  void teach(const Match& match, Learner& learner);

private:
  struct Pick {
    const Glance::Target* target = nullptr;
    double value = 0;
  };

  /// A dig that burst a tile, and what the player stood to gain by it.
  struct Find {
    Learner::Truth truth;
    int layer = 0;
    double gain = 0;
  };

  /// A glance, and what each of its targets really held.
  using Sample = std::pair<Glance, std::vector<Learner::Truth>>;

  [[nodiscard]] Move decide(const Match& match, const Glance& glance, const Learner& learner);
  [[nodiscard]] bool wants_to_drop(const Match& match, Pick here, Pick below) const;
  void keep_sample(const Match& match, const Glance& glance);
  void finish_find(const Match& match);

  Tactic tactic_;
  Random random_;
  int digs_here_ = 0;
  std::vector<Sample> samples_;
  std::vector<Find> finds_;
  bool is_finding_ = false;  ///< The last find's gain is not yet known.
};

}  // namespace gridbox::dig::custom
