#include "graph/planner/planner.hpp"

#include <algorithm>

#include "graph/planner/annealer.hpp"
#include "graph/planner/bounds.hpp"
#include "graph/planner/build_order.hpp"
#include "graph/planner/cleanup.hpp"
#include "graph/planner/greedy.hpp"

namespace gridbox::graph::planner {
namespace {

/// After the cost is settled, the search spends this many more rounds on getting closer to the
/// reference network.
constexpr int kRoundsForSimilarity = 20;

/// A design of up to this many nodes is completed and cleaned up even after the time is up, since
/// that takes only tens of milliseconds. A design of a thousand would take seconds.
constexpr int kNodesAlwaysFinished = 100;

/// Returns the smallest total of piece costs that is at least `cost` and whose pieces fit on the
/// map, or `kInfinity`.
int next_possible_cost(const CellReachGraph& graph, int cost) {
  int max_cost = 0;
  for (const StructKind kind : graph.puzzle().pieces) {
    max_cost = std::max(max_cost, spec_of(kind).cost);
  }
  const int sites = graph.carriers().empty() ? 0 : graph.sites(graph.carriers().front()).count();
  std::vector<int> fewest_pieces(static_cast<std::size_t>(sites * max_cost) + 1, kInfinity);
  fewest_pieces[0] = 0;
  for (int total = 0; total < std::ssize(fewest_pieces); ++total) {
    for (const StructKind kind : graph.puzzle().pieces) {
      const int rest = total - spec_of(kind).cost;
      if (rest >= 0) fewest_pieces[total] = std::min(fewest_pieces[total], fewest_pieces[rest] + 1);
    }
    if (total >= cost && fewest_pieces[total] <= sites) return total;
  }
  return kInfinity;
}

/// Runs the whole search. Annealers lower the best known cost, while an exact search raises the
/// lower bound by ruling out one cost after another.
class Planner {
public:
  Planner(const Level::Puzzle& puzzle, const PlannerOptions& options)
      : options_(&options), graph_(puzzle), yields_(graph_) {}

  PlannerResult run() {
    for (const auto bound : {supply_bound, steiner_bound, flow_bound}) {
      if (bound_ < kInfinity) bound_ = std::max(bound_, bound(graph_, yields_));
    }
    bound_ = next_possible_cost(graph_, bound_);
    if (bound_ == kInfinity) return {};

    prepare();
    for (int round = 0; round < options_->rounds && !is_settled() && !is_stopped(); ++round) {
      play_round(std::max(bound_, options_->enough));
    }
    const bool has_reference = options_->reference != Subgraph{} && best().cost < kInfinity;
    for (int round = 0; has_reference && round < kRoundsForSimilarity && !is_stopped(); ++round) {
      annealers_.front().run_until(annealers_.front().work() + kWorkPerRound, -1);
    }
    return result();
  }

private:
  [[nodiscard]] FinalDesignCheck filter() const {
    return [this](const NetworkDesign& design) {
      return wins(graph_, design) &&
             (!options_->allows || options_->allows(design.to_subgraph(graph_)));
    };
  }

  [[nodiscard]] ShouldAbandon abandon_check() const {
    return [this](const NetworkDesign& design) {
      return design.size() > kNodesAlwaysFinished && is_stopped();
    };
  }

  [[nodiscard]] bool is_disjoint_paths() const {
    return graph_.beacons() == 1 && graph_.carriers().size() == 1 &&
           graph_.carriers().front() == Relay && !options_->allows;
  }

  void prepare() {
    const FinalDesignCheck accepts = filter();
    exact_search_ =
        (is_disjoint_paths() ? disjoint_path_search : branch_and_bound)(graph_, yields_, accepts);
    exact_search_->begin(bound_);

    const NetworkDesign reference = options_->reference == Subgraph{}
                                        ? NetworkDesign{}
                                        : NetworkDesign::of(graph_, options_->reference);
    for (int seed = 0; seed < std::max(1, options_->threads - 1); ++seed) {
      annealers_.emplace_back(graph_, yields_, accepts, reference, seed);
    }
    if (const auto greedy = greedy_design(graph_, yields_, abandon_check());
        greedy && accepts(*greedy)) {
      share(*greedy);
    }
    if (!reference.nodes.empty() && accepts(reference)) share(reference);
  }

  void play_round(int enough) {
    std::optional<NetworkDesign> proved;
    const int cheapest = best().cost;
    const auto task = [&](int index) {
      if (index == 0) {
        proved = prove(cheapest);
      } else {
        Annealer& annealer = annealers_[index - 1];
        // The disjoint path search nearly always finds the best design itself, so it gets most of
        // the time.
        annealer.run_until(annealer.work() + (kWorkPerRound / (is_disjoint_paths() ? 3 : 1)),
                           enough);
      }
    };
    const int tasks = 1 + static_cast<int>(annealers_.size());
    if (options_->run_tasks) {
      options_->run_tasks(tasks, task);
    } else {
      for (int index = 0; index < tasks && !proved && bound_ < cheapest; ++index) task(index);
    }
    if (proved) share(*proved);
    if (best().cost < kInfinity) share(NetworkDesign(best().design));
  }

  /// Runs the exact search for one round, and raises the lower bound. Any design that it returns is
  /// optimal.
  std::optional<NetworkDesign> prove(int cheapest) {
    const WorkUnits limit = exact_search_->work() + kWorkPerRound;
    while (bound_ < cheapest) {
      if (std::optional<NetworkDesign> design = exact_search_->run_until(limit)) return design;
      if (!exact_search_->is_exhausted()) break;
      bound_ = next_possible_cost(graph_, bound_ + 1);
      if (bound_ < kInfinity) exact_search_->begin(bound_);
    }
    return std::nullopt;
  }

  void share(const NetworkDesign& design) {
    for (Annealer& annealer : annealers_) annealer.offer(design);
  }

  [[nodiscard]] const Annealer::Incumbent& best() const {
    const auto beats = [](const Annealer& a, const Annealer& b) {
      return a.best().beats(b.best());
    };
    return std::ranges::min_element(annealers_, beats)->best();
  }

  [[nodiscard]] bool is_settled() const {
    return best().cost <= std::max(bound_, options_->enough);
  }
  [[nodiscard]] bool is_stopped() const { return options_->should_stop && options_->should_stop(); }

  [[nodiscard]] PlannerResult result() {
    if (bound_ == kInfinity) return {};
    if (best().cost == kInfinity) return {.plan = std::nullopt, .lower_bound = bound_};
    const NetworkDesign design =
        cleaned_up(graph_, yields_, best().design, options_->reference, filter(), abandon_check());
    return {.plan = make_plan(graph_, yields_, design), .lower_bound = bound_};
  }

  const PlannerOptions* options_;
  CellReachGraph graph_;
  YieldModel yields_;
  int bound_ = 0;
  std::unique_ptr<ExactSearch> exact_search_;
  std::vector<Annealer> annealers_;
};

}  // namespace

PlannerResult solve(const Level::Puzzle& puzzle, const PlannerOptions& options) {
  return Planner(puzzle, options).run();
}

}  // namespace gridbox::graph::planner
