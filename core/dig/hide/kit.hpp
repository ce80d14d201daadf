#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "common/random.hpp"
#include "dig/land.hpp"

namespace gridbox::dig {

/// What a hide method works with: an empty land, the pebble to hide in it, and chance.
///
/// Scripts have a kit of the same shape (`web/dig/sandbox/inside/kit.ts`) that draws the same
/// numbers in the same way. So a script and its C++ twin give the same stack from a seed.
class HideKit {
public:
  /// Tiles that have not been picked yet.
  using Options = std::vector<Spot>;

  HideKit(Size size, Pebble total, std::uint64_t seed)
      : land_(size), total_(total), random_(seed) {}

  [[nodiscard]] const Size& size() const { return land_.size(); }
  [[nodiscard]] Pebble total() const { return total_; }

  void add(Spot spot, Pebble amount) { land_[spot] += amount; }

  /// A number from 0 to `bound` - 1.
  [[nodiscard]] int below(int bound) { return static_cast<int>(random_.fraction() * bound); }

  [[nodiscard]] Options options() const { return options_in(0, size().depth); }
  [[nodiscard]] Options options(int layer) const { return options_in(layer, layer + 1); }

  /// Removes one of the options at random. There must be one.
  [[nodiscard]] Spot splice(Options& options);

  /// Hides `amount` in `piles` of the options, which differ by 1 at most. There are fewer piles if
  /// the options or the pebble run out.
  void scatter(Options options, Pebble amount, int piles);

  [[nodiscard]] Land finish() && { return std::move(land_); }

private:
  [[nodiscard]] Options options_in(int first_layer, int end_layer) const;

  Land land_;
  Pebble total_;
  Random random_;
};

/// The `index`th of `parts` near-equal parts of `amount`. The later ones get what is left over.
[[nodiscard]] constexpr Pebble part_of(Pebble amount, int index, int parts) {
  return (amount + index) / parts;
}

/// `amount * weight / all_weight`, rounded down, without overflow for weights of up to 2^31.
[[nodiscard]] constexpr Pebble share_of(Pebble amount, Pebble weight, Pebble all_weight) {
  return (amount / all_weight * weight) + (amount % all_weight * weight / all_weight);
}

}  // namespace gridbox::dig
