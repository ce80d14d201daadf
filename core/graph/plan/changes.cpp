#include "graph/plan/changes.hpp"

#include <algorithm>
#include <optional>

namespace gridbox::graph::plan {
namespace {

/// Each change does nothing if the design has no part for it.
class Changer {
public:
  Changer(Workbench& bench, const Design& model)
      : bench_(&bench), design_(&bench.design), field_(&bench.field()), model_(&model) {}

  void change() {
    // How often each is tried, as tuned on the campaign and on generated levels.
    constexpr std::array<std::pair<int, void (Changer::*)()>, 14> kChanges{{
        {20, &Changer::add_link},
        {6, &Changer::cut_link},
        {6, &Changer::swap_receivers},
        {18, &Changer::shift_struct},
        {6, &Changer::throw_struct},
        {6, &Changer::change_kind},
        {12, &Changer::remove_struct},
        {5, &Changer::add_farm},
        {8, &Changer::add_junction},
        {3, &Changer::widen},
        {3, &Changer::fan_out},
        {2, &Changer::add_pump},
        {2, &Changer::clear_region},
        {3, &Changer::copy_struct},
    }};
    int dice = below(100);
    for (const auto& [weight, make] : kChanges) {
      dice -= weight;
      if (dice >= 0) continue;
      (this->*make)();
      return;
    }
  }

private:
  using Link = std::pair<int, int>;

  struct Neighbours {
    std::vector<int> senders;
    std::vector<int> receivers;
  };

  void add_link() {
    const int from = any_sender();
    const int to = bench_->one_in(3) ? below(field_->beacons()) : any_near(from);
    if (bench_->one_in(3)) cut_one_from(from);
    if (bench_->one_in(3)) cut_one_into(to);
    force_link(from, to);
  }

  void cut_link() { cut_one_from(any_sender()); }

  void swap_receivers() {
    const std::optional<Link> one = any_link_from(any_sender());
    const std::optional<Link> other = one ? any_link_from(any_near(one->first)) : std::nullopt;
    if (!one || !other || one == other) return;
    design_->unlink(one->first, one->second);
    design_->unlink(other->first, other->second);
    force_link(one->first, other->second);
    force_link(other->first, one->second);
  }

  /// To a spot where its connections still reach.
  void shift_struct() {
    const std::optional<int> node = any_struct();
    if (!node) return;
    Spots choice = bench_->free_sites(at(*node).kind);
    const bool is_for_soil = at(*node).kind == Kind::Farm || at(*node).kind == Kind::Pump;
    if (is_for_soil && !bench_->one_in(3)) choice &= field_->around(at(*node).spot, 1);
    bench_->place(*node, choice);
  }

  /// To any spot, with its lines laid anew.
  void throw_struct() {
    const std::optional<int> node = any_struct();
    if (!node) return;
    loosen(*node);
    Spots choice = bench_->free_sites(at(*node).kind);
    if (!bench_->one_in(4)) choice &= field_->around(at(*node).spot, 1 + below(5));
    if (choice.any()) bench_->put(*node, choice.nth(below(choice.count())));
  }

  void change_kind() {
    const std::optional<int> node = any_struct();
    if (!node || at(*node).kind == Kind::Pump) return;
    if (bench_->one_in(2)) loosen(*node);
    const Neighbours neighbours = isolate(*node);
    design_->nodes[*node].kind = any_carrier();
    for (const int from : neighbours.senders) force_link(from, *node);
    for (const int to : neighbours.receivers) force_link(*node, to);
    if (bench_->one_in(2)) bench_->place(*node, bench_->free_sites(at(*node).kind));
  }

  /// Its neighbours are joined to each other, or to another struct.
  void remove_struct() {
    const std::optional<int> node = any_struct();
    if (!node) return;
    const int heir = any_near(*node);
    if (bench_->one_in(3)) loosen(*node);
    const Neighbours neighbours = isolate(*node);
    bench_->put(*node, kNowhere);
    if (!bench_->one_in(3)) {
      rejoin(neighbours);
      return;
    }
    for (const int from : neighbours.senders) force_link(from, heir);
    for (const int to : neighbours.receivers) force_link(heir, to);
  }

  void add_farm() {
    const Spots choice = bench_->free_sites(Kind::Farm);
    if (!choice.any()) return;
    const int farm = design_->add(Kind::Farm);
    const bool goes_near = bench_->one_in(2);
    if (!goes_near) bench_->place(farm, choice);
    force_link(farm, goes_near ? below(farm) : any_near(farm));
    if (goes_near) bench_->place(farm, choice);
    if (bench_->one_in(3)) force_link(farm, any_near(farm));
    if (bench_->one_in(3)) add_pump_beside(farm);
  }

