#include "graph/plan/lines.hpp"

#include <functional>
#include <queue>
#include <utility>

namespace gridbox::graph::plan {

/// Dijkstra's algorithm. The first spot to reach a sender is its cheapest, so each sender is
/// visited once for each kind.
Lines::Lines(const Field& field, std::span<const Kind> kinds, Costs goals)
    : from_spot(std::move(goals)), from_struct(kinds.size(), Costs(field.size(), kEndless)) {
  using Entry = std::pair<int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (int spot = 0; spot < field.size(); ++spot) {
    if (from_spot[spot] < kEndless) queue.emplace(from_spot[spot], spot);
  }
  std::vector<Spots> unseen;
  for (const Kind kind : kinds) unseen.push_back(field.sites(kind));

  while (!queue.empty()) {
    const auto [cost, spot] = queue.top();
    queue.pop();
    if (cost > from_spot[spot]) continue;
    for (std::size_t k = 0; k < kinds.size(); ++k) {
      const Spots& senders = field.reach(kinds[k], spot);
      if (!senders.meets(unseen[k])) continue;
      (senders & unseen[k]).for_each([&](Spot sender) {
        unseen[k].remove(sender);
        from_struct[k][sender] = cost;
        const int total = cost + traits(kinds[k]).cost;
        if (total < from_spot[sender]) queue.emplace(from_spot[sender] = total, sender);
      });
    }
  }
}

Lines Lines::to(const Field& field, std::span<const Kind> kinds, Spot goal) {
  Costs goals(field.size(), kEndless);
  goals[goal] = 0;
  return {field, kinds, std::move(goals)};
}

}  // namespace gridbox::graph::plan
