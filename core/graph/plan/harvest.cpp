#include "graph/plan/harvest.hpp"

#include <algorithm>
#include <cmath>

namespace gridbox::graph::plan {

Harvest::Harvest(const Field& field)
    : command_output_(field.command_output()),
      richness_(field.puzzle().soil_percent / 100.0),
      prospects_(field.size()) {
  const Map& map = field.puzzle().map;
  const int range = traits(Kind::Farm).range;
  const Map grid{.area = map.area.grown(range), .surfaces = {}};
  const int width = grid.area.width();
  Area::around({}, range).for_each_tile([&](Tile step) {
    const double work = 1 - (std::sqrt(static_cast<double>(distance_squared({}, step))) / range);
    const int offset = (step.y * width) + step.x;
    if (work > 0) efforts_.push_back({.offset = offset, .work = work});
    if (in_range({}, step, traits(Kind::Pump).range)) watered_offsets_.push_back(offset);
  });
  map.area.for_each_tile([&](Tile tile) { cells_.push_back(grid.index_of(tile)); });
  grid.area.for_each_tile([&](Tile tile) {
    is_barren_.push_back(map.at(tile) == Surface::Barren ? 1 : 0);
    wetness_.push_back(map.at(tile) == Surface::Soil ? 1 : 0);
  });
  work_.resize(wetness_.size());

  const Spots& farms = field.sites(Kind::Farm);
  const Spots& pumps = field.sites(Kind::Pump);
  farms.for_each([&](Spot spot) { prospects_[spot].dry = yield(spot); });
  pumps.for_each([&](Spot pump) {
    water(pump, 1);
    (field.around(pump, range + traits(Kind::Pump).range) & farms).for_each([&](Spot spot) {
      Prospect& prospect = prospects_[spot];
      prospect.with_a_pump = std::max(prospect.with_a_pump, yield(spot) - prospect.dry);
    });
    water(pump, -1);
  });

  pumps.for_each([&](Spot pump) { water(pump, 1); });
  farms.for_each([&](Spot spot) { prospects_[spot].wettest = yield(spot); });
  farms.for_each([&](Spot spot) { work(spot); });
  farms.for_each([&](Spot spot) { total_ += yield(spot); });
  pumps.for_each([&](Spot pump) { water(pump, -1); });
  std::ranges::fill(work_, 0);
}

double Harvest::most_in(const Spots& spots, int pumps) const {
  double most = 0;
  spots.for_each([&](Spot spot) { most = std::max(most, most_at(spot, pumps)); });
  return most;
}

int Harvest::count(const Design& design, std::span<double> outputs) {
  const auto for_each_placed = [&design](Kind kind, auto&& visit) {
    for (int i = 0; i < design.size(); ++i) {
      const Design::Node& node = design.nodes[i];
      if (node.kind == kind && node.spot != kNowhere) visit(i, node.spot);
    }
  };
  int farms = 0;
  std::ranges::fill(outputs, 0);
  for_each_placed(Kind::Command, [&](int i, Spot) { outputs[i] = command_output_; });
  for_each_placed(Kind::Pump, [&](int, Spot spot) { water(spot, 1); });
  for_each_placed(Kind::Farm, [&](int, Spot spot) { work(spot); });
  for_each_placed(Kind::Farm, [&](int i, Spot spot) { outputs[i] = yield(spot); });
  for_each_placed(Kind::Pump, [&](int, Spot spot) { water(spot, -1); });
  for_each_placed(Kind::Farm, [&](int, Spot spot) {
    for (const Effort& effort : efforts_) work_[cell(spot) + effort.offset] = 0;
    ++farms;
  });
  return farms;
}

double Harvest::yield(Spot spot) const {
  double total = 0;
  for (const auto [offset, work] : efforts_) {
    const int at = cell(spot) + offset;
    if (wetness_[at] > 0) total += work_[at] > 1 ? work / work_[at] : work;
  }
  return total * richness_;
}

void Harvest::water(Spot pump, int change) {
  for (const int offset : watered_offsets_) {
    wetness_[cell(pump) + offset] += change * is_barren_[cell(pump) + offset];
  }
}

void Harvest::work(Spot farm) {
  for (const Effort& effort : efforts_) work_[cell(farm) + effort.offset] += effort.work;
}

}  // namespace gridbox::graph::plan