  /// Into a connection, with some more connections of its own.
  void add_junction() {
    const std::optional<Link> link = any_link_from(any_sender());
    if (!link || field_->carriers().empty()) return;
    const auto [from, to] = *link;
    const int node = design_->add(any_carrier());
    if (!bench_->one_in(4)) design_->unlink(from, to);
    force_link(from, node);
    force_link(node, to);
    while (bench_->one_in(2)) {
      const int other = any_near(bench_->one_in(2) ? from : to);
      const bool is_receiver = bench_->one_in(2);
      if (bench_->one_in(2)) is_receiver ? cut_one_into(other) : cut_one_from(other);
      is_receiver ? force_link(node, other) : force_link(other, node);
    }
    bench_->place(node, bench_->free_sites(at(node).kind));
  }

  /// A struct becomes a Trunk and is filled. This gains nothing unless both are done at once.
  void widen() {
    const std::optional<int> node = any_struct();
    if (!node || !field_->sites(Kind::Trunk).has(at(*node).spot)) return;
    const Neighbours neighbours = isolate(*node);
    design_->nodes[*node].kind = Kind::Trunk;
    for (const int from : neighbours.senders) force_link(from, *node);
    for (int lines = below(3); lines > 0; --lines) {
      const int source = any_source();
      if (at(*node).has_inlet()) force_link(source, *node);
    }
    share_out(*node, neighbours.receivers);
  }

  void fan_out() {
    const int from = any_sender();
    if (at(from).spot == kNowhere || field_->carriers().empty()) return;
    const std::vector<int> receivers(at(from).receivers().begin(), at(from).receivers().end());
    for (const int to : receivers) design_->unlink(from, to);
    share_out(from, receivers);
  }

  /// Through a new struct, which may also serve some beacons.
  void share_out(int from, const std::vector<int>& receivers) {
    const int node = design_->add(any_carrier());
    force_link(from, node);
    for (const int to : receivers) force_link(node, to);
    const int beacon = below(field_->beacons());
    if (at(node).has_outlet()) force_link(node, beacon);
    bench_->place(node, bench_->free_sites(at(node).kind));
    while (at(node).has_outlet() && bench_->one_in(2)) force_link(node, below(field_->beacons()));
  }

  void add_pump() {
    if (const std::optional<int> node = any_struct()) add_pump_beside(*node);
  }

  /// The step of a large-neighbourhood search: what led into the region is joined to what led out.
  void clear_region() {
    const std::optional<int> center = any_struct();
    if (!center) return;
    const Spots region = field_->around(at(*center).spot, 2 + below(8));
    Neighbours all;
    for (int node = field_->beacons(); node < design_->size(); ++node) {
      if (!is_struct(node) || !region.has(at(node).spot)) continue;
      const auto [senders, receivers] = isolate(node);
      all.senders.insert(all.senders.end(), senders.begin(), senders.end());
      all.receivers.insert(all.receivers.end(), receivers.begin(), receivers.end());
      bench_->put(node, kNowhere);
    }
    const auto is_gone = [this](int node) { return at(node).spot == kNowhere; };
    std::erase_if(all.senders, is_gone);
    std::erase_if(all.receivers, is_gone);
    rejoin(all);
  }

  void copy_struct() {
    const std::optional<int> node = any_struct();
    if (!node || model_->nodes.empty()) return;
    const Design::Node& wanted = model_->nodes[below(model_->size())];
    const bool fits = wanted.kind == at(*node).kind;
    if (fits && bench_->free_sites(wanted.kind).has(wanted.spot)) bench_->put(*node, wanted.spot);
  }

  void add_pump_beside(int farm) {
    if (at(farm).kind != Kind::Farm || at(farm).spot == kNowhere) return;
    if (!field_->sites(Kind::Pump).any()) return;
    const Spots choice = bench_->free_sites(Kind::Pump) & field_->around(at(farm).spot, 3);
    if (choice.any()) bench_->place(design_->add(Kind::Pump), choice);
  }

