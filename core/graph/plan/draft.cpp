#include "graph/plan/draft.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <tuple>

namespace gridbox::graph::plan {
namespace {

int count_pumps(const Design& design) {
  return static_cast<int>(std::ranges::count(design.nodes, Kind::Pump, &Design::Node::kind));
}

}  // namespace

Draft Draft::of_beacons(const Field& field) {
  Draft draft{.design = Design::of_beacons(field), .domains = {}};
  for (const Design::Node& beacon : draft.design.nodes) draft.domains.emplace_back(beacon.spot);
  return draft;
}

int Draft::add(Kind kind, const Spots& domain) {
  domains.push_back(domain);
  return design.add(kind, kind == Kind::Command ? domain.nth(0) : kNowhere);
}

bool Placer::revise(Spots& domain, Kind sender, const Spots& other) {
  work += 2 + (domain.count() / 3);
  return domain.keep_if([&](Spot spot) { return field_->reach(sender, spot).meets(other); });
}

bool Placer::propagate(Draft& draft, std::vector<int> changed) {
  auto& [design, domains] = draft;
  const auto note = [&changed](int node) {
    if (std::ranges::count(changed, node) == 0) changed.push_back(node);
  };
  while (!changed.empty()) {
    const int node = changed.back();
    changed.pop_back();
    const int spots = domains[node].count();
    if (spots == 0) return false;

    // A node with one spot left takes it from the others.
    if (spots == 1 && design.nodes[node].spot == kNowhere) {
      const Spot spot = design.nodes[node].spot = domains[node].nth(0);
      for (int other = 0; other < design.size(); ++other) {
        if (other == node || !domains[other].has(spot)) continue;
        domains[other].remove(spot);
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
  Spots room;
  for (const Spots& domain : domains) room |= domain;
  return room.count() >= design.size();
}

bool Placer::propagate_all(Draft& draft) {
  const auto all = std::views::iota(0, draft.design.size());
  return propagate(draft, {all.begin(), all.end()});
}

/// A farm's yield only falls as others are placed, so it is known once it and the Pumps have spots.
void Placer::count_outputs(const Draft& draft) {
  const auto& [design, domains] = draft;
  intake_.resize(design.size());
  work += design.size() + (20 * harvest_.count(design, intake_));
  const bool are_pumps_placed = std::ranges::none_of(design.nodes, [](const Design::Node& node) {
    return node.kind == Kind::Pump && node.spot == kNowhere;
  });
  for (int i = 0; i < design.size(); ++i) {
    const Design::Node& node = design.nodes[i];
    if (node.kind != Kind::Farm || (node.spot != kNowhere && are_pumps_placed)) continue;
    work += domains[i].count() / 4;
    intake_[i] = harvest_.most_in(domains[i], count_pumps(design));
  }
}

bool Placer::may_feed(const Draft& draft, int first_open) {
  const Design& design = draft.design;
  count_outputs(draft);
  supply_ = std::reduce(intake_.begin(), intake_.end());
  std::fill(intake_.begin() + first_open, intake_.end(), kEndless);
  work += design.size() * design.settle(intake_);
  for (int i = 0; i < field_->beacons(); ++i) {
    if (intake_[i] + kLeeway < field_->burn(i)) return false;
  }
  return true;
}

/// Pumps and then farms come first, since they decide the supply. Among equals, the node with the
/// fewest spots does, as it fails soonest.
std::optional<std::pair<int, Spot>> Placer::choose(const Draft& draft) const {
  const auto& [design, domains] = draft;
  std::optional<std::tuple<bool, bool, int, int>> first;
  for (int i = 0; i < design.size(); ++i) {
    const Design::Node& node = design.nodes[i];
    if (node.spot != kNowhere) continue;
    const std::tuple rank{node.kind != Kind::Pump, node.kind != Kind::Farm, domains[i].count(), i};
    if (!first || rank < *first) first = rank;
  }
  if (!first) return std::nullopt;

  const int node = std::get<3>(*first);
  const int pumps = count_pumps(design);
  Spot best = domains[node].nth(0);
  if (design.nodes[node].kind == Kind::Farm) {
    domains[node].for_each([&](Spot spot) {
      if (harvest_.most_at(spot, pumps) > harvest_.most_at(best, pumps)) best = spot;
    });
  }
  return std::pair(node, best);
}

Layout::Layout(Draft draft, Placer& placer) {
  if (placer.propagate_all(draft)) push(std::move(draft), {}, placer);
}

std::optional<Design> Layout::step(Placer& placer) {
  Draft elsewhere = std::move(pending_.back());
  pending_.pop_back();
  const auto choice = placer.choose(elsewhere);
  if (!choice) return std::move(elsewhere.design);

  const auto [node, spot] = *choice;
  Draft there = elsewhere;
  there.domains[node] = Spots(spot);
  elsewhere.domains[node].remove(spot);
  placer.work += 10 + (2 * there.design.size());
  push(std::move(elsewhere), {node}, placer);
  push(std::move(there), {node}, placer);
  return std::nullopt;
}

void Layout::push(Draft draft, std::vector<int> changed, Placer& placer) {
  if (placer.propagate(draft, std::move(changed)) && placer.may_feed(draft, draft.design.size())) {
    pending_.push_back(std::move(draft));
  }
}

}  // namespace gridbox::graph::plan
