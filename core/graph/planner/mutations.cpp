#include "graph/planner/mutations.hpp"

#include <algorithm>
#include <optional>

namespace gridbox::graph::planner {
namespace {

/// The annealer's moves. Each is a random change to the design, and does nothing if the design has
/// no part that it applies to.
class Mutator {
public:
  Mutator(DesignEditor& editor, const NetworkDesign& reference)
      : editor_(&editor),
        design_(&editor.design),
        graph_(&editor.graph()),
        reference_(&reference) {}

  void mutate_once() {
    // Each mutation's probability in percent, tuned on the campaign and on generated levels.
    constexpr std::array<std::pair<int, void (Mutator::*)()>, 14> kMutations{{
        {20, &Mutator::add_edge},
        {6, &Mutator::cut_edge},
        {6, &Mutator::swap_receivers},
        {18, &Mutator::shift_struct},
        {6, &Mutator::teleport_struct},
        {6, &Mutator::change_kind},
        {12, &Mutator::remove_struct},
        {5, &Mutator::add_farm},
        {8, &Mutator::add_junction},
        {3, &Mutator::convert_to_trunk},
        {3, &Mutator::fan_out},
        {2, &Mutator::add_pump},
        {2, &Mutator::clear_region},
        {3, &Mutator::match_reference},
    }};
    int dice = below(100);
    for (const auto& [weight, make] : kMutations) {
      dice -= weight;
      if (dice >= 0) continue;
      (this->*make)();
      return;
    }
  }

private:
  using NodePair = std::pair<int, int>;

  struct Neighbours {
    std::vector<int> senders;
    std::vector<int> receivers;
  };

  void add_edge() {
    const int from = random_sender();
    const int to = editor_->one_in(3) ? below(graph_->beacons()) : random_node_near(from);
    if (editor_->one_in(3)) cut_one_from(from);
    if (editor_->one_in(3)) cut_one_into(to);
    force_edge(from, to);
  }

  void cut_edge() { cut_one_from(random_sender()); }

  void swap_receivers() {
    const std::optional<NodePair> one = random_edge_from(random_sender());
    const std::optional<NodePair> other =
        one ? random_edge_from(random_node_near(one->first)) : std::nullopt;
    if (!one || !other || one == other) return;
    design_->disconnect(one->first, one->second);
    design_->disconnect(other->first, other->second);
    force_edge(one->first, other->second);
    force_edge(other->first, one->second);
  }

  /// Moves a struct, if possible to a cell from which its connections still reach.
  void shift_struct() {
    const std::optional<int> node = random_struct();
    if (!node) return;
    CellSet choice = editor_->free_sites(at(*node).kind);
    const bool is_for_soil = at(*node).kind == Farm || at(*node).kind == Pump;
    if (is_for_soil && !editor_->one_in(3)) choice &= graph_->around(at(*node).cell, 1);
    editor_->place(*node, choice);
  }

  /// Moves a struct to any free cell, and removes the paths to it so that they are rebuilt.
  void teleport_struct() {
    const std::optional<int> node = random_struct();
    if (!node) return;
    remove_paths_at(*node);
    CellSet choice = editor_->free_sites(at(*node).kind);
    if (!editor_->one_in(4)) choice &= graph_->around(at(*node).cell, 1 + below(5));
    if (choice.any()) editor_->put(*node, choice.nth(below(choice.count())));
  }

  void change_kind() {
    const std::optional<int> node = random_struct();
    if (!node || at(*node).kind == Pump) return;
    if (editor_->one_in(2)) remove_paths_at(*node);
    const Neighbours neighbours = isolate(*node);
    design_->nodes[*node].kind = random_carrier();
    for (const int from : neighbours.senders) force_edge(from, *node);
    for (const int to : neighbours.receivers) force_edge(*node, to);
    if (editor_->one_in(2)) editor_->place(*node, editor_->free_sites(at(*node).kind));
  }

  /// Removes a struct, and connects its neighbours to each other or to a nearby struct.
  void remove_struct() {
    const std::optional<int> node = random_struct();
    if (!node) return;
    const int replacement = random_node_near(*node);
    if (editor_->one_in(3)) remove_paths_at(*node);
    const Neighbours neighbours = isolate(*node);
    editor_->put(*node, kNoCell);
    if (!editor_->one_in(3)) {
      rejoin(neighbours);
      return;
    }
    for (const int from : neighbours.senders) force_edge(from, replacement);
    for (const int to : neighbours.receivers) force_edge(replacement, to);
  }

  void add_farm() {
    const CellSet choice = editor_->free_sites(Farm);
    if (!choice.any()) return;
    const int farm = design_->add(Farm);
    const bool goes_near = editor_->one_in(2);
    if (!goes_near) editor_->place(farm, choice);
    force_edge(farm, goes_near ? below(farm) : random_node_near(farm));
    if (goes_near) editor_->place(farm, choice);
    if (editor_->one_in(3)) force_edge(farm, random_node_near(farm));
    if (editor_->one_in(3)) add_pump_beside(farm);
  }

