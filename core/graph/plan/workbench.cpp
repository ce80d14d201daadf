#include "graph/plan/workbench.hpp"

#include <algorithm>

namespace gridbox::graph::plan {
namespace {

constexpr std::array kTrunkLine{Kind::Trunk};

/// A line may cost this much more than it would on an empty map.
constexpr int kLongestDetour = 8;

}  // namespace

Workbench::Workbench(const Field& field, const Harvest& harvest, std::uint64_t seed)
    : random(seed), field_(&field), harvest_(&harvest) {
  for (std::vector<Costs>& by_goal : costs_) by_goal.resize(field.size());
}

void Workbench::take_up(const Design& start) {
  design = start;
  taken_ = {};
  for (const Design::Node& node : design.nodes) taken_.add(node.spot);
  work += 10 + design.size();
}

void Workbench::put(int node, Spot spot) {
  const Spot old = std::exchange(design.nodes[node].spot, spot);
  if (old != kNowhere) taken_.remove(old);
  if (spot != kNowhere) taken_.add(spot);
}

bool Workbench::reaches(int from, int to) const {
  const Design::Node& sender = design.nodes[from];
  return field_->reach(sender.kind, sender.spot).has(design.nodes[to].spot);
}

bool Workbench::is_movable(int node) const { return !traits(design.nodes[node].kind).is_fixed; }

/// Calls `visit` for each of a node's connections, with the spots from which it would reach.
void Workbench::for_each_tie(int node, auto&& visit) const {
  const auto tie = [&](int sender, int other) {
    const Spot spot = design.nodes[other].spot;
    if (spot != kNowhere) visit(field_->reach(design.nodes[sender].kind, spot));
  };
  for (const int to : design.nodes[node].receivers()) tie(node, to);
  design.for_each_sender(node, [&](int from) { tie(from, from); });
}

void Workbench::place(int node, Spots choice) {
  std::vector<const Spots*> ties;
  for_each_tie(node, [&ties](const Spots& spots) { ties.push_back(&spots); });
  while (!ties.empty()) {
    std::swap(ties[random.below(static_cast<int>(ties.size()))], ties.back());
    if (choice.meets(*ties.back())) choice &= *ties.back();
    ties.pop_back();
  }
  work += 15;
  if (choice.any()) put(node, any_for(design.nodes[node].kind, choice));
}

bool Workbench::shift_to_fit(int node) {
  if (!is_movable(node)) return false;
  Spots choice = free_sites(design.nodes[node].kind);
  for_each_tie(node, [&choice](const Spots& spots) { choice &= spots; });
  work += 8;
  if (!choice.any()) return false;
  put(node, any_for(design.nodes[node].kind, choice));
  return true;
}

/// A farm takes the best of a few.
Spot Workbench::any_for(Kind kind, const Spots& spots) {
  const int count = spots.count();
  Spot best = spots.nth(random.below(count));
  if (kind != Kind::Farm) return best;
  const int pumps = random.below(2);
  for (int tries = random.below(12); tries > 0; --tries, work += 2) {
    const Spot other = spots.nth(random.below(count));
    if (harvest_->most_at(other, pumps) > harvest_->most_at(best, pumps)) best = other;
  }
  return best;
}

const Costs& Workbench::costs_to(Spot goal, bool is_trunk_line) {
  Costs& costs = costs_[is_trunk_line ? 1 : 0][goal];
  if (costs.empty()) {
    const std::span<const Kind> kinds = is_trunk_line ? kTrunkLine : field_->carriers();
    costs = Lines::to(*field_, kinds, goal).from_spot;
    work += 3 * field_->size() * std::ssize(kinds);
  }
  return costs;
}

/// The free spot in reach that is nearest to the goal, or the goal itself.
Workbench::Hop Workbench::best_hop(Kind kind, Spot from, Spot goal, const Costs& costs) {
  const Spots& reach = field_->reach(kind, from);
  if (goal != kNowhere && reach.has(goal)) return {.spot = goal, .cost = 0};
  Hop best;
  Spots nearest;
  reach.for_each([&](Spot spot) {
    if (costs[spot] > best.cost || taken_.has(spot)) return;
    if (std::exchange(best.cost, costs[spot]) > costs[spot]) nearest = {};
    nearest.add(spot);
  });
  work += 10 + (reach.count() / 4);
  if (best.cost < kEndless) best.spot = nearest.nth(random.below(nearest.count()));
  return best;
}

bool Workbench::lay_line(int from, int to) {
  if (!design.nodes[from].has_outlet() || !design.nodes[to].has_inlet()) return false;
  if (reaches(from, to) && design.can_link(from, to)) {
    design.link(from, to);
    return true;
  }
  const bool is_trunk_line = design.nodes[from].kind == Kind::Trunk && !one_in(4);
  const std::span<const Kind> kinds = is_trunk_line ? kTrunkLine : field_->carriers();
  const Spot goal = design.nodes[to].spot;
  const Costs& costs = costs_to(goal, is_trunk_line);

  Hop hop = best_hop(design.nodes[from].kind, design.nodes[from].spot, kNowhere, costs);
  for (int funds = hop.cost + kLongestDetour; hop.spot != goal;) {
    if (hop.spot == kNowhere || hop.cost > funds) return false;
    const int node = design.add(kinds.front());
    put(node, hop.spot);
    design.link(std::exchange(from, node), node);

    // The kind is chosen by where it can go from here.
    int least = kEndless;
    for (const Kind kind : kinds) {
      const Hop next = best_hop(kind, design.nodes[node].spot, goal, costs);
      if (next.cost + traits(kind).cost >= least + random.below(2)) continue;
      least = next.cost + traits(kind).cost;
      design.nodes[node].kind = kind;
      hop = next;
    }
    if (least >= kEndless) return false;
    funds -= traits(design.nodes[node].kind).cost;
  }
  design.link(from, to);
  return true;
}

bool Workbench::mend() {
  prune();
  const int size = design.size();
  for (int from = 0; from < size; ++from) {
    const Design::Node sender = design.nodes[from];
    for (const int to : sender.receivers()) {
      if (reaches(from, to)) continue;
      const auto [first, second] = one_in(2) ? std::pair(from, to) : std::pair(to, from);
      if (!one_in(8) && (shift_to_fit(first) || shift_to_fit(second))) continue;
      design.unlink(from, to);
      if (!lay_line(from, to)) return false;
    }
  }
  if (design.size() > size) prune();
  return true;
}

/// A depth-first search from each source lists a node after its receivers, but for cycles. It
/// leaves every one of `places_` below zero.
std::vector<int> Workbench::downstream_first() {
  constexpr int kUnseen = -1;
  constexpr int kSeen = -2;
  const std::vector<Design::Node>& nodes = design.nodes;
  const int beacons = field_->beacons();
  std::vector<int> order;
  order.reserve(nodes.size());
  places_.assign(nodes.size(), kUnseen);
  for (int root = beacons; root < design.size(); ++root) {
    const Kind kind = nodes[root].kind;
    const bool is_root = kind == Kind::Command || kind == Kind::Farm || kind == Kind::Pump;
    if (!is_root || nodes[root].spot == kNowhere || places_[root] != kUnseen) continue;
    places_[root] = kSeen;
    for (trail_.emplace_back(root, 0); !trail_.empty();) {
      auto& [node, done] = trail_.back();
      if (done == nodes[node].outbound) {
        order.push_back(node);
        trail_.pop_back();
      } else if (const int to = nodes[node].links[done++];
                 to >= beacons && places_[to] == kUnseen && nodes[to].spot != kNowhere) {
        places_[to] = kSeen;
        trail_.emplace_back(to, 0);
      }
    }
  }
  return order;
}

void Workbench::prune() {
  std::vector<Design::Node>& nodes = design.nodes;
  const int beacons = field_->beacons();
  work += 10 + (3 * design.size());
  const std::vector<int> order = downstream_first();

  kept_.clear();
  const auto keep = [&](int node) {
    places_[node] = static_cast<int>(kept_.size());
    kept_.push_back(nodes[node]);
  };
  const auto is_kept = [&](int node) { return places_[node] >= 0; };
  for (int beacon = 0; beacon < beacons; ++beacon) keep(beacon);
  for (std::size_t before = 0; std::exchange(before, kept_.size()) != kept_.size();) {
    for (const int node : order) {
      if (!is_kept(node) && std::ranges::any_of(nodes[node].receivers(), is_kept)) keep(node);
    }
  }
  const std::size_t useful = kept_.size();
  for (const int node : order) {
    const Kind kind = nodes[node].kind;
    if (!is_kept(node) && (kind == Kind::Command || kind == Kind::Pump)) keep(node);
  }

  for (int node = 0; node < design.size(); ++node) {
    if (!is_kept(node)) put(node, kNowhere);
  }
  std::swap(nodes, kept_);
  for (Design::Node& node : nodes) node.inbound = 0;
  for (int from = 0; from < design.size(); ++from) {
    const Design::Node old = nodes[from];
    nodes[from].outbound = 0;
    for (const int to : old.receivers()) {
      if (is_kept(to) && places_[to] < static_cast<int>(useful)) design.link(from, places_[to]);
    }
  }
}

}  // namespace gridbox::graph::plan
