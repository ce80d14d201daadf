// Branch and bound over the shapes of networks. Every struct of a cheapest network, but for Pumps,
// has a path to a beacon. So a shape can be grown backwards from the beacons: each node in turn
// gets its senders, which are nodes that exist or new ones.

#include <algorithm>

#include "graph/plan/prover.hpp"

namespace gridbox::graph::plan {
namespace {

class GeneralProver final : public Prover {
public:
  GeneralProver(const Field& field, const Harvest& harvest, Judge judge)
      : Prover(field, harvest, std::move(judge)), field_(&field) {
    newcomers_.push_back(Kind::Command);
    newcomers_.insert(newcomers_.end(), field.carriers().begin(), field.carriers().end());
  }

private:
  struct Partial {
    Draft draft;
    int funds = 0;  ///< What is still to be spent.
    int pumps = 0;
    bool has_command = false;
    int receiver = 0;  ///< The node that is getting its senders. Those before it have them all.
    // Senders are added in order, so that each set of them is tried once.
    int next_node = 0;
    int next_kind = 0;
  };

  void start(int cost) override {
    pending_.clear();
    Partial root{.draft = Draft::of_beacons(*field_), .funds = cost};
    for (; root.funds >= 0 && root.pumps <= field_->sites(Kind::Pump).count(); ++root.pumps) {
      pending_.push_back(root);
      root.draft.add(Kind::Pump, field_->sites(Kind::Pump));
      root.funds -= traits(Kind::Pump).cost;
    }
  }

  [[nodiscard]] bool has_drafts() const override { return !pending_.empty(); }

  std::optional<Draft> step(Placer& placer) override {
    Partial partial = std::move(pending_.back());
    pending_.pop_back();
    const Design& design = partial.draft.design;
    if (partial.receiver == design.size()) {
      return partial.funds == 0 ? std::optional(std::move(partial.draft)) : std::nullopt;
    }

    const Design::Node& receiver = design.nodes[partial.receiver];
    if (receiver.has_inlet() && receiver.kind != Kind::Pump) {
      try_new_senders(partial, placer);
      try_old_senders(partial, placer);
    }
    const bool needs_sender = receiver.kind != Kind::Farm && receiver.kind != Kind::Command &&
                              receiver.kind != Kind::Pump;
    if (receiver.inbound > 0 || !needs_sender) {
      ++partial.receiver;
      partial.next_node = partial.next_kind = 0;
      if (is_promising(partial, placer)) pending_.push_back(std::move(partial));
    }
    return std::nullopt;
  }

  void try_old_senders(const Partial& partial, Placer& placer) {
    const auto& [design, domains] = partial.draft;
    for (int from = partial.next_node; from < design.size(); ++from) {
      if (!design.can_link(from, partial.receiver)) continue;
      Partial child = partial;
      child.next_node = from + 1;
      try_link(std::move(child), from, placer);
    }
  }

  void try_new_senders(const Partial& partial, Placer& placer) {
    for (int k = partial.next_kind; k < std::ssize(newcomers_); ++k) {
      const Kind kind = newcomers_[k];
      if (kind == Kind::Command ? partial.has_command : traits(kind).cost > partial.funds) continue;
      Spots domain = field_->sites(kind);
      for (const Design::Node& node : partial.draft.design.nodes) {
        if (node.spot != kNowhere) domain.remove(node.spot);
      }
      Partial child = partial;
      const int from = child.draft.add(kind, domain);
      child.funds -= traits(kind).cost;
      child.has_command = child.has_command || kind == Kind::Command;
      child.next_node = from + 1;
      child.next_kind = k;
      try_link(std::move(child), from, placer);
    }
  }

  void try_link(Partial child, int from, Placer& placer) {
    child.draft.design.link(from, child.receiver);
    placer.work += 10 + (2 * child.draft.design.size());
    // The first look is cheap, and spares most of the propagation.
    if (is_promising(child, placer) && placer.propagate(child.draft, {from, child.receiver})) {
      pending_.push_back(std::move(child));
    }
  }

  /// Whether the beacons could be fed, and the funds could bring in enough to feed them with.
  bool is_promising(const Partial& partial, Placer& placer) {
    if (!placer.may_feed(partial.draft, partial.receiver)) return false;
    const auto open = std::span(partial.draft.domains).subspan(partial.receiver);
    const auto is_near = [&](const Spots& domain) {
      return domain.meets(field_->within(partial.funds));
    };
    double supply = placer.supply();
    if (!partial.has_command && std::ranges::any_of(open, is_near)) {
      supply += field_->command_output();
    }
    const int farms = open.empty() ? 0 : partial.funds / traits(Kind::Farm).cost;
    supply += farms * best_yield(partial.pumps, placer.harvest());
    return supply + (kLeeway * field_->beacons()) >= field_->total_burn();
  }

  double best_yield(int pumps, const Harvest& harvest) {
    for (auto known = static_cast<int>(best_yields_.size()); known <= pumps; ++known) {
      best_yields_.push_back(harvest.most_in(field_->sites(Kind::Farm), known));
    }
    return best_yields_[pumps];
  }

  const Field* field_;
  std::vector<Kind> newcomers_;
  std::vector<double> best_yields_;  ///< By the number of Pumps.
  std::vector<Partial> pending_;
};

}  // namespace

std::unique_ptr<Prover> general_prover(const Field& field, const Harvest& harvest, Judge judge) {
  return std::make_unique<GeneralProver>(field, harvest, std::move(judge));
}

}  // namespace gridbox::graph::plan
