#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dig/analyst/belief.hpp"
#include "dig/analyst/position.hpp"

namespace gridbox::dig {

/// The tiles that each of Prospector's two veins covers in a layer.
inline constexpr int kVeinRun = 4;

/// What Prospector's layers may hold. As in an `Atlas`, the layers form a chain, here linked by
/// the two tiles where the veins go down. A fresh layer has nearly two million layouts, so where
/// the clues leave too many, an evenly spaced sample of them stands for the rest.
class Veins {
public:
  explicit Veins(Size size);

  [[nodiscard]] Size size() const { return size_; }

  /// Nothing is known past the layer below the player's, so those further down get only an entropy.
  [[nodiscard]] std::optional<Belief> believe(const Position& position, std::uint64_t seed) const;

  /// One vein's way through a layer.
  struct Walk {
    Tiles tiles;
    int end = 0;
    double chance = 0;
  };

private:
  [[nodiscard]] std::optional<Belief> believe(const Position& position, std::uint64_t seed,
                                              std::size_t budget) const;

  Size size_;
  std::vector<std::vector<Walk>> walks_;  ///< From each tile.
};

}  // namespace gridbox::dig
