#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "dig/custom/view.hpp"

namespace gridbox::dig::custom {

/// What a player sees at one moment, in terms that fit any mode.
struct Glance {
  /// One thing that a tile shows: a clue, a find, a special tile, or a hazard's sign.
  struct Mark {
    Spot spot;
    std::uint64_t token = 0;  ///< The same for marks that look the same.
    int crowd = 0;            ///< How many tiles stand around it.
    bool is_recent = false;   ///< Only these are read from afar, which bounds the work.
  };

  /// A standing tile, in the player's layer or a little below.
  struct Target {
    Spot spot;
    MatchTile sight;
  };

  Size size;
  std::vector<Mark> marks = {};
  std::vector<Target> targets = {};

  [[nodiscard]] static Glance of(const Match& match);
};

/// What a tile can turn out to hold: 0 for pebble, and then the special tiles from 1.
using Content = int;

/// Learns where a mode hides things, and what its clues mean, from rounds that are over.
///
/// It knows nothing of any method or clue. For each content it has a logistic regression, whose
/// features are a tile's place, and each mark paired with the way from that mark to the tile.
class Learner {
public:
  /// What a tile held, as the player is shown after the round.
  using Truth = std::vector<bool>;
  [[nodiscard]] static Truth truth_of(const Match& match, Spot spot);

  [[nodiscard]] double chance(const Glance& glance, const Glance::Target& target,
                              Content content) const;

  /// The chance of each content times its worth.
  [[nodiscard]] double promise(const Glance& glance, const Glance::Target& target,
                               int contents) const;

  void learn_place(const Glance& glance, const Glance::Target& target, const Truth& truth);

  /// `gain` is in goals: a win is 1, and a loss is -1.
  void learn_worth(Content content, int layer, double gain);

private:
  struct Weight {
    float value = 0;
    float squares = 0;  ///< The sum of its squared gradients, by which AdaGrad slows it.
  };

  struct Mean {
    double sum = 0;
    int count = 0;
  };

  static constexpr std::size_t kWeights = 1U << 18U;

  [[nodiscard]] static std::size_t slot(std::uint64_t feature, Content content) {
    return (feature + content) % kWeights;
  }
  [[nodiscard]] double predict(const std::vector<std::uint64_t>& features, Content content) const;
  [[nodiscard]] double worth(Content content, int layer) const;

  std::vector<Weight> weights_ = std::vector<Weight>(kWeights);
  std::map<std::pair<Content, int>, Mean> gains_;  ///< By content and layer.
};

}  // namespace gridbox::dig::custom
