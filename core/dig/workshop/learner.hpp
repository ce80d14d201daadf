#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "dig/scripting/scripted_round.hpp"

namespace gridbox::dig {

/// What a simulated player sees before one move, in a form that suits any scripted mode.
struct Observation {
  /// One thing that a tile shows, such as a clue, a find or a special tile.
  struct VisibleFact {
    TileAddress address;
    std::uint64_t token = 0;  ///< A hash that is equal for facts that look the same.
    int undug_around = 0;     ///< The number of undug tiles around this tile.
    /// Whether a recent move was made here. To limit the work, only recent facts are used for
    /// distant tiles.
    bool is_recent = false;
  };

  /// An undug tile in the current layer or shortly below it, which the player might dig.
  struct UndugTile {
    TileAddress address;
    TileView view;
  };

  StackSize size;
  std::vector<VisibleFact> facts = {};
  std::vector<UndugTile> targets = {};

  [[nodiscard]] static Observation of(const ScriptedRound& scripted);
};

/// Identifies something that a tile can hold: 0 means pebble, and the numbers from 1 mean the
/// mode's special tiles.
using ContentKind = int;

/// Learns from finished rounds where a mode hides its pebble and special tiles, and what its clues
/// mean.
///
/// It is told nothing about the mode. It fits one logistic regression for each kind of content. The
/// features are a tile's position, and each visible fact combined with its offset from the tile.
class PebbleLearner {
public:
  /// For each `ContentKind`, whether a tile held it. A player gets to see this after the round.
  using TileContents = std::vector<bool>;
  [[nodiscard]] static TileContents contents_of(const ScriptedRound& scripted, TileAddress address);

  [[nodiscard]] double chance(const Observation& observation, const Observation::UndugTile& target,
                              ContentKind content) const;

  /// Returns the expected gain from digging a tile: the sum of each content's chance times its
  /// value.
  [[nodiscard]] double expected_gain(const Observation& observation,
                                     const Observation::UndugTile& target, int contents) const;

  void learn_location(const Observation& observation, const Observation::UndugTile& target,
                      const TileContents& held);

  /// Records what finding some content gained. A gain of 1 is as good as a win, and -1 as bad as a
  /// loss.
  void learn_value(ContentKind content, int layer, double gain);

private:
  struct AdaGradWeight {
    float value = 0;
    /// The sum of the weight's squared gradients, which AdaGrad uses to reduce its step size.
    float squares = 0;
  };

  struct RunningMean {
    double sum = 0;
    int count = 0;
  };

  static constexpr std::size_t kWeights = 1U << 18U;

  [[nodiscard]] static std::size_t slot(std::uint64_t feature, ContentKind content) {
    return (feature + content) % kWeights;
  }
  [[nodiscard]] double predict(const std::vector<std::uint64_t>& features,
                               ContentKind content) const;
  [[nodiscard]] double mean_value(ContentKind content, int layer) const;

  std::vector<AdaGradWeight> weights_ = std::vector<AdaGradWeight>(kWeights);
  /// The mean gain from each kind of content in each layer.
  std::map<std::pair<ContentKind, int>, RunningMean> gains_;
};

}  // namespace gridbox::dig
