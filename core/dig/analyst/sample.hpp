#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/random.hpp"
#include "dig/analyst/belief.hpp"
#include "dig/analyst/bits.hpp"

namespace gridbox::dig {

/// A few hundred layouts that stand for a layer's belief, or all of them if there are no more.
class Sample {
public:
  /// Systematic sampling: layouts at even steps of the summed chance, from a random start.
  Sample(const LayerBelief& belief, Random& random) {
    if (belief.layouts.size() <= kSize) {
      layouts_ = belief.layouts;
      return;
    }
    double due = random.fraction();
    for (const Layout& layout : belief.layouts) {
      due += layout.chance * kSize;
      const auto times = static_cast<int>(due);
      if (times == 0) continue;
      due -= times;
      layouts_.push_back(layout);
      layouts_.back().chance = static_cast<double>(times) / kSize;
    }
  }

  /// The bits that a player can expect to learn by seeing `look(layout)`, a 64-bit number.
  [[nodiscard]] double bits_from(auto look) const {
    // Sights are told apart by a hash. One in 256 pairs collides, which loses next to nothing.
    std::array<double, 256> chances{};
    for (const Layout& layout : layouts_) {
      chances[Random(look(layout)).next() % 256] += layout.chance;
    }
    double bits = 0;
    for (const double chance : chances) bits += bits_of(chance);
    return bits;
  }

private:
  static constexpr std::size_t kSize = 256;

  std::vector<Layout> layouts_;
};

}  // namespace gridbox::dig
