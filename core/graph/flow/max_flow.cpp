#include "graph/flow/max_flow.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <utility>

namespace gridbox::graph {
namespace {

using Index = std::uint32_t;
constexpr Index kNone = UINT32_MAX;

/// An amount that fits in 32 bits, as what one struct makes or passes on does.
using Amount = std::int32_t;

/// The ACTIVE structs that have a path to the sink, nearest first, and the links between them.
/// Searching this copy is several times as quick as following the network's own lists.
struct Upstream {
  struct Node {
    StructId id = kNoStruct;
    Amount spare = 0;          ///< The output that is not yet on its way.
    Index first_in = 0;        ///< Its arcs run from here to the next node's.
    Index first_used = kNone;  ///< A list of the arcs out of it that have carried something.
  };

  struct Arc {
    Index from = 0;
    Index to = 0;
    Amount capacity = 0;
    Amount flow = 0;
    Index next_used = kNone;
    bool is_used = false;
  };

  std::vector<Node> nodes;  ///< The sink is the first, and the last only marks the end of the arcs.
  std::vector<Arc> arcs;

  Upstream(const World& world, StructId sink) : nodes{{.id = sink}} {
    const Network& network = world.network();
    nodes.reserve(network.size() + 1);
    arcs.reserve(network.ledger().links.size());
    std::vector<Index> index_of(network.ledger().accounts(), kNone);
    index_of[sink] = 0;
    for (Index next = 0; next < nodes.size(); ++next) {
      nodes[next].first_in = arcs.size();
      network.for_each_sender(nodes[next].id, [&](StructId from) {
        if (index_of[from] == kNone) {
          if (!world.is_active(from)) return;
          index_of[from] = nodes.size();
          nodes.push_back({.id = from, .spare = static_cast<Amount>(world.output(from))});
        }
        const auto capacity = static_cast<Amount>(network.ledger().payload[from] * kOne);
        arcs.push_back({.from = index_of[from], .to = next, .capacity = capacity});
      });
    }
    nodes.push_back({.first_in = static_cast<Index>(arcs.size())});
  }

  void add_flow(Index index, Amount amount) {
    Arc& arc = arcs[index];
    arc.flow += amount;
    if (!std::exchange(arc.is_used, true)) {
      arc.next_used = std::exchange(nodes[arc.from].first_used, index);
    }
  }
};

/// Augments along shortest paths, as Edmonds and Karp do, but searches from the sink and fills the
/// whole search tree at once. So a thousand poor farms take one search, not a thousand.
class Search {
public:
  Search(const World& world, StructId sink)
      : world_(&world), graph_(world, sink), is_reached_(graph_.nodes.size()) {
    tree_.reserve(graph_.nodes.size());
  }

  /// Returns how much more it got through.
  Currency augment() {
    grow_tree();
    // From the leaves in: what each branch could deliver. Then back out: what it is asked for.
    for (Branch& branch : tree_ | std::views::drop(1) | std::views::reverse) {
      branch.amount = std::min(branch.amount + graph_.nodes[branch.node].spare, branch.room);
      tree_[branch.parent].amount += branch.amount;
    }
    const Currency gained = tree_.front().amount;
    for (Branch& branch : tree_ | std::views::drop(1)) {
      Amount& wanted = tree_[branch.parent].amount;
      branch.amount = std::min(branch.amount, wanted);
      if (branch.amount == 0) continue;
      wanted -= branch.amount;
      // A branch that is at the receiving end of its arc helps by taking less from its parent.
      const bool is_refund = graph_.arcs[branch.arc].to == branch.node;
      graph_.add_flow(branch.arc, is_refund ? -branch.amount : branch.amount);

      Amount& spare = graph_.nodes[branch.node].spare;
      const Amount made = std::min(branch.amount, spare);
      spare -= made;
      branch.amount -= made;
    }
    return gained;
  }

  /// After a search that gained nothing, the tree is the sink's side of a minimum cut.
  void describe_cut(MaxFlow& result) const {
    for (const Branch& branch : tree_) {
      const StructId id = graph_.nodes[branch.node].id;
      if (branch.node != 0 && world_->output(id) > 0) result.spent_makers.push_back(id);
      for_each_arc_into(branch.node, [&](Index /*index*/, const Upstream::Arc& arc) {
        if (is_reached_[arc.from] != 0) return;
        result.full_links.push_back({.from = graph_.nodes[arc.from].id, .to = id});
      });
      if (world_->building() == 0) continue;
      world_->network().for_each_sender(id, [&](StructId from) {
        if (!world_->is_active(from)) result.unbuilt.push_back(from);
      });
    }
  }

private:
  struct Branch {
    Index node = 0;
    Index parent = 0;  ///< In the tree.
    Index arc = 0;     ///< Between the two.
    Amount room = 0;
    Amount amount = 0;
  };

  void for_each_arc_into(Index node, auto&& visit) const {
    for (Index arc = graph_.nodes[node].first_in; arc < graph_.nodes[node + 1].first_in; ++arc) {
      visit(arc, graph_.arcs[arc]);
    }
  }

  /// Stops at twice the size at which it met the first spare output. Near makers then cost little,
  /// and using up ever farther ones takes few searches.
  void grow_tree() {
    std::size_t enough = SIZE_MAX;
    std::ranges::fill(is_reached_, 0);
    tree_.assign(1, {});
    is_reached_[0] = 1;
    for (Index next = 0; next < tree_.size() && tree_.size() < enough; ++next) {
      const auto reach = [&](Index node, Index arc, Amount room) {
        if (room == 0 || std::exchange(is_reached_[node], 1) != 0) return;
        tree_.push_back({.node = node, .parent = next, .arc = arc, .room = room});
        if (graph_.nodes[node].spare > 0) enough = std::min(enough, 2 * tree_.size());
      };
      const Index node = tree_[next].node;
      for_each_arc_into(node, [&](Index index, const Upstream::Arc& arc) {
        reach(arc.from, index, arc.capacity - arc.flow);
      });
      for (Index arc = graph_.nodes[node].first_used; arc != kNone;
           arc = graph_.arcs[arc].next_used) {
        reach(graph_.arcs[arc].to, arc, graph_.arcs[arc].flow);
      }
    }
  }

  const World* world_;
  Upstream graph_;
  std::vector<std::uint8_t> is_reached_;
  std::vector<Branch> tree_;
};

}  // namespace

MaxFlow max_flow(const World& world, StructId sink) {
  MaxFlow result;
  Search search(world, sink);
  while (const Currency gained = search.augment()) result.most += gained;
  search.describe_cut(result);
  return result;
}

}  // namespace gridbox::graph
