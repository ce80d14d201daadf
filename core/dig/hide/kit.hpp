#pragma once

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "common/random.hpp"
#include "dig/grid/pebble_map.hpp"

namespace gridbox::dig {

/// The helper that a hide method uses to pick random tiles and to put pebble in them.
///
/// Scripts get the same helper (`web/dig/sandbox/inside/kit.ts`), and it uses its random numbers in
/// the same way. So a script and its C++ port give the same stack from the same seed.
class HideKit {
public:
  /// A list of the tiles that have not been picked yet.
  using Options = std::vector<TileAddress>;

  HideKit(StackSize size, Pebble total, std::uint64_t seed)
      : land_(size), total_(total), random_(seed) {}

  [[nodiscard]] const StackSize& size() const { return land_.size(); }
  [[nodiscard]] Pebble total() const { return total_; }

  void add(TileAddress address, Pebble amount) { land_[address] += amount; }

  /// Returns a random number from 0 to `bound` - 1.
  [[nodiscard]] int below(int bound) { return static_cast<int>(random_.fraction() * bound); }

  [[nodiscard]] Options options() const { return options_in(0, size().depth); }
  [[nodiscard]] Options options(int layer) const { return options_in(layer, layer + 1); }

  /// Removes a random tile from the options, and returns it. The options must not be empty.
  [[nodiscard]] TileAddress splice(Options& options);

  /// Splits `amount` into `piles` piles that differ by at most 1, and hides each in a random one of
  /// the options. It makes fewer piles if the options or the pebble run out.
  void scatter(Options options, Pebble amount, int piles);

  /// Hides `amount` in the given tiles. Each first gets one pebble, so that their shape has no
  /// gaps, and the rest is shared out in proportion to `weight_of(tile)`. If the pebble runs out,
  /// the last tiles stay empty.
  void share_out(std::vector<TileAddress> tiles, Pebble amount,
                 const std::function<int(TileAddress)>& weight_of);

  [[nodiscard]] PebbleMap finish() && { return std::move(land_); }

private:
  [[nodiscard]] Options options_in(int first_layer, int end_layer) const;

  PebbleMap land_;
  Pebble total_;
  Random random_;
};

/// Splits `amount` into `parts` nearly equal parts, and returns the one at `index`. The remainder
/// goes to the last parts.
[[nodiscard]] constexpr Pebble part_of(Pebble amount, int index, int parts) {
  return (amount + index) / parts;
}

/// Returns `amount * weight / all_weight`, rounded down. It does not overflow for weights of up to
/// 2^31.
[[nodiscard]] constexpr Pebble share_of(Pebble amount, Pebble weight, Pebble all_weight) {
  return (amount / all_weight * weight) + (amount % all_weight * weight / all_weight);
}

}  // namespace gridbox::dig
