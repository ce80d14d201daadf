#include "graph/planner/placement.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <tuple>

namespace gridbox::graph::planner {
namespace {

int count_pumps(const NetworkDesign& design) {
  return static_cast<int>(std::ranges::count(design.nodes, Pump, &DesignNode::kind));
}

}  // namespace

Topology Topology::of_beacons(const CellReachGraph& graph) {
  Topology topology{.design = NetworkDesign::of_beacons(graph), .domains = {}};
  for (const DesignNode& beacon : topology.design.nodes) topology.domains.emplace_back(beacon.cell);
  return topology;
}

int Topology::add(StructKind kind, const CellSet& domain) {
  domains.push_back(domain);
  return design.add(kind, kind == Command ? domain.nth(0) : kNoCell);
}

/// Removes from `domain` each cell that is in reach of no cell of `other`. Returns whether it
/// removed any.
bool ConstraintPropagator::revise(CellSet& domain, StructKind sender, const CellSet& other) {
  work += 2 + (domain.count() / 3);
  return domain.keep_if([&](Cell cell) { return graph_->reach(sender, cell).intersects(other); });
}

bool ConstraintPropagator::propagate(Topology& topology, std::vector<int> changed) {
  auto& [design, domains] = topology;
  const auto note = [&changed](int node) {
    if (std::ranges::count(changed, node) == 0) changed.push_back(node);
  };
  while (!changed.empty()) {
    const int node = changed.back();
    changed.pop_back();
    const int cells = domains[node].count();
    if (cells == 0) return false;

    // Once a node has only one cell left, no other node can use that cell.
    if (cells == 1 && design.nodes[node].cell == kNoCell) {
      const Cell cell = design.nodes[node].cell = domains[node].nth(0);
      for (int other = 0; other < design.size(); ++other) {
        if (other == node || !domains[other].has(cell)) continue;
        domains[other].remove(cell);
        note(other);
      }
    }
    for (const int to : design.nodes[node].receivers()) {
      if (revise(domains[to], design.nodes[node].kind, domains[node])) note(to);
    }
    design.for_each_sender(node, [&](int from) {
      if (revise(domains[from], design.nodes[from].kind, domains[node])) note(from);
    });
  }
  CellSet room;
  for (const CellSet& domain : domains) room |= domain;
  return room.count() >= design.size();
}

bool ConstraintPropagator::propagate_all(Topology& topology) {
  const auto all = std::views::iota(0, topology.design.size());
  return propagate(topology, {all.begin(), all.end()});
}

/// Computes an upper bound on each node's output. Adding farms only lowers a farm's yield, so its
/// current yield is a bound once the farm and all Pumps are placed.
void ConstraintPropagator::count_outputs(const Topology& topology) {
  const auto& [design, domains] = topology;
  inflow_.resize(design.size());
  work += design.size() + (20 * yields_.compute_outputs(design, inflow_));
  const bool are_pumps_placed = std::ranges::none_of(design.nodes, [](const DesignNode& node) {
    return node.kind == Pump && node.cell == kNoCell;
  });
  for (int i = 0; i < design.size(); ++i) {
    const DesignNode& node = design.nodes[i];
    if (node.kind != Farm || (node.cell != kNoCell && are_pumps_placed)) continue;
    work += domains[i].count() / 4;
    inflow_[i] = yields_.max_yield_in(domains[i], count_pumps(design));
  }
}

bool ConstraintPropagator::may_feed(const Topology& topology, int first_open) {
  const NetworkDesign& design = topology.design;
  count_outputs(topology);
  supply_ = std::reduce(inflow_.begin(), inflow_.end());
  std::fill(inflow_.begin() + first_open, inflow_.end(), kInfinity);
  work += design.size() * design.propagate_flow(inflow_);
  for (int i = 0; i < graph_->beacons(); ++i) {
    if (inflow_[i] + kEpsilon < graph_->burn(i)) return false;
  }
  return true;
}

/// Pumps are placed first and farms second, because they decide the supply. Ties go to the node
/// with the fewest cells left, which fails soonest.
std::optional<std::pair<int, Cell>> ConstraintPropagator::choose(const Topology& topology) const {
  const auto& [design, domains] = topology;
  std::optional<std::tuple<bool, bool, int, int>> first;
  for (int i = 0; i < design.size(); ++i) {
    const DesignNode& node = design.nodes[i];
    if (node.cell != kNoCell) continue;
    const std::tuple rank{node.kind != Pump, node.kind != Farm, domains[i].count(), i};
    if (!first || rank < *first) first = rank;
  }
  if (!first) return std::nullopt;

  const int node = std::get<3>(*first);
  const int pumps = count_pumps(design);
  Cell best = domains[node].nth(0);
  if (design.nodes[node].kind == Farm) {
    domains[node].for_each([&](Cell cell) {
      if (yields_.max_yield_at(cell, pumps) > yields_.max_yield_at(best, pumps)) best = cell;
    });
  }
  return std::pair(node, best);
}

PlacementSearch::PlacementSearch(Topology topology, ConstraintPropagator& propagator) {
  if (propagator.propagate_all(topology)) push(std::move(topology), {}, propagator);
}

std::optional<NetworkDesign> PlacementSearch::step(ConstraintPropagator& propagator) {
  Topology elsewhere = std::move(pending_.back());
  pending_.pop_back();
  const auto choice = propagator.choose(elsewhere);
  if (!choice) return std::move(elsewhere.design);

  const auto [node, cell] = *choice;
  Topology there = elsewhere;
  there.domains[node] = CellSet(cell);
  elsewhere.domains[node].remove(cell);
  propagator.work += 10 + (2 * there.design.size());
  push(std::move(elsewhere), {node}, propagator);
  push(std::move(there), {node}, propagator);
  return std::nullopt;
}

void PlacementSearch::push(Topology topology, std::vector<int> changed,
                           ConstraintPropagator& propagator) {
  if (propagator.propagate(topology, std::move(changed)) &&
      propagator.may_feed(topology, topology.design.size())) {
    pending_.push_back(std::move(topology));
  }
}

}  // namespace gridbox::graph::planner
