#include <algorithm>
#include <cmath>
#include <deque>

#include "graph/planner/bounds.hpp"

namespace gridbox::graph::planner {
namespace {

/// The search stops after visiting this many arcs. The cost of the flow found so far is still a
/// lower bound.
constexpr std::int64_t kMaxArcsVisited = 30'000'000;

/// Arc prices are costs multiplied by this number. Every struct's capacity divides it, so prices
/// are integers.
constexpr int kPriceScale = 12;

/// Finds a minimum-cost flow with the successive shortest paths algorithm.
class MinCostFlow {
public:
  explicit MinCostFlow(int nodes) : arcs_from_(nodes) {}

  void add_arc(int from, int to, double residual, int price = 0) {
    arcs_from_[from].push_back(static_cast<int>(arcs_.size()));
    arcs_.push_back({.to = to, .price = price, .residual = residual});
    arcs_from_[to].push_back(static_cast<int>(arcs_.size()));
    arcs_.push_back({.to = from, .price = -price, .residual = 0});
  }

  /// Augments along the cheapest path. Returns the added flow, which is 0 if there is no path.
  double augment(int source, int sink) {
    const std::vector<int> arc_into = shortest_paths(source);
    if (arc_into[sink] < 0) return 0;
    double amount = kInfinity;
    for (int at = sink; at != source; at = arcs_[arc_into[at] ^ 1].to) {
      amount = std::min(amount, arcs_[arc_into[at]].residual);
    }
    for (int at = sink; at != source; at = arcs_[arc_into[at] ^ 1].to) {
      arcs_[arc_into[at]].residual -= amount;
      arcs_[arc_into[at] ^ 1].residual += amount;
      cost_ += amount * arcs_[arc_into[at]].price;
    }
    return amount;
  }

  [[nodiscard]] double cost() const { return cost_; }
  [[nodiscard]] std::int64_t arcs_visited() const { return arcs_visited_; }

private:
  /// Arcs are stored in pairs, so the reverse of arc `i` is arc `i ^ 1`.
  struct Arc {
    int to;
    int price;
    double residual;
  };

  /// Runs the queue-based Bellman–Ford algorithm, and returns the arc that leads into each node.
  std::vector<int> shortest_paths(int source) {
    std::vector<int> prices(arcs_from_.size(), kInfinity * kPriceScale);
    std::vector<int> arc_into(arcs_from_.size(), -1);
    std::vector<std::uint8_t> is_queued(arcs_from_.size());
    prices[source] = 0;
    for (std::deque<int> queue{source}; !queue.empty(); queue.pop_front()) {
      const int from = queue.front();
      is_queued[from] = 0;
      arcs_visited_ += std::ssize(arcs_from_[from]);
      for (const int index : arcs_from_[from]) {
        const auto& [to, price, residual] = arcs_[index];
        if (residual < 1e-12 || prices[from] + price >= prices[to]) continue;
        prices[to] = prices[from] + price;
        arc_into[to] = index;
        if (std::exchange(is_queued[to], 1) == 0) queue.push_back(to);
      }
    }
    return arc_into;
  }

  std::vector<Arc> arcs_;
  std::vector<std::vector<int>> arcs_from_;
  double cost_ = 0;
  std::int64_t arcs_visited_ = 0;
};

/// Each cell is split into an inlet node and an outlet node. The arc between them has the capacity
/// of the struct on that cell.
int inlet_of(Cell cell) { return 2 * cell; }
int outlet_of(Cell cell) { return (2 * cell) + 1; }

/// Adds the arcs out of one cell. Each gets the largest payload and the lowest price of the kinds
/// that could stand there.
void add_sender(MinCostFlow& flow, const CellReachGraph& graph, std::span<const StructKind> kinds,
                Cell from) {
  const auto capacity = [](StructKind kind) {
    return spec_of(kind).max_outbound * spec_of(kind).payload;
  };
  CellSet reached;
  int most = 0;
  for (const StructKind kind : kinds) {
    reached |= graph.reach(kind, from);
    most = std::max(
        most, std::min(capacity(kind), graph.reach(kind, from).count() * spec_of(kind).payload));
  }
  flow.add_arc(inlet_of(from), outlet_of(from), most);
  reached.for_each([&](Cell to) {
    int payload = 0;
    int price = kInfinity;
    for (const StructKind kind : kinds) {
      if (!graph.reach(kind, from).has(to)) continue;
      payload = std::max(payload, spec_of(kind).payload);
      price = std::min(price, spec_of(kind).cost * kPriceScale / capacity(kind));
    }
    flow.add_arc(outlet_of(from), inlet_of(to), payload, price);
  });
}

}  // namespace

int flow_bound(const CellReachGraph& graph, const YieldModel& yields) {
  const int source = inlet_of(graph.size());
  const int sink = source + 1;
  MinCostFlow flow(sink + 1);
  flow.add_arc(source, inlet_of(graph.command()), graph.command_output());
  add_sender(flow, graph, std::array{Command}, graph.command());
  if (!graph.carriers().empty()) {
    graph.sites(graph.carriers().front()).for_each([&](Cell cell) {
      flow.add_arc(source, inlet_of(cell), yields.max_yield_at(cell, kInfinity));
      add_sender(flow, graph, graph.carriers(), cell);
    });
  }
  for (int i = 0; i < graph.beacons(); ++i) {
    flow.add_arc(inlet_of(graph.beacon(i)), sink, graph.burn(i));
  }

  double wanted = graph.total_burn() - (kEpsilon * graph.beacons());
  while (wanted > 0 && flow.arcs_visited() < kMaxArcsVisited) {
    const double amount = flow.augment(source, sink);
    if (amount == 0) return kInfinity;
    wanted -= amount;
  }
  return static_cast<int>(std::ceil((flow.cost() / kPriceScale) - 0.01));
}

}  // namespace gridbox::graph::planner