  /// Inserts a new struct into a connection, and gives it a few more random connections.
  void add_junction() {
    const std::optional<NodePair> edge = random_edge_from(random_sender());
    if (!edge || graph_->carriers().empty()) return;
    const auto [from, to] = *edge;
    const int node = design_->add(random_carrier());
    if (!editor_->one_in(4)) design_->disconnect(from, to);
    force_edge(from, node);
    force_edge(node, to);
    while (editor_->one_in(2)) {
      const int other = random_node_near(editor_->one_in(2) ? from : to);
      const bool is_receiver = editor_->one_in(2);
      if (editor_->one_in(2)) is_receiver ? cut_one_into(other) : cut_one_from(other);
      is_receiver ? force_edge(node, other) : force_edge(other, node);
    }
    editor_->place(node, editor_->free_sites(at(node).kind));
  }

  /// Turns a struct into a Trunk and adds senders to it. Neither change helps without the other.
  void convert_to_trunk() {
    const std::optional<int> node = random_struct();
    if (!node || !graph_->sites(Trunk).has(at(*node).cell)) return;
    const Neighbours neighbours = isolate(*node);
    design_->nodes[*node].kind = Trunk;
    for (const int from : neighbours.senders) force_edge(from, *node);
    for (int lines = below(3); lines > 0; --lines) {
      const int source = random_source();
      if (at(*node).can_receive()) force_edge(source, *node);
    }
    send_through_new_struct(*node, neighbours.receivers);
  }

  /// Routes all of one struct's outbound connections through a new struct.
  void fan_out() {
    const int from = random_sender();
    if (at(from).cell == kNoCell || graph_->carriers().empty()) return;
    const std::vector<int> receivers(at(from).receivers().begin(), at(from).receivers().end());
    for (const int to : receivers) design_->disconnect(from, to);
    send_through_new_struct(from, receivers);
  }

  /// Connects `from` to its receivers through a new struct, which may also supply some beacons.
  void send_through_new_struct(int from, const std::vector<int>& receivers) {
    const int node = design_->add(random_carrier());
    force_edge(from, node);
    for (const int to : receivers) force_edge(node, to);
    const int beacon = below(graph_->beacons());
    if (at(node).can_send()) force_edge(node, beacon);
    editor_->place(node, editor_->free_sites(at(node).kind));
    while (at(node).can_send() && editor_->one_in(2)) force_edge(node, below(graph_->beacons()));
  }

  void add_pump() {
    if (const std::optional<int> node = random_struct()) add_pump_beside(*node);
  }

  /// A large neighbourhood search move: removes every struct in a region, and connects the region's
  /// senders to its receivers.
  void clear_region() {
    const std::optional<int> center = random_struct();
    if (!center) return;
    const CellSet region = graph_->around(at(*center).cell, 2 + below(8));
    Neighbours all;
    for (int node = graph_->beacons(); node < design_->size(); ++node) {
      if (!is_struct(node) || !region.has(at(node).cell)) continue;
      const auto [senders, receivers] = isolate(node);
      all.senders.insert(all.senders.end(), senders.begin(), senders.end());
      all.receivers.insert(all.receivers.end(), receivers.begin(), receivers.end());
      editor_->put(node, kNoCell);
    }
    const auto is_gone = [this](int node) { return at(node).cell == kNoCell; };
    std::erase_if(all.senders, is_gone);
    std::erase_if(all.receivers, is_gone);
    rejoin(all);
  }

  /// Moves a struct to a cell where the reference design has a struct of the same kind.
  void match_reference() {
    const std::optional<int> node = random_struct();
    if (!node || reference_->nodes.empty()) return;
    const DesignNode& wanted = reference_->nodes[below(reference_->size())];
    const bool fits = wanted.kind == at(*node).kind;
    if (fits && editor_->free_sites(wanted.kind).has(wanted.cell)) editor_->put(*node, wanted.cell);
  }

  void add_pump_beside(int farm) {
    if (at(farm).kind != Farm || at(farm).cell == kNoCell) return;
    if (!graph_->sites(Pump).any()) return;
    const CellSet choice = editor_->free_sites(Pump) & graph_->around(at(farm).cell, 3);
    if (choice.any()) editor_->place(design_->add(Pump), choice);
  }

  /// Connects two nodes. If either has no free slot, one of its connections is removed first.
  void force_edge(int from, int to) {
    if (from == to || spec_of(at(from).kind).max_outbound == 0 || at(to).kind == Pump) return;
    if (design_->is_connected(to, from)) design_->disconnect(to, from);
    if (!at(from).can_send()) cut_one_from(from);
    if (!at(to).can_receive()) cut_one_into(to);
    if (!design_->is_connected(from, to)) {
      design_->connect(from, to);
    } else if (at(from).cell != kNoCell && at(to).cell != kNoCell) {
      editor_->connect_by_path(from, to);  // If no path is found, `prune` removes the leftovers.
    }
  }

