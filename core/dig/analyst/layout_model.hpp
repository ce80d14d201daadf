#pragma once

#include <optional>
#include <span>
#include <vector>

#include "dig/analyst/belief.hpp"
#include "dig/analyst/position.hpp"

namespace gridbox::dig {

/// Computes the exact probability of each layout of a site's layers. It lists every layout that the
/// pattern's generator can produce.
///
/// A layer depends on those above it only through its link (see `LayerShape`). So a stack is a
/// hidden Markov chain, and the forward-backward algorithm applies.
class PatternProbabilityModel {
public:
  explicit PatternProbabilityModel(HidePattern pattern);

  /// Returns nothing if the pattern could not have produced what is known.
  [[nodiscard]] std::optional<PebbleBelief> posterior(std::span<const LayerKnowledge> layers) const;

private:
  /// One step of the chain: a layer's layout, the link that it passes down, and the step's
  /// probability.
  struct Transition {
    int layout;
    int link;
    double chance;
  };

  using LayerLinkWeights = std::vector<double>;

  [[nodiscard]] std::vector<char> fitting(const LayerKnowledge& known) const;
  [[nodiscard]] LayerLinkWeights descend(const LayerLinkWeights& reach,
                                         const std::vector<char>& fits) const;

  std::vector<LayerLayout> layouts_;
  /// The transitions that can follow each link. Link 0 means no link, as at the surface.
  std::vector<std::vector<Transition>> transitions_;
};

}  // namespace gridbox::dig
