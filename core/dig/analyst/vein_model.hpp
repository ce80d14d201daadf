#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/random.hpp"
#include "dig/analyst/belief.hpp"
#include "dig/analyst/position.hpp"

namespace gridbox::dig {

/// The number of tiles that each of Prospector's two veins covers in a layer.
inline constexpr int kVeinRun = 4;

/// Computes the probability of each layout of Prospector's layers. As in `PatternProbabilityModel`,
/// the layers form a chain, which here is linked by the two tiles where the veins go down. A fresh
/// layer has nearly two million layouts, so if the clues leave too many, it uses a sample.
///
/// It keeps the layers that it last searched, because a move changes nothing above its own layer.
class VeinProbabilityModel {
public:
  explicit VeinProbabilityModel(StackSize size);

  [[nodiscard]] StackSize size() const { return size_; }

  /// Only the current layer and the one below get layouts. The player knows nothing of deeper
  /// layers, so those get only an entropy.
  [[nodiscard]] std::optional<PebbleBelief> posterior(const Position& position, std::uint64_t seed);

  /// The tiles that one vein covers in one layer, with the probability of that path.
  struct VeinPath {
    TileSet tiles;
    int end = 0;
    double chance = 0;
  };

  /// The paths of both veins through one layer, and the links by which they enter and leave it.
  struct VeinPair {
    TileSet pebble;
    int from = 0;
    int to = 0;
    double chance = 0;
  };

private:
  /// What the forward pass found in one layer.
  struct SearchedLayer {
    LayerKnowledge known;
    std::vector<VeinPair> pairs;  ///< The pairs that fit what is known.
    /// The probability of leaving by each link, jointly with the clues down to this layer.
    std::vector<double> exits;
    Random random;  ///< The generator as the search left it.
    bool is_exact = true;
  };

  /// The layers that have been searched with one budget, from the surface down.
  struct ForwardPass {
    std::size_t budget = 0;  ///< About this many pairs are tried in each layer.
    std::uint64_t seed = 0;
    std::vector<SearchedLayer> layers = {};
  };

  [[nodiscard]] std::optional<PebbleBelief> posterior(const Position& position, std::uint64_t seed,
                                                      ForwardPass& pass) const;
  [[nodiscard]] SearchedLayer search_next_layer(const ForwardPass& pass,
                                                const LayerKnowledge& known) const;
  [[nodiscard]] const std::vector<double>& entries_of(const ForwardPass& pass, int layer) const;

  StackSize size_;
  std::vector<std::vector<VeinPath>> walks_;  ///< All possible paths, by their first tile.
  std::vector<double> surface_entries_;       ///< The weight of each link into the top layer.
  ForwardPass sampled_;
  ForwardPass exact_;
};

}  // namespace gridbox::dig
