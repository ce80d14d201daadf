#include "graph/planner/repair.hpp"

#include <utility>

#include "graph/planner/annealer.hpp"
#include "graph/planner/mutations.hpp"

namespace gridbox::graph::planner {
namespace {

// The penalties that make up a design's energy, in units of cost. They were tuned with
// `bench/frontier.js`.
constexpr double kPerDarkBeacon = 8;
constexpr double kPerShortfall = 12;  ///< Multiplied by the missing fraction of a beacon's burn.
constexpr double kPerNewStruct = 0.8;
constexpr double kPerNewConnection = 0.15;
constexpr double kPerCost = 0.25;  ///< Favours designs that leave pieces for later.
constexpr double kPerUnpaidStruct = 5;
constexpr double kPerMissingPiece = 7;
constexpr double kPriorityBeaconWeight = 5;

constexpr double kMaxRepairTemperature = 1.6;
constexpr double kMinRepairTemperature = 0.15;
constexpr int kRoundsPerRepair = 4;

/// The objective function of a repair. It penalises dark beacons, changes to the existing network,
/// and designs that cannot be built.
class RepairObjective {
public:
  struct Evaluation {
    double energy = 0;
    bool can_be_built = true;
    bool feeds_all = true;
  };

  explicit RepairObjective(const RepairProblem& problem)
      : problem_(&problem),
        graph_(problem.puzzle),
        yields_(graph_),
        reference_(graph_, NetworkDesign::of(graph_, problem.standing)),
        weights_(graph_.beacons(), 1) {
    built_.add(graph_.command());
    for (const PlacedStruct& placed : problem.standing.structs) {
      if (placed.balance >= 0) built_.add(graph_.cell(placed.tile));
    }
    if (problem.priority_beacon) weigh_for_rescue(*problem.priority_beacon);
  }

  [[nodiscard]] const CellReachGraph& graph() const { return graph_; }
  [[nodiscard]] const YieldModel& yields() const { return yields_; }
  [[nodiscard]] const NetworkDesign& reference() const { return reference_.design(); }

  Evaluation evaluate(const NetworkDesign& design, WorkUnits& work) {
    inflow_.resize(design.size());
    work += 25 * yields_.compute_outputs(design, inflow_);
    const int unpaid = count_unpaid(design);
    const int missing = count_missing(design);
    work += design.size() * (3 + design.propagate_flow(inflow_));

    Evaluation evaluation{.energy = change_penalty(design) + (kPerUnpaidStruct * unpaid) +
                                    (kPerMissingPiece * missing),
                          .can_be_built = unpaid + missing == 0};
    for (int i = 0; i < graph_.beacons(); ++i) {
      const double shortfall = graph_.burn(i) - inflow_[i];
      if (shortfall <= kEpsilon || weights_[i] == 0) continue;
      evaluation.energy +=
          weights_[i] * (kPerDarkBeacon + (kPerShortfall * shortfall / graph_.burn(i)));
      evaluation.feeds_all = false;
    }
    return evaluation;
  }

private:
  /// Sets the weights for lighting one beacon. Other beacons that were already dark get no weight,
  /// so that the repair shows a single change.
  void weigh_for_rescue(int lost) {
    inflow_ = yields_.inflows(reference());
    for (int i = 0; i < graph_.beacons(); ++i) {
      if (graph_.burn(i) - inflow_[i] > kEpsilon) weights_[i] = 0;
    }
    weights_[lost] = kPriorityBeaconWeight;
  }

  [[nodiscard]] bool is_built(const DesignNode& node) const {
    return node.kind == Beacon || (reference_.match_of(node) >= 0 && built_.has(node.cell));
  }

  /// Returns the penalty for differing from the existing network. When only one beacon is to be
  /// lit, the smallest change is wanted, so everything that is kept also earns a bonus.
  [[nodiscard]] double change_penalty(const NetworkDesign& design) const {
    const double kept = problem_->priority_beacon ? -1 : 0;
    double energy = problem_->priority_beacon ? 0 : kPerCost * design.cost();
    for (const DesignNode& node : design.nodes) {
      const int match = reference_.match_of(node);
      energy += kPerNewStruct * (match < 0 ? 1 : kept);
      for (const int to : node.receivers()) {
        const bool is_kept =
            match >= 0 && reference().is_connected(match, reference_.match_of(design.nodes[to]));
        energy += kPerNewConnection * (is_kept ? kept : 1);
      }
    }
    return energy;
  }

  /// Counts the unbuilt structs that no currency would reach. `inflow_` must hold the nodes'
  /// outputs.
  int count_unpaid(const NetworkDesign& design) {
    is_paid_.assign(design.size(), 0);
    for (int i = 0; i < design.size(); ++i) {
      if (inflow_[i] > kMinUsefulYield && is_built(design.nodes[i])) pending_.push_back(i);
    }
    while (!pending_.empty()) {
      const DesignNode& node = design.nodes[pending_.back()];
      pending_.pop_back();
      for (const int to : node.receivers()) {
        if (std::exchange(is_paid_[to], 1) == 0) pending_.push_back(to);
      }
    }
    int unpaid = 0;
    for (int i = 0; i < design.size(); ++i) {
      unpaid += is_paid_[i] == 0 && !is_built(design.nodes[i]) ? 1 : 0;
    }
    return unpaid;
  }

