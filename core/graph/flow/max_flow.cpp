#include "graph/flow/max_flow.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>

namespace gridbox::graph {
namespace {

/// Augments along shortest paths, as Edmonds and Karp do, but searches from the sink and fills the
/// whole search tree at once. So a thousand poor farms take one search, not a thousand.
class Search {
public:
  Search(const World& world, StructId sink)
      : world_(&world),
        network_(&world.network()),
        sink_(sink),
        spare_(network_->ledger().output),
        flow_(network_->ledger().links.size()),
        is_reached_(spare_.size()) {
    spare_[sink] = 0;
  }

  /// Returns how much more it got through.
  Currency augment() {
    grow_tree();
    // From the leaves in: what each branch could deliver. Then back out: what it is asked for.
    for (Branch& branch : tree_ | std::views::drop(1) | std::views::reverse) {
      branch.amount = std::min(branch.amount + spare_[branch.id], room_in(branch));
      tree_[branch.parent].amount += branch.amount;
    }
    const Currency gained = tree_.front().amount;
    for (Branch& branch : tree_ | std::views::drop(1)) {
      Currency& wanted = tree_[branch.parent].amount;
      const auto sent = static_cast<std::int32_t>(std::min(branch.amount, wanted));
      const std::int32_t made = std::min(sent, spare_[branch.id]);
      wanted -= sent;
      flow_[branch.link] += branch.is_refund ? -sent : sent;
      spare_[branch.id] -= made;
      branch.amount = sent - made;
    }
    return gained;
  }

  /// After a search that gained nothing, the tree is the sink's side of a minimum cut.
  void describe_cut(MaxFlow& result) const {
    for (const Branch& branch : tree_) {
      if (branch.id != sink_ && world_->output(branch.id) > 0) {
        result.spent_makers.push_back(branch.id);
      }
      network_->for_each_sender(branch.id, [&](StructId from) {
        if (!world_->is_active(from)) {
          result.unbuilt.push_back(from);
        } else if (is_reached_[from] == 0) {
          result.full_links.push_back({.from = from, .to = branch.id});
        }
      });
    }
  }

private:
  struct Branch {
    StructId id = kNoStruct;
    std::uint32_t parent = 0;
    LinkId link = 0;
    bool is_refund = false;  ///< It helps its parent by taking less from it.
    Currency amount = 0;
  };

  [[nodiscard]] Currency room_in(const Branch& branch) const {
    return branch.is_refund ? flow_[branch.link] : kOne - flow_[branch.link];
  }

  void grow_tree() {
    for (const Branch& branch : tree_) is_reached_[branch.id] = 0;
    tree_.assign(1, {.id = sink_});
    is_reached_[sink_] = 1;
    for (std::uint32_t next = 0; next < tree_.size(); ++next) {
      const auto reach = [&](const Branch& branch) {
        if (is_reached_[branch.id] != 0 || room_in(branch) == 0) return;
        if (!world_->is_active(branch.id)) return;
        is_reached_[branch.id] = 1;
        tree_.push_back(branch);
      };
      const StructId id = tree_[next].id;
      network_->for_each_link_in(id, [&](LinkId link, StructId from) {
        reach({.id = from, .parent = next, .link = link});
      });
      network_->for_each_link_out(id, [&](LinkId link, StructId to) {
        reach({.id = to, .parent = next, .link = link, .is_refund = true});
      });
    }
  }

  const World* world_;
  const Network* network_;
  StructId sink_;
  std::vector<std::int32_t> spare_;  ///< By struct: the output that is not yet on its way.
  std::vector<std::int32_t> flow_;   ///< By link.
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
