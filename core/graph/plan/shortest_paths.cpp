#include "graph/plan/shortest_paths.hpp"

#include <algorithm>

#include "graph/plan/workbench.hpp"

namespace gridbox::graph::plan {
namespace {

double total_shortfall(const Field& field, Harvest& harvest, const Design& design) {
  std::vector<double> intake(design.size());
  harvest.count(design, intake);
  std::ignore = design.settle(intake);
  double total = 0;
  for (int i = 0; i < field.beacons(); ++i) {
    const double shortfall = field.burn(i) - intake[i];
    if (shortfall > kLeeway) total += shortfall;
  }
  return total;
}

/// The free spot where a farm gives a beacon most for the cost of it and its line.
Spot best_farmland(const Workbench& bench, const Harvest& harvest, const Costs& line_costs) {
  const Field& field = bench.field();
  Spots crowded;
  for (const Design::Node& node : bench.design.nodes) {
    if (node.kind == Kind::Farm) crowded |= field.around(node.spot, 2);
  }
  Spot best = kNowhere;
  double best_worth = 0;
  bench.free_sites(Kind::Farm).for_each([&](Spot spot) {
    const double yield = harvest.most_at(spot, 0) * (crowded.has(spot) ? 0.5 : 1);
    const double worth = std::min(yield, 1.0) / (traits(Kind::Farm).cost + line_costs[spot]);
    if (worth <= best_worth) return;
    best = spot;
    best_worth = worth;
  });
  return best;
}

}  // namespace

std::optional<Design> shortest_paths(const Field& field, Harvest harvest) {
  const int command = field.beacons();
  const std::span<const Kind> kinds = field.carriers();
  const auto farm_kind = std::ranges::find(kinds, Kind::Farm);
  std::vector<Costs> farm_lines;
  for (int i = 0; i < field.beacons() && farm_kind != kinds.end(); ++i) {
    farm_lines.push_back(
        Lines::to(field, kinds, field.beacon(i)).from_struct[farm_kind - kinds.begin()]);
  }

  Workbench bench(field, harvest, 0);
  Design design = Design::of(field, {});
  for (double shortfall = field.total_burn(); shortfall > 0;) {
    std::optional<Design> best;
    double best_worth = kLeeway;
    const auto try_line = [&](int from, int beacon) {
      if (!bench.lay_line(from, beacon)) return;
      const double gain = shortfall - total_shortfall(field, harvest, bench.design);
      const double worth = gain / (1 + bench.design.cost() - design.cost());
      if (worth <= best_worth) return;
      best = bench.design;
      best_worth = worth;
    };
    for (int beacon = 0; beacon < field.beacons(); ++beacon) {
      bench.take_up(design);
      try_line(command, beacon);
      bench.take_up(design);
      const Spot spot =
          farm_lines.empty() ? kNowhere : best_farmland(bench, harvest, farm_lines[beacon]);
      if (spot == kNowhere) continue;
      bench.put(bench.design.add(Kind::Farm), spot);
      try_line(design.size(), beacon);
    }
    if (!best) return std::nullopt;
    design = *std::move(best);
    shortfall = total_shortfall(field, harvest, design);
  }
  return design;
}

}  // namespace gridbox::graph::plan
