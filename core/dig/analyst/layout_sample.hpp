#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/random.hpp"
#include "dig/analyst/belief.hpp"
#include "dig/analyst/entropy.hpp"

namespace gridbox::dig {

/// A sample of a few hundred of a layer's possible layouts. If there are no more than that, it has
/// them all.
class LayoutSample {
public:
  /// This uses systematic sampling: it takes layouts at even steps of the cumulative probability,
  /// from a random start.
  LayoutSample(const LayerBelief& belief, Random& random) {
    if (belief.layouts.size() <= kSize) {
      layouts_ = belief.layouts;
      return;
    }
    double due = random.fraction();
    for (const LayerLayout& layout : belief.layouts) {
      due += layout.chance * kSize;
      const auto times = static_cast<int>(due);
      if (times == 0) continue;
      due -= times;
      layouts_.push_back(layout);
      layouts_.back().chance = static_cast<double>(times) / kSize;
    }
  }

  /// Returns the expected information, in bits, from observing `look(layout)`, which is a 64-bit
  /// number.
  [[nodiscard]] double bits_from(auto look) const {
    // Observations are grouped by a hash. One pair in 256 collides, which hardly changes the
    // result.
    std::array<double, 256> chances{};
    for (const LayerLayout& layout : layouts_) {
      chances[Random(look(layout)).next() % 256] += layout.chance;
    }
    double bits = 0;
    for (const double chance : chances) bits += entropy_term(chance);
    return bits;
  }

  /// Returns the expected value of `measure(layout)`.
  [[nodiscard]] double mean_of(auto measure) const {
    double mean = 0;
    for (const LayerLayout& layout : layouts_) mean += layout.chance * measure(layout);
    return mean;
  }

private:
  static constexpr std::size_t kSize = 256;

  std::vector<LayerLayout> layouts_;
};

}  // namespace gridbox::dig
