#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dig/analyst/belief.hpp"
#include "dig/analyst/position.hpp"

namespace gridbox::dig {

/// The number of tiles that each of Prospector's two veins covers in a layer.
inline constexpr int kVeinRun = 4;

/// Computes the probability of each layout of Prospector's layers. As in `PatternProbabilityModel`,
/// the layers form a chain, which here is linked by the two tiles where the veins go down. A fresh
/// layer has nearly two million layouts, so if the clues leave too many, it uses a sample.
class VeinProbabilityModel {
public:
  explicit VeinProbabilityModel(StackSize size);

  [[nodiscard]] StackSize size() const { return size_; }

  /// Only the current layer and the one below get layouts. The player knows nothing of deeper
  /// layers, so those get only an entropy.
  [[nodiscard]] std::optional<PebbleBelief> posterior(const Position& position,
                                                      std::uint64_t seed) const;

  /// The tiles that one vein covers in one layer, with the probability of that path.
  struct VeinPath {
    TileSet tiles;
    int end = 0;
    double chance = 0;
  };

private:
  [[nodiscard]] std::optional<PebbleBelief> posterior(const Position& position, std::uint64_t seed,
                                                      std::size_t budget) const;

  StackSize size_;
  std::vector<std::vector<VeinPath>> walks_;  ///< All possible paths, by their first tile.
};

}  // namespace gridbox::dig