  /// Counts the structs that exceed the player's supply of pieces.
  [[nodiscard]] int count_missing(const NetworkDesign& design) const {
    PieceCounts left = problem_->piece_limits;
    int missing = 0;
    for (const DesignNode& node : design.nodes) {
      if (!spec_of(node.kind).is_fixed && --left[std::to_underlying(node.kind)] < 0) ++missing;
    }
    return missing;
  }

  const RepairProblem* problem_;
  CellReachGraph graph_;
  YieldModel yields_;
  ReferenceDesign reference_;
  std::vector<double> weights_;  ///< The weight of each beacon's penalty.
  CellSet built_;

  // These buffers are reused between calls, to avoid allocations.
  std::vector<double> inflow_;
  std::vector<std::uint8_t> is_paid_;
  std::vector<int> pending_;
};

/// The best buildable design found so far.
struct BestRepair {
  NetworkDesign design;
  RepairObjective::Evaluation evaluation;

  bool offer(const NetworkDesign& other, const RepairObjective::Evaluation& score) {
    if (!score.can_be_built || (evaluation.can_be_built && score.energy >= evaluation.energy)) {
      return false;
    }
    *this = {.design = other, .evaluation = score};
    return true;
  }
};

/// Returns the free cell near a beacon where a farm would make most, keeping away from other farms.
Cell farmland_near(const DesignEditor& editor, const YieldModel& yields, int beacon) {
  const CellReachGraph& graph = editor.graph();
  CellSet free = editor.free_sites(Farm) & graph.around(graph.beacon(beacon), 9);
  for (const DesignNode& node : editor.design.nodes) {
    if (node.kind == Farm) free = free - graph.around(node.cell, 2);
  }
  Cell best = kNoCell;
  free.for_each([&](Cell cell) {
    if (best == kNoCell || yields.max_yield_at(cell, 0) > yields.max_yield_at(best, 0)) best = cell;
  });
  return best;
}

/// Tries a new path to each beacon from each struct, both directly and through a new farm. Returns
/// whether any of them improved `best`.
bool add_best_path(RepairObjective& objective, DesignEditor& editor, BestRepair& best) {
  const NetworkDesign start = best.design;
  bool has_gained = false;
  const auto offer = [&] {
    has_gained |= best.offer(editor.design, objective.evaluate(editor.design, editor.work));
  };
  for (int beacon = 0; beacon < objective.graph().beacons(); ++beacon) {
    editor.reset(start);
    const Cell farmland = farmland_near(editor, objective.yields(), beacon);
    for (int from = 0; from < start.size(); ++from) {
      if (!start.nodes[from].can_send()) continue;
      editor.reset(start);
      if (editor.connect_by_path(from, beacon)) offer();
      if (farmland == kNoCell) continue;
      editor.reset(start);
      const int farm = editor.design.add(Farm);
      editor.put(farm, farmland);
      if (editor.connect_by_path(from, farm) && editor.connect_by_path(farm, beacon)) offer();
    }
  }
  return has_gained;
}

BestRepair with_paths_added(RepairObjective& objective, DesignEditor& editor) {
  BestRepair best{.design = objective.reference(),
                  .evaluation = objective.evaluate(objective.reference(), editor.work)};
  for (bool goes_on = true; goes_on && !best.evaluation.feeds_all;) {
    goes_on = add_best_path(objective, editor, best);
  }
  return best;
}

void anneal(RepairObjective& objective, DesignEditor& editor, BestRepair& best) {
  NetworkDesign current = best.design;
  double energy = best.evaluation.energy;
  const WorkUnits length = kRoundsPerRepair * kWorkPerRound;
  for (const WorkUnits end = editor.work + length; editor.work < end;) {
    const double left = static_cast<double>(end - editor.work) / length;
    const double temperature =
        kMinRepairTemperature + ((kMaxRepairTemperature - kMinRepairTemperature) * left);
    editor.reset(current);
    if (!mutate(editor, objective.reference())) continue;
    const RepairObjective::Evaluation evaluation = objective.evaluate(editor.design, editor.work);
    best.offer(editor.design, evaluation);
    if (evaluation.energy > energy + (temperature * random_threshold(editor.random))) continue;
    std::swap(current, editor.design);
    energy = evaluation.energy;
  }
}

}  // namespace

Subgraph repair_network(const RepairProblem& problem, int rounds) {
  RepairObjective objective(problem);
  DesignEditor editor(objective.graph(), objective.yields(), problem.standing.connections.size());
  BestRepair best = with_paths_added(objective, editor);
  for (int round = 0; round < rounds && (round == 0 || !best.evaluation.feeds_all);
       round += kRoundsPerRepair) {
    anneal(objective, editor, best);
  }
  return best.design.to_subgraph(objective.graph());
}

Subgraph extend_network(const RepairProblem& problem) {
  RepairObjective objective(problem);
  DesignEditor editor(objective.graph(), objective.yields(), 0);
  return with_paths_added(objective, editor).design.to_subgraph(objective.graph());
}

}  // namespace gridbox::graph::planner
