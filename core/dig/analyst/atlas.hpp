#pragma once

#include <optional>
#include <span>
#include <vector>

#include "dig/analyst/belief.hpp"
#include "dig/analyst/position.hpp"

namespace gridbox::dig {

/// Every layer that a pattern can draw, listed by running its figure.
///
/// A layer depends on those above it only through its link, so a stack is a hidden Markov chain,
/// and the forward-backward algorithm gives each layer's chances exactly.
class Atlas {
public:
  explicit Atlas(Pattern pattern);

  /// Nothing, if the pattern cannot have made what is known.
  [[nodiscard]] std::optional<Belief> believe(std::span<const Knowledge> layers) const;

private:
  /// Draws a layout, and leaves a link for the layer below.
  struct Step {
    int layout;
    int link;
    double chance;
  };

  using ByLink = std::vector<double>;

  [[nodiscard]] std::vector<char> fitting(const Knowledge& known) const;
  [[nodiscard]] ByLink descend(const ByLink& reach, const std::vector<char>& fits) const;

  std::vector<Layout> layouts_;
  /// The steps that can follow each link. Link 0 stands for none, as at the surface.
  std::vector<std::vector<Step>> steps_;
};

}  // namespace gridbox::dig
