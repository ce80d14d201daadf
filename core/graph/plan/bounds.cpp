#include "graph/plan/bounds.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "graph/plan/lines.hpp"

namespace gridbox::graph::plan {
namespace {

/// Each one more triples the time.
constexpr int kMostTerminals = 6;

/// Each is the beacon that is farthest from the Command Node and from those before it.
std::vector<Spot> far_flung_beacons(const Field& field) {
  std::vector<Spot> chosen;
  const auto solitude = [&](const Level::Beacon& beacon) {
    std::int64_t least = distance_squared(beacon.tile, {});
    for (const Spot other : chosen) {
      least = std::min(least, distance_squared(beacon.tile, field.tile(other)));
    }
    return least;
  };
  while (std::ssize(chosen) < std::min(kMostTerminals, field.beacons())) {
    chosen.push_back(field.spot(std::ranges::max(field.puzzle().beacons, {}, solitude).tile));
  }
  return chosen;
}

/// The cheapest trees to a set of terminals: each is a line to a struct at which the set is split.
Lines trees_to(const Field& field, const std::vector<Lines>& smaller, unsigned set) {
  const std::span<const Kind> kinds = field.carriers();
  std::vector<Costs> forks(kinds.size(), Costs(field.size(), kEndless));
  Costs goals(field.size(), kEndless);
  for (unsigned part = (set - 1) & set; part > (set ^ part); part = (part - 1) & set) {
    for (std::size_t k = 0; k < kinds.size(); ++k) {
      const Costs& one = smaller[part].from_struct[k];
      const Costs& other = smaller[set ^ part].from_struct[k];
      for (int spot = 0; spot < field.size(); ++spot) {
        forks[k][spot] = std::min<int>(forks[k][spot], one[spot] + other[spot]);
        goals[spot] = std::min<int>(goals[spot], traits(kinds[k]).cost + forks[k][spot]);
      }
    }
  }
  Lines trees(field, kinds, std::move(goals));
  for (std::size_t k = 0; k < kinds.size(); ++k) {
    Costs& costs = trees.from_struct[k];
    std::ranges::transform(costs, forks[k], costs.begin(), std::ranges::min);
  }
  return trees;
}

}  // namespace

int supply_bound(const Field& field, const Harvest& harvest) {
  const double wanted = field.total_burn() - field.command_output() - (kLeeway * field.beacons());
  if (wanted <= 0) return 0;
  if (wanted > harvest.total()) return kEndless;
  double least = kEndless;
  for (int pumps = 0; pumps <= field.sites(Kind::Pump).count(); ++pumps) {
    const int pumps_cost = pumps * traits(Kind::Pump).cost;
    if (pumps_cost >= least) break;
    const double most = harvest.most_in(field.sites(Kind::Farm), pumps);
    if (most == 0) continue;
    least = std::min(least, pumps_cost + (std::ceil(wanted / most) * traits(Kind::Farm).cost));
  }
  return static_cast<int>(least);
}

/// Dreyfus and Wagner's dynamic program, over the sets of terminals.
int steiner_bound(const Field& field, const Harvest& harvest) {
  const std::span<const Kind> kinds = field.carriers();
  const std::vector<Spot> terminals = far_flung_beacons(field);
  std::vector<Lines> trees{Lines(field, kinds, Costs(field.size(), kEndless))};
  std::vector<int> forests{0};
  for (unsigned set = 1; set < 1U << terminals.size(); ++set) {
    trees.push_back(std::has_single_bit(set)
                        ? Lines::to(field, kinds, terminals[std::countr_zero(set)])
                        : trees_to(field, trees, set));
    const Costs& from_spot = trees.back().from_spot;

    // A root is the Command Node, or a spot where a farm would make something.
    int least = kEndless;
    field.within(0).for_each([&](Spot spot) { least = std::min<int>(least, from_spot[spot]); });
    field.sites(Kind::Farm).for_each([&](Spot spot) {
      if (harvest.most_at(spot, 1) == 0) return;
      least = std::min<int>(least, from_spot[spot]);
    });
    for (unsigned part = (set - 1) & set; part > 0; part = (part - 1) & set) {
      least = std::min(least, forests[part] + forests[set ^ part]);
    }
    forests.push_back(least);
  }
  return forests.back();
}

}  // namespace gridbox::graph::plan
