#pragma once

#include <span>
#include <vector>

#include "graph/planner/design.hpp"

namespace gridbox::graph::planner {

/// The planner computes rates in floating point, while the game rounds them. A shortfall below this
/// is ignored, and the game's own rules check the final design.
inline constexpr double kEpsilon = 2e-5;

/// A farm that makes less than this would take too long to pay for other structs.
inline constexpr double kMinUsefulYield = 0.05;

/// Computes farm yields for the planner. It follows the same rules as `Soil`, but uses a flat array
/// for speed.
class YieldModel {
public:
  explicit YieldModel(const CellReachGraph& graph);

  /// Returns an upper bound on a farm's yield at a cell, given the number of Pumps on the map.
  [[nodiscard]] double max_yield_at(Cell cell, int pumps) const {
    const LoneFarmYield& bounds = bounds_[cell];
    return std::min(bounds.without_pumps + (pumps * bounds.gain_per_pump), bounds.with_all_pumps);
  }

  /// Returns the largest `max_yield_at` of the given cells.
  [[nodiscard]] double max_yield_in(const CellSet& cells, int pumps) const;

  /// Returns an upper bound on the total yield of the whole map, including ground that Pumps could
  /// water.
  [[nodiscard]] double total() const { return total_; }

  /// Writes each node's output to `outputs`. Nodes that are not placed yet are ignored. Returns the
  /// number of farms, as a measure of the work.
  int compute_outputs(const NetworkDesign& design, std::span<double> outputs);

  /// Returns what each node makes and receives in the steady state.
  [[nodiscard]] std::vector<double> inflows(const NetworkDesign& design);

private:
  /// What a single farm would yield at one cell.
  struct LoneFarmYield {
    double without_pumps = 0;
    double gain_per_pump = 0;  ///< The most that one Pump can add.
    double with_all_pumps = 0;
  };

  /// The work that a farm puts into the tile at one offset from it.
  struct FarmWorkAtOffset {
    int offset;
    double work;
  };

  [[nodiscard]] int padded(Cell cell) const { return padded_indexes_[cell]; }
  [[nodiscard]] double yield(Cell cell) const;
  void water(Cell pump, int change);
  void work(Cell farm);

  double command_output_;
  double soil_factor_;
  /// Each cell's index in the arrays below. They have a margin around the map, so that no bounds
  /// checks are needed.
  std::vector<int> padded_indexes_;
  std::vector<FarmWorkAtOffset> work_offsets_;
  std::vector<int> watered_offsets_;
  std::vector<std::uint8_t> is_barren_;
  std::vector<int> wetness_;  ///< Positive for soil and for watered ground.
  std::vector<double> work_;
  std::vector<LoneFarmYield> bounds_;
  double total_ = 0;
};

}  // namespace gridbox::graph::planner
