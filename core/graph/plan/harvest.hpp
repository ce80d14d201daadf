#pragma once

#include <span>
#include <vector>

#include "graph/plan/design.hpp"

namespace gridbox::graph::plan {

/// Our rates are not rounded as the game's are. Within this they count as enough, and the game's
/// own rules have the last word.
inline constexpr double kLeeway = 2e-5;

/// A farm that makes less would take too long to pay for what lies beyond it.
inline constexpr double kLeastUsefulYield = 0.05;

/// What farms make on a field: `Soil`'s sums, on one flat grid.
class Harvest {
public:
  explicit Harvest(const Field& field);

  /// The most that a farm can make on a spot, with so many Pumps on the map.
  [[nodiscard]] double most_at(Spot spot, int pumps) const {
    const Prospect& prospect = prospects_[spot];
    return std::min(prospect.dry + (pumps * prospect.with_a_pump), prospect.wettest);
  }

  /// The same, on the best of some spots.
  [[nodiscard]] double most_in(const Spots& spots, int pumps) const;

  /// What all the soil, and all that Pumps can water, gives at most.
  [[nodiscard]] double total() const { return total_; }

  /// Sets what the Command Node and each farm make, and 0 for the rest. Nodes that have no spot
  /// yet are left out. Returns the number of farms.
  int count(const Design& design, std::span<double> outputs);

private:
  struct Prospect {
    double dry = 0;
    double with_a_pump = 0;  ///< What the best Pump for this spot adds.
    double wettest = 0;
  };

  struct Effort {
    int offset;
    double work;
  };

  [[nodiscard]] int cell(Spot spot) const { return cells_[spot]; }
  [[nodiscard]] double yield(Spot spot) const;
  void water(Spot pump, int change);
  void work(Spot farm);

  double command_output_;
  double richness_;
  std::vector<int> cells_;  ///< The grid has a margin, so that no farm's tiles fall off it.
  std::vector<Effort> efforts_;
  std::vector<int> watered_offsets_;
  std::vector<std::uint8_t> is_barren_;
  std::vector<int> wetness_;  ///< Above 0 where the ground yields.
  std::vector<double> work_;
  std::vector<Prospect> prospects_;
  double total_ = 0;
};

}  // namespace gridbox::graph::plan
