#include "graph/flow/max_flow.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <utility>

namespace gridbox::graph {
namespace {

using Index = std::uint32_t;
constexpr Index kNone = UINT32_MAX;

/// An amount of currency per tick. What one struct makes or passes on fits in 32 bits.
using FlowAmount = std::int32_t;

/// The built structs that have a path to the sink, nearest first, with the flow on their
/// connections. Searching this compact copy is several times faster than searching the `Network`.
struct ResidualGraph {
  struct Node {
    StructId id = kNoStruct;
    FlowAmount spare = 0;  ///< The part of the struct's output that is not used yet.
    Index first_in = 0;    ///< The index of its first inbound arc. The others follow it.
    /// The head of a linked list of its outbound arcs that have had flow.
    Index first_used = kNone;
  };

  struct Arc {
    Index from = 0;
    Index to = 0;
    FlowAmount capacity = 0;
    FlowAmount flow = 0;
    Index next_used = kNone;
    bool is_used = false;
  };

  /// The first node is the sink. The last is a sentinel that marks the end of the arcs.
  std::vector<Node> nodes;
  std::vector<Arc> arcs;

  ResidualGraph(const World& world, StructId sink) : nodes{{.id = sink}} {
    const Network& network = world.network();
    nodes.reserve(network.size() + 1);
    arcs.reserve(network.ledger().edges.size());
    std::vector<Index> index_of(network.ledger().accounts(), kNone);
    index_of[sink] = 0;
    for (Index next = 0; next < nodes.size(); ++next) {
      nodes[next].first_in = arcs.size();
      network.for_each_sender(nodes[next].id, [&](StructId from) {
        if (index_of[from] == kNone) {
          if (!world.is_active(from)) return;
          index_of[from] = nodes.size();
          nodes.push_back({.id = from, .spare = static_cast<FlowAmount>(world.output(from))});
        }
        const auto capacity = static_cast<FlowAmount>(network.ledger().payload[from] * kUnit);
        arcs.push_back({.from = index_of[from], .to = next, .capacity = capacity});
      });
    }
    nodes.push_back({.first_in = static_cast<Index>(arcs.size())});
  }

  void add_flow(Index index, FlowAmount amount) {
    Arc& arc = arcs[index];
    arc.flow += amount;
    if (!std::exchange(arc.is_used, true)) {
      arc.next_used = std::exchange(nodes[arc.from].first_used, index);
    }
  }
};

/// Finds a maximum flow by augmenting along shortest paths, as in the Edmonds–Karp algorithm. It
/// searches backwards from the sink, and augments along the whole search tree at once, so a
/// thousand weak farms need only one search.
class MaxFlowSearch {
public:
  MaxFlowSearch(const World& world, StructId sink)
      : world_(&world), graph_(world, sink), is_reached_(graph_.nodes.size()) {
    tree_.reserve(graph_.nodes.size());
  }

  /// Runs one search, and returns the amount by which it increased the flow.
  Currency augment() {
    grow_tree();
    // The first pass, from the leaves to the root, finds what each subtree could deliver. The
    // second pass, from the root to the leaves, assigns the actual flow.
    for (TreeNode& entry : tree_ | std::views::drop(1) | std::views::reverse) {
      entry.amount = std::min(entry.amount + graph_.nodes[entry.node].spare, entry.residual);
      tree_[entry.parent].amount += entry.amount;
    }
    const Currency gained = tree_.front().amount;
    for (TreeNode& entry : tree_ | std::views::drop(1)) {
      FlowAmount& wanted = tree_[entry.parent].amount;
      entry.amount = std::min(entry.amount, wanted);
      if (entry.amount == 0) continue;
      wanted -= entry.amount;
      // If the arc points from the parent to this node, augmenting cancels flow on it.
      const bool is_reverse = graph_.arcs[entry.arc].to == entry.node;
      graph_.add_flow(entry.arc, is_reverse ? -entry.amount : entry.amount);

      FlowAmount& spare = graph_.nodes[entry.node].spare;
      const FlowAmount made = std::min(entry.amount, spare);
      spare -= made;
      entry.amount -= made;
    }
    return gained;
  }

  /// Fills in the minimum cut. After a search that found no more flow, the tree holds exactly the
  /// sink's side of that cut.
  void describe_cut(MaxFlow& result) const {
    for (const TreeNode& entry : tree_) {
      const StructId id = graph_.nodes[entry.node].id;
      if (entry.node != 0 && world_->output(id) > 0) result.exhausted_sources.push_back(id);
      for_each_arc_into(entry.node, [&](Index /*index*/, const ResidualGraph::Arc& arc) {
        if (is_reached_[arc.from] != 0) return;
        result.saturated_edges.push_back({.from = graph_.nodes[arc.from].id, .to = id});
      });
      if (world_->building() == 0) continue;
      world_->network().for_each_sender(id, [&](StructId from) {
        if (!world_->is_active(from)) result.unbuilt.push_back(from);
      });
    }
  }

private:
  struct TreeNode {
    Index node = 0;
    Index parent = 0;  ///< The parent's index in `tree_`.
    Index arc = 0;     ///< The arc between this node and its parent.
    FlowAmount residual = 0;
    FlowAmount amount = 0;
  };

  void for_each_arc_into(Index node, auto&& visit) const {
    for (Index arc = graph_.nodes[node].first_in; arc < graph_.nodes[node + 1].first_in; ++arc) {
      visit(arc, graph_.arcs[arc]);
    }
  }

  /// Builds a breadth-first tree from the sink. It stops at twice the size at which it first met
  /// unused output. Nearby sources are then found quickly, and distant ones still take few
  /// searches.
  void grow_tree() {
    std::size_t enough = SIZE_MAX;
    std::ranges::fill(is_reached_, 0);
    tree_.assign(1, {});
    is_reached_[0] = 1;
    for (Index next = 0; next < tree_.size() && tree_.size() < enough; ++next) {
      const auto reach = [&](Index node, Index arc, FlowAmount residual) {
        if (residual == 0 || std::exchange(is_reached_[node], 1) != 0) return;
        tree_.push_back({.node = node, .parent = next, .arc = arc, .residual = residual});
        if (graph_.nodes[node].spare > 0) enough = std::min(enough, 2 * tree_.size());
      };
      const Index node = tree_[next].node;
      for_each_arc_into(node, [&](Index index, const ResidualGraph::Arc& arc) {
        reach(arc.from, index, arc.capacity - arc.flow);
      });
      for (Index arc = graph_.nodes[node].first_used; arc != kNone;
           arc = graph_.arcs[arc].next_used) {
        reach(graph_.arcs[arc].to, arc, graph_.arcs[arc].flow);
      }
    }
  }

  const World* world_;
  ResidualGraph graph_;
  std::vector<std::uint8_t> is_reached_;
  std::vector<TreeNode> tree_;
};

}  // namespace

MaxFlow max_flow(const World& world, StructId sink) {
  MaxFlow result;
  MaxFlowSearch search(world, sink);
  while (const Currency gained = search.augment()) result.max_inflow += gained;
  search.describe_cut(result);
  return result;
}

}  // namespace gridbox::graph