  void cut_one_from(int from) {
    if (const std::optional<NodePair> edge = random_edge_from(from)) {
      design_->disconnect(from, edge->second);
    }
  }

  void cut_one_into(int to) {
    if (at(to).inbound == 0) return;
    int chosen = 0;
    int left = below(at(to).inbound);
    design_->for_each_sender(to, [&](int from) { chosen = left-- == 0 ? from : chosen; });
    design_->disconnect(chosen, to);
  }

  /// Removes all connections of a node, and returns the nodes that it was connected to.
  Neighbours isolate(int node) {
    const auto receivers = at(node).receivers();
    Neighbours neighbours{.senders = {}, .receivers = {receivers.begin(), receivers.end()}};
    design_->for_each_sender(node, [&](int from) { neighbours.senders.push_back(from); });
    for (const int from : neighbours.senders) design_->disconnect(from, node);
    for (const int to : neighbours.receivers) design_->disconnect(node, to);
    return neighbours;
  }

  /// Connects senders to receivers in pairs, as far as their limits allow.
  void rejoin(const Neighbours& neighbours) {
    const auto& [senders, receivers] = neighbours;
    if (senders.empty() || receivers.empty()) return;
    const int turn = below(static_cast<int>(receivers.size()));
    for (std::size_t i = 0; i < std::max(senders.size(), receivers.size()); ++i) {
      const int from = senders[i % senders.size()];
      const int to = receivers[(i + turn) % receivers.size()];
      if (design_->can_connect(from, to)) design_->connect(from, to);
    }
  }

  /// Replaces each chain of pass-through structs that starts or ends at a node by one connection,
  /// which may be too long. The repair step later finds a new path for it.
  void remove_paths_at(int node) {
    for (int middle = graph_->beacons(); middle < design_->size(); ++middle) {
      const DesignNode& line = at(middle);
      const bool is_plain = line.inbound == 1 && line.outbound == 1 && line.kind != Farm;
      if (middle == node || !is_plain || !is_struct(middle)) continue;
      const int to = line.targets[0];
      int from = 0;
      design_->for_each_sender(middle, [&from](int sender) { from = sender; });
      if ((from == node) == (to == node)) continue;
      if (design_->is_connected(from, to) || design_->is_connected(to, from)) continue;
      isolate(middle);
      editor_->put(middle, kNoCell);
      design_->connect(from, to);
      middle = graph_->beacons() - 1;
    }
  }

  [[nodiscard]] const DesignNode& at(int node) const { return design_->nodes[node]; }
  [[nodiscard]] bool is_struct(int node) const {
    return !spec_of(at(node).kind).is_fixed && at(node).cell != kNoCell;
  }

  int below(int bound) { return editor_->random.below(bound); }
  int random_sender() { return graph_->beacons() + below(design_->size() - graph_->beacons()); }
  StructKind random_carrier() { return graph_->carriers()[below(std::ssize(graph_->carriers()))]; }

  /// Returns the Command Node or a random farm.
  int random_source() {
    while (true) {
      const int node = random_sender();
      if (at(node).kind == Command || at(node).kind == Farm) return node;
    }
  }

  std::optional<int> random_struct() {
    const int node = random_sender();
    return is_struct(node) ? std::optional(node) : std::nullopt;
  }

  std::optional<NodePair> random_edge_from(int from) {
    if (at(from).outbound == 0) return std::nullopt;
    return NodePair(from, at(from).targets[below(at(from).outbound)]);
  }

  /// Samples a few nodes, and returns the one nearest to `node`. A larger design gets more samples.
  int random_node_near(int node) {
    const auto gap = [&](int other) {
      if (other == node || std::min(at(node).cell, at(other).cell) == kNoCell) return INT64_MAX;
      return distance_squared(graph_->tile(at(node).cell), graph_->tile(at(other).cell));
    };
    int best = below(design_->size());
    for (int tries = below(1 + (design_->size() / 3)); tries > 0; --tries) {
      const int other = below(design_->size());
      if (gap(other) < gap(best)) best = other;
    }
    return best;
  }

  DesignEditor* editor_;
  NetworkDesign* design_;
  const CellReachGraph* graph_;
  const NetworkDesign* reference_;
};

}  // namespace

bool mutate(DesignEditor& editor, const NetworkDesign& reference) {
  Mutator mutator(editor, reference);
  do {
    mutator.mutate_once();
    editor.work += 10 + (editor.design.size() / 2);
  } while (editor.random.below(5) < 2);
  return editor.repair();
}

}  // namespace gridbox::graph::planner
