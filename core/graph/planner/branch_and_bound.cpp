// An exact search over network topologies, by branch and bound. In a cheapest network, every struct
// except a Pump has a path to a beacon. The search therefore grows a topology backwards from the
// beacons, and gives each node in turn its senders, which can be existing nodes or new ones.

#include <algorithm>

#include "graph/planner/exact_search.hpp"

namespace gridbox::graph::planner {
namespace {

class BranchAndBound final : public ExactSearch {
public:
  BranchAndBound(const CellReachGraph& graph, const YieldModel& yields, FinalDesignCheck accepts)
      : ExactSearch(graph, yields, std::move(accepts)), graph_(&graph) {
    sender_kinds_.push_back(Command);
    sender_kinds_.insert(sender_kinds_.end(), graph.carriers().begin(), graph.carriers().end());
  }

private:
  /// A node of the search tree: a topology in which only some nodes have all their senders.
  struct PartialTopology {
    Topology topology;
    int budget = 0;  ///< The cost that must still be spent on structs.
    int pumps = 0;
    bool has_command = false;
    /// The node whose senders are being chosen. Earlier nodes already have theirs.
    int receiver = 0;
    // Senders are added in a fixed order, so that each set of senders is tried only once.
    int next_node = 0;
    int next_kind = 0;
  };

  void start(int cost) override {
    pending_.clear();
    PartialTopology root{.topology = Topology::of_beacons(*graph_), .budget = cost};
    for (; root.budget >= 0 && root.pumps <= graph_->sites(Pump).count(); ++root.pumps) {
      pending_.push_back(root);
      root.topology.add(Pump, graph_->sites(Pump));
      root.budget -= spec_of(Pump).cost;
    }
  }

  [[nodiscard]] bool has_work() const override { return !pending_.empty(); }

  std::optional<Topology> step(ConstraintPropagator& propagator) override {
    PartialTopology partial = std::move(pending_.back());
    pending_.pop_back();
    const NetworkDesign& design = partial.topology.design;
    if (partial.receiver == design.size()) {
      return partial.budget == 0 ? std::optional(std::move(partial.topology)) : std::nullopt;
    }

    const DesignNode& receiver = design.nodes[partial.receiver];
    if (receiver.can_receive() && receiver.kind != Pump) {
      try_new_senders(partial, propagator);
      try_old_senders(partial, propagator);
    }
    const bool needs_sender =
        receiver.kind != Farm && receiver.kind != Command && receiver.kind != Pump;
    if (receiver.inbound > 0 || !needs_sender) {
      ++partial.receiver;
      partial.next_node = partial.next_kind = 0;
      if (is_promising(partial, propagator)) pending_.push_back(std::move(partial));
    }
    return std::nullopt;
  }

  void try_old_senders(const PartialTopology& partial, ConstraintPropagator& propagator) {
    const auto& [design, domains] = partial.topology;
    for (int from = partial.next_node; from < design.size(); ++from) {
      if (!design.can_connect(from, partial.receiver)) continue;
      PartialTopology child = partial;
      child.next_node = from + 1;
      try_edge(std::move(child), from, propagator);
    }
  }

  void try_new_senders(const PartialTopology& partial, ConstraintPropagator& propagator) {
    for (int k = partial.next_kind; k < std::ssize(sender_kinds_); ++k) {
      const StructKind kind = sender_kinds_[k];
      if (kind == Command ? partial.has_command : spec_of(kind).cost > partial.budget) continue;
      CellSet domain = graph_->sites(kind);
      for (const DesignNode& node : partial.topology.design.nodes) {
        if (node.cell != kNoCell) domain.remove(node.cell);
      }
      PartialTopology child = partial;
      const int from = child.topology.add(kind, domain);
      child.budget -= spec_of(kind).cost;
      child.has_command = child.has_command || kind == Command;
      child.next_node = from + 1;
      child.next_kind = k;
      try_edge(std::move(child), from, propagator);
    }
  }

  void try_edge(PartialTopology child, int from, ConstraintPropagator& propagator) {
    child.topology.design.connect(from, child.receiver);
    propagator.work += 10 + (2 * child.topology.design.size());
    // The cheap bound is tested first, which avoids most calls of `propagate`.
    if (is_promising(child, propagator) &&
        propagator.propagate(child.topology, {from, child.receiver})) {
      pending_.push_back(std::move(child));
    }
  }

  /// Whether the topology could feed every beacon, and the remaining budget could buy enough
  /// supply.
  bool is_promising(const PartialTopology& partial, ConstraintPropagator& propagator) {
    if (!propagator.may_feed(partial.topology, partial.receiver)) return false;
    const auto open = std::span(partial.topology.domains).subspan(partial.receiver);
    const auto is_near = [&](const CellSet& domain) {
      return domain.intersects(graph_->within(partial.budget));
    };
    double supply = propagator.supply();
    if (!partial.has_command && std::ranges::any_of(open, is_near)) {
      supply += graph_->command_output();
    }
    const int farms = open.empty() ? 0 : partial.budget / spec_of(Farm).cost;
    supply += farms * best_yield(partial.pumps, propagator.yields());
    return supply + (kEpsilon * graph_->beacons()) >= graph_->total_burn();
  }

  double best_yield(int pumps, const YieldModel& yields) {
    for (auto known = static_cast<int>(best_yields_.size()); known <= pumps; ++known) {
      best_yields_.push_back(yields.max_yield_in(graph_->sites(Farm), known));
    }
    return best_yields_[pumps];
  }

  const CellReachGraph* graph_;
  std::vector<StructKind> sender_kinds_;
  std::vector<double> best_yields_;  ///< Entry n is the best yield of one farm with n Pumps.
  std::vector<PartialTopology> pending_;
};

}  // namespace

std::unique_ptr<ExactSearch> branch_and_bound(const CellReachGraph& graph, const YieldModel& yields,
                                              FinalDesignCheck accepts) {
  return std::make_unique<BranchAndBound>(graph, yields, std::move(accepts));
}

}  // namespace gridbox::graph::planner
