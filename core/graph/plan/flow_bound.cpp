#include <algorithm>
#include <cmath>
#include <deque>

#include "graph/plan/bounds.hpp"

namespace gridbox::graph::plan {
namespace {

/// The cost of part of the flow is a bound too, so the search may stop after this many arcs.
constexpr std::int64_t kMostArcsVisited = 30'000'000;

/// Prices are whole numbers of this part of a cost, which every capacity divides.
constexpr int kPriceScale = 12;

/// A minimum-cost flow, by successive shortest paths.
class CheapestFlow {
public:
  explicit CheapestFlow(int nodes) : arcs_from_(nodes) {}

  void add_arc(int from, int to, double room, int price = 0) {
    arcs_from_[from].push_back(static_cast<int>(arcs_.size()));
    arcs_.push_back({.to = to, .price = price, .room = room});
    arcs_from_[to].push_back(static_cast<int>(arcs_.size()));
    arcs_.push_back({.to = from, .price = -price, .room = 0});
  }

  /// Returns how much more got through, which is 0 if no more can.
  double augment(int source, int sink) {
    const std::vector<int> arc_into = shortest_paths(source);
    if (arc_into[sink] < 0) return 0;
    double amount = kEndless;
    for (int at = sink; at != source; at = arcs_[arc_into[at] ^ 1].to) {
      amount = std::min(amount, arcs_[arc_into[at]].room);
    }
    for (int at = sink; at != source; at = arcs_[arc_into[at] ^ 1].to) {
      arcs_[arc_into[at]].room -= amount;
      arcs_[arc_into[at] ^ 1].room += amount;
      cost_ += amount * arcs_[arc_into[at]].price;
    }
    return amount;
  }

  [[nodiscard]] double cost() const { return cost_; }
  [[nodiscard]] std::int64_t arcs_visited() const { return arcs_visited_; }

private:
  /// An arc's reverse is the one whose index differs in the last bit.
  struct Arc {
    int to;
    int price;
    double room;
  };

  /// Bellman and Ford's algorithm, with a queue.
  std::vector<int> shortest_paths(int source) {
    std::vector<int> prices(arcs_from_.size(), kEndless * kPriceScale);
    std::vector<int> arc_into(arcs_from_.size(), -1);
    std::vector<std::uint8_t> is_queued(arcs_from_.size());
    prices[source] = 0;
    for (std::deque<int> queue{source}; !queue.empty(); queue.pop_front()) {
      const int from = queue.front();
      is_queued[from] = 0;
      arcs_visited_ += std::ssize(arcs_from_[from]);
      for (const int index : arcs_from_[from]) {
        const auto& [to, price, room] = arcs_[index];
        if (room < 1e-12 || prices[from] + price >= prices[to]) continue;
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

/// A spot is two nodes, with an arc between them for what its struct can pass on.
int inlet_of(Spot spot) { return 2 * spot; }
int outlet_of(Spot spot) { return (2 * spot) + 1; }

/// Each arc gets the largest payload, and the lowest price, of the kinds that could stand there.
void add_sender(CheapestFlow& flow, const Field& field, std::span<const Kind> kinds, Spot from) {
  const auto capacity = [](Kind kind) { return traits(kind).max_outbound * traits(kind).payload; };
  Spots reached;
  int most = 0;
  for (const Kind kind : kinds) {
    reached |= field.reach(kind, from);
    most = std::max(
        most, std::min(capacity(kind), field.reach(kind, from).count() * traits(kind).payload));
  }
  flow.add_arc(inlet_of(from), outlet_of(from), most);
  reached.for_each([&](Spot to) {
    int payload = 0;
    int price = kEndless;
    for (const Kind kind : kinds) {
      if (!field.reach(kind, from).has(to)) continue;
      payload = std::max(payload, traits(kind).payload);
      price = std::min(price, traits(kind).cost * kPriceScale / capacity(kind));
    }
    flow.add_arc(outlet_of(from), inlet_of(to), payload, price);
  });
}

}  // namespace

int flow_bound(const Field& field, const Harvest& harvest) {
  const int source = inlet_of(field.size());
  const int sink = source + 1;
  CheapestFlow flow(sink + 1);
  flow.add_arc(source, inlet_of(field.command()), field.command_output());
  add_sender(flow, field, std::array{Kind::Command}, field.command());
  if (!field.carriers().empty()) {
    field.sites(field.carriers().front()).for_each([&](Spot spot) {
      flow.add_arc(source, inlet_of(spot), harvest.most_at(spot, kEndless));
      add_sender(flow, field, field.carriers(), spot);
    });
  }
  for (int i = 0; i < field.beacons(); ++i) {
    flow.add_arc(inlet_of(field.beacon(i)), sink, field.burn(i));
  }

  double wanted = field.total_burn() - (kLeeway * field.beacons());
  while (wanted > 0 && flow.arcs_visited() < kMostArcsVisited) {
    const double amount = flow.augment(source, sink);
    if (amount == 0) return kEndless;
    wanted -= amount;
  }
  return static_cast<int>(std::ceil((flow.cost() / kPriceScale) - 0.01));
}

}  // namespace gridbox::graph::plan
