#include "graph/planner/design_editor.hpp"

#include <algorithm>

namespace gridbox::graph::planner {
namespace {

constexpr std::array kTrunkLine{Trunk};

/// A path may cost at most this much more than it would on an empty map.
constexpr int kMaxDetourCost = 8;

}  // namespace

DesignEditor::DesignEditor(const CellReachGraph& graph, const YieldModel& yields,
                           std::uint64_t seed)
    : random(seed), graph_(&graph), yields_(&yields) {
  for (std::vector<CostMap>& by_goal : costs_) by_goal.resize(graph.size());
}

void DesignEditor::reset(const NetworkDesign& start) {
  design = start;
  taken_ = {};
  for (const DesignNode& node : design.nodes) taken_.add(node.cell);
  work += 10 + design.size();
}

void DesignEditor::put(int node, Cell cell) {
  const Cell old = std::exchange(design.nodes[node].cell, cell);
  if (old != kNoCell) taken_.remove(old);
  if (cell != kNoCell) taken_.add(cell);
}

bool DesignEditor::reaches(int from, int to) const {
  const DesignNode& sender = design.nodes[from];
  return graph_->reach(sender.kind, sender.cell).has(design.nodes[to].cell);
}

bool DesignEditor::is_movable(int node) const { return !spec_of(design.nodes[node].kind).is_fixed; }

/// For each connection of a node, calls `visit` with the cells where the node could stand for that
/// connection to reach.
void DesignEditor::for_each_constraint(int node, auto&& visit) const {
  const auto constrain = [&](int sender, int other) {
    const Cell cell = design.nodes[other].cell;
    if (cell != kNoCell) visit(graph_->reach(design.nodes[sender].kind, cell));
  };
  for (const int to : design.nodes[node].receivers()) constrain(node, to);
  design.for_each_sender(node, [&](int from) { constrain(from, from); });
}

void DesignEditor::place(int node, CellSet choice) {
  std::vector<const CellSet*> constraints;
  for_each_constraint(node,
                      [&constraints](const CellSet& cells) { constraints.push_back(&cells); });
  while (!constraints.empty()) {
    std::swap(constraints[random.below(static_cast<int>(constraints.size()))], constraints.back());
    if (choice.intersects(*constraints.back())) choice &= *constraints.back();
    constraints.pop_back();
  }
  work += 15;
  if (choice.any()) put(node, pick_cell(design.nodes[node].kind, choice));
}

bool DesignEditor::shift_to_fit(int node) {
  if (!is_movable(node)) return false;
  CellSet choice = free_sites(design.nodes[node].kind);
  for_each_constraint(node, [&choice](const CellSet& cells) { choice &= cells; });
  work += 8;
  if (!choice.any()) return false;
  put(node, pick_cell(design.nodes[node].kind, choice));
  return true;
}

/// Picks a random cell. For a farm it samples several cells, and takes the one with the best yield.
Cell DesignEditor::pick_cell(StructKind kind, const CellSet& cells) {
  const int count = cells.count();
  Cell best = cells.nth(random.below(count));
  if (kind != Farm) return best;
  const int pumps = random.below(2);
  for (int tries = random.below(12); tries > 0; --tries, work += 2) {
    const Cell other = cells.nth(random.below(count));
    if (yields_->max_yield_at(other, pumps) > yields_->max_yield_at(best, pumps)) best = other;
  }
  return best;
}

const CostMap& DesignEditor::costs_to(Cell goal, bool is_trunk_line) {
  CostMap& costs = costs_[is_trunk_line ? 1 : 0][goal];
  if (costs.empty()) {
    const std::span<const StructKind> kinds = is_trunk_line ? kTrunkLine : graph_->carriers();
    costs = PathCosts::to(*graph_, kinds, goal).from_cell;
    work += 3 * graph_->size() * std::ssize(kinds);
  }
  return costs;
}

/// Returns the goal if it is in reach, or else a free cell in reach with the lowest cost to the
/// goal.
DesignEditor::NextHop DesignEditor::best_hop(StructKind kind, Cell from, Cell goal,
                                             const CostMap& costs) {
  const CellSet& reach = graph_->reach(kind, from);
  if (goal != kNoCell && reach.has(goal)) return {.cell = goal, .cost = 0};
  NextHop best;
  CellSet nearest;
  reach.for_each([&](Cell cell) {
    if (costs[cell] > best.cost || taken_.has(cell)) return;
    if (std::exchange(best.cost, costs[cell]) > costs[cell]) nearest = {};
    nearest.add(cell);
  });
  work += 10 + (reach.count() / 4);
  if (best.cost < kInfinity) best.cell = nearest.nth(random.below(nearest.count()));
  return best;
}

bool DesignEditor::connect_by_path(int from, int to) {
  if (!design.nodes[from].can_send() || !design.nodes[to].can_receive()) return false;
  if (reaches(from, to) && design.can_connect(from, to)) {
    design.connect(from, to);
    return true;
  }
  const bool is_trunk_line = design.nodes[from].kind == Trunk && !one_in(4);
  const std::span<const StructKind> kinds = is_trunk_line ? kTrunkLine : graph_->carriers();
  const Cell goal = design.nodes[to].cell;
  const CostMap& costs = costs_to(goal, is_trunk_line);

  NextHop hop = best_hop(design.nodes[from].kind, design.nodes[from].cell, kNoCell, costs);
  for (int budget = hop.cost + kMaxDetourCost; hop.cell != goal;) {
    if (hop.cell == kNoCell || hop.cost > budget) return false;
    const int node = design.add(kinds.front());
    put(node, hop.cell);
    design.connect(std::exchange(from, node), node);

    // The new struct gets the kind that makes the rest of the path cheapest.
    int least = kInfinity;
    for (const StructKind kind : kinds) {
      const NextHop next = best_hop(kind, design.nodes[node].cell, goal, costs);
      if (next.cost + spec_of(kind).cost >= least + random.below(2)) continue;
      least = next.cost + spec_of(kind).cost;
      design.nodes[node].kind = kind;
      hop = next;
    }
    if (least >= kInfinity) return false;
    budget -= spec_of(design.nodes[node].kind).cost;
  }
  design.connect(from, to);
  return true;
}

bool DesignEditor::repair() {
  prune();
  const int size = design.size();
  for (int from = 0; from < size; ++from) {
    const DesignNode sender = design.nodes[from];
    for (const int to : sender.receivers()) {
      if (reaches(from, to)) continue;
      const auto [first, second] = one_in(2) ? std::pair(from, to) : std::pair(to, from);
      if (!one_in(8) && (shift_to_fit(first) || shift_to_fit(second))) continue;
      design.disconnect(from, to);
      if (!connect_by_path(from, to)) return false;
    }
  }
  if (design.size() > size) prune();
  return true;
}

/// Returns the nodes that a source reaches, in depth-first postorder, which puts receivers before
/// senders except in cycles. It leaves every entry of `new_indexes_` negative.
std::vector<int> DesignEditor::downstream_first() {
  constexpr int kUnseen = -1;
  constexpr int kSeen = -2;
  const std::vector<DesignNode>& nodes = design.nodes;
  const int beacons = graph_->beacons();
  std::vector<int> order;
  order.reserve(nodes.size());
  new_indexes_.assign(nodes.size(), kUnseen);
  for (int root = beacons; root < design.size(); ++root) {
    const StructKind kind = nodes[root].kind;
    const bool is_root = kind == Command || kind == Farm || kind == Pump;
    if (!is_root || nodes[root].cell == kNoCell || new_indexes_[root] != kUnseen) continue;
    new_indexes_[root] = kSeen;
    for (stack_.emplace_back(root, 0); !stack_.empty();) {
      auto& [node, done] = stack_.back();
      if (done == nodes[node].outbound) {
        order.push_back(node);
        stack_.pop_back();
      } else if (const int to = nodes[node].targets[done++];
                 to >= beacons && new_indexes_[to] == kUnseen && nodes[to].cell != kNoCell) {
        new_indexes_[to] = kSeen;
        stack_.emplace_back(to, 0);
      }
    }
  }
  return order;
}

void DesignEditor::prune() {
  std::vector<DesignNode>& nodes = design.nodes;
  const int beacons = graph_->beacons();
  work += 10 + (3 * design.size());
  const std::vector<int> order = downstream_first();

  kept_.clear();
  const auto keep = [&](int node) {
    new_indexes_[node] = static_cast<int>(kept_.size());
    kept_.push_back(nodes[node]);
  };
  const auto is_kept = [&](int node) { return new_indexes_[node] >= 0; };
  for (int beacon = 0; beacon < beacons; ++beacon) keep(beacon);
  for (std::size_t before = 0; std::exchange(before, kept_.size()) != kept_.size();) {
    for (const int node : order) {
      if (!is_kept(node) && std::ranges::any_of(nodes[node].receivers(), is_kept)) keep(node);
    }
  }
  const std::size_t useful = kept_.size();
  for (const int node : order) {
    const StructKind kind = nodes[node].kind;
    if (!is_kept(node) && (kind == Command || kind == Pump)) keep(node);
  }

  for (int node = 0; node < design.size(); ++node) {
    if (!is_kept(node)) put(node, kNoCell);
  }
  std::swap(nodes, kept_);
  for (DesignNode& node : nodes) node.inbound = 0;
  for (int from = 0; from < design.size(); ++from) {
    const DesignNode old = nodes[from];
    nodes[from].outbound = 0;
    for (const int to : old.receivers()) {
      if (is_kept(to) && new_indexes_[to] < static_cast<int>(useful)) {
        design.connect(from, new_indexes_[to]);
      }
    }
  }
}

}  // namespace gridbox::graph::planner