  /// Makes room at both ends if it must.
  void force_link(int from, int to) {
    if (from == to || traits(at(from).kind).max_outbound == 0 || at(to).kind == Kind::Pump) return;
    if (design_->is_linked(to, from)) design_->unlink(to, from);
    if (!at(from).has_outlet()) cut_one_from(from);
    if (!at(to).has_inlet()) cut_one_into(to);
    if (!design_->is_linked(from, to)) {
      design_->link(from, to);
    } else if (at(from).spot != kNowhere && at(to).spot != kNowhere) {
      bench_->lay_line(from, to);  // If that fails, `prune` clears up.
    }
  }

  void cut_one_from(int from) {
    if (const std::optional<Link> link = any_link_from(from)) design_->unlink(from, link->second);
  }

  void cut_one_into(int to) {
    if (at(to).inbound == 0) return;
    int chosen = 0;
    int left = below(at(to).inbound);
    design_->for_each_sender(to, [&](int from) { chosen = left-- == 0 ? from : chosen; });
    design_->unlink(chosen, to);
  }

  Neighbours isolate(int node) {
    const auto receivers = at(node).receivers();
    Neighbours neighbours{.senders = {}, .receivers = {receivers.begin(), receivers.end()}};
    design_->for_each_sender(node, [&](int from) { neighbours.senders.push_back(from); });
    for (const int from : neighbours.senders) design_->unlink(from, node);
    for (const int to : neighbours.receivers) design_->unlink(node, to);
    return neighbours;
  }

  void rejoin(const Neighbours& neighbours) {
    const auto& [senders, receivers] = neighbours;
    if (senders.empty() || receivers.empty()) return;
    const int turn = below(static_cast<int>(receivers.size()));
    for (std::size_t i = 0; i < std::max(senders.size(), receivers.size()); ++i) {
      const int from = senders[i % senders.size()];
      const int to = receivers[(i + turn) % receivers.size()];
      if (design_->can_link(from, to)) design_->link(from, to);
    }
  }

  /// Takes out the plain lines that end at a node, and leaves a long connection in place of each.
  void loosen(int node) {
    for (int middle = field_->beacons(); middle < design_->size(); ++middle) {
      const Design::Node& line = at(middle);
      const bool is_plain = line.inbound == 1 && line.outbound == 1 && line.kind != Kind::Farm;
      if (middle == node || !is_plain || !is_struct(middle)) continue;
      const int to = line.links[0];
      int from = 0;
      design_->for_each_sender(middle, [&from](int sender) { from = sender; });
      if ((from == node) == (to == node)) continue;
      if (design_->is_linked(from, to) || design_->is_linked(to, from)) continue;
      isolate(middle);
      bench_->put(middle, kNowhere);
      design_->link(from, to);
      middle = field_->beacons() - 1;
    }
  }

  [[nodiscard]] const Design::Node& at(int node) const { return design_->nodes[node]; }
  [[nodiscard]] bool is_struct(int node) const {
    return !traits(at(node).kind).is_fixed && at(node).spot != kNowhere;
  }

  int below(int bound) { return bench_->random.below(bound); }
  int any_sender() { return field_->beacons() + below(design_->size() - field_->beacons()); }
  Kind any_carrier() { return field_->carriers()[below(std::ssize(field_->carriers()))]; }

  /// The Command Node or a farm.
  int any_source() {
    while (true) {
      const int node = any_sender();
      if (at(node).kind == Kind::Command || at(node).kind == Kind::Farm) return node;
    }
  }

  std::optional<int> any_struct() {
    const int node = any_sender();
    return is_struct(node) ? std::optional(node) : std::nullopt;
  }

  std::optional<Link> any_link_from(int from) {
    if (at(from).outbound == 0) return std::nullopt;
    return Link(from, at(from).links[below(at(from).outbound)]);
  }

  /// The nearest of a few, and of more in a large design.
  int any_near(int node) {
    const auto gap = [&](int other) {
      if (other == node || std::min(at(node).spot, at(other).spot) == kNowhere) return INT64_MAX;
      return distance_squared(field_->tile(at(node).spot), field_->tile(at(other).spot));
    };
    int best = below(design_->size());
    for (int tries = below(1 + (design_->size() / 3)); tries > 0; --tries) {
      const int other = below(design_->size());
      if (gap(other) < gap(best)) best = other;
    }
    return best;
  }

  Workbench* bench_;
  Design* design_;
  const Field* field_;
  const Design* model_;
};

}  // namespace

bool change_at_random(Workbench& bench, const Design& model) {
  Changer changer(bench, model);
  do {
    changer.change();
    bench.work += 10 + (bench.design.size() / 2);
  } while (bench.random.below(5) < 2);
  return bench.mend();
}

}  // namespace gridbox::graph::plan
