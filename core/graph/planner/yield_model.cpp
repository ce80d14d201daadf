#include "graph/planner/yield_model.hpp"

#include <algorithm>
#include <cmath>

namespace gridbox::graph::planner {

YieldModel::YieldModel(const CellReachGraph& graph)
    : command_output_(graph.command_output()),
      soil_factor_(graph.puzzle().soil_percent / 100.0),
      bounds_(graph.size()) {
  const TileMap& map = graph.puzzle().map;
  const int range = spec_of(Farm).range;
  const TileMap grid{.area = map.area.grown(range)};
  const int width = grid.area.width();
  Area::around({}, range).for_each_tile([&](Tile step) {
    const double work = 1 - (std::sqrt(static_cast<double>(distance_squared({}, step))) / range);
    const int offset = (step.y * width) + step.x;
    if (work > 0) work_offsets_.push_back({.offset = offset, .work = work});
    if (in_range({}, step, spec_of(Pump).range)) watered_offsets_.push_back(offset);
  });
  map.area.for_each_tile([&](Tile tile) { padded_indexes_.push_back(grid.index_of(tile)); });
  grid.area.for_each_tile([&](Tile tile) {
    is_barren_.push_back(map.at(tile) == Surface::Barren ? 1 : 0);
    wetness_.push_back(map.at(tile) == Surface::Soil ? 1 : 0);
  });
  work_.resize(wetness_.size());

  const CellSet& farms = graph.sites(Farm);
  const CellSet& pumps = graph.sites(Pump);
  farms.for_each([&](Cell cell) { bounds_[cell].without_pumps = yield(cell); });
  pumps.for_each([&](Cell pump) {
    water(pump, 1);
    (graph.around(pump, range + spec_of(Pump).range) & farms).for_each([&](Cell cell) {
      LoneFarmYield& bounds = bounds_[cell];
      bounds.gain_per_pump = std::max(bounds.gain_per_pump, yield(cell) - bounds.without_pumps);
    });
    water(pump, -1);
  });

  pumps.for_each([&](Cell pump) { water(pump, 1); });
  farms.for_each([&](Cell cell) { bounds_[cell].with_all_pumps = yield(cell); });
  farms.for_each([&](Cell cell) { work(cell); });
  farms.for_each([&](Cell cell) { total_ += yield(cell); });
  pumps.for_each([&](Cell pump) { water(pump, -1); });
  std::ranges::fill(work_, 0);
}

double YieldModel::max_yield_in(const CellSet& cells, int pumps) const {
  double most = 0;
  cells.for_each([&](Cell cell) { most = std::max(most, max_yield_at(cell, pumps)); });
  return most;
}

int YieldModel::compute_outputs(const NetworkDesign& design, std::span<double> outputs) {
  const auto for_each_placed = [&design](StructKind kind, auto&& visit) {
    for (int i = 0; i < design.size(); ++i) {
      const DesignNode& node = design.nodes[i];
      if (node.kind == kind && node.cell != kNoCell) visit(i, node.cell);
    }
  };
  int farms = 0;
  std::ranges::fill(outputs, 0);
  for_each_placed(Command, [&](int i, Cell) { outputs[i] = command_output_; });
  for_each_placed(Pump, [&](int, Cell cell) { water(cell, 1); });
  for_each_placed(Farm, [&](int, Cell cell) { work(cell); });
  for_each_placed(Farm, [&](int i, Cell cell) { outputs[i] = yield(cell); });
  for_each_placed(Pump, [&](int, Cell cell) { water(cell, -1); });
  for_each_placed(Farm, [&](int, Cell cell) {
    for (const FarmWorkAtOffset& entry : work_offsets_) work_[padded(cell) + entry.offset] = 0;
    ++farms;
  });
  return farms;
}

std::vector<double> YieldModel::inflows(const NetworkDesign& design) {
  std::vector<double> inflow(design.size());
  compute_outputs(design, inflow);
  std::ignore = design.propagate_flow(inflow);
  return inflow;
}

double YieldModel::yield(Cell cell) const {
  double total = 0;
  for (const auto [offset, work] : work_offsets_) {
    const int at = padded(cell) + offset;
    if (wetness_[at] > 0) total += work_[at] > 1 ? work / work_[at] : work;
  }
  return total * soil_factor_;
}

void YieldModel::water(Cell pump, int change) {
  for (const int offset : watered_offsets_) {
    wetness_[padded(pump) + offset] += change * is_barren_[padded(pump) + offset];
  }
}

void YieldModel::work(Cell farm) {
  for (const FarmWorkAtOffset& entry : work_offsets_) {
    work_[padded(farm) + entry.offset] += entry.work;
  }
}

}  // namespace gridbox::graph::planner
