#include "graph/planner/baselines.hpp"

#include <algorithm>

#include "graph/planner/greedy.hpp"
#include "graph/planner/mutations.hpp"
#include "graph/planner/planner.hpp"

namespace gridbox::graph::planner {
namespace {

constexpr int kBaselineRuns = 8;
constexpr int kClimbSteps = 1000;
/// Each step of a shortest-path network tries this many places for a new farm, for each beacon.
constexpr int kFarmSamples = 6;

class BaselinePlayer {
public:
  BaselinePlayer(const Level::Puzzle& puzzle, std::uint64_t seed)
      : graph_(puzzle), yields_(graph_), editor_(graph_, yields_, seed) {}

  std::optional<BaselineCosts> play() {
    BaselineCosts costs{.shortest_paths = kInfinity, .local_search = kInfinity};
    for (int run = 0; run < kBaselineRuns; ++run) {
      const std::optional<NetworkDesign> start =
          run == 0 ? greedy_design(graph_, yields_) : branching_paths();
      if (!start || !wins(graph_, *start)) continue;
      costs.shortest_paths = std::min(costs.shortest_paths, start->cost());
      costs.local_search = std::min(costs.local_search, climb(*start));
    }
    return costs.shortest_paths < kInfinity ? std::optional(costs) : std::nullopt;
  }

private:
  /// Adds the path that helps most for its cost, until every beacon is fed. Unlike in
  /// `greedy_design`, a path may branch off any struct, and a new farm may come with a Pump.
  std::optional<NetworkDesign> branching_paths() {
    NetworkDesign design = NetworkDesign::of(graph_, {});
    double lacking = graph_.total_burn();
    while (lacking > 0) {
      std::optional<NetworkDesign> best;
      double best_value = kEpsilon;
      const auto try_path = [&](int from, int beacon) {
        if (!editor_.connect_by_path(from, beacon)) return;
        const double value =
            (lacking - shortfall(editor_.design)) / (1 + editor_.design.cost() - design.cost());
        if (value <= best_value) return;
        best = editor_.design;
        best_value = value;
      };
      for (int beacon = 0; beacon < graph_.beacons(); ++beacon) {
        for (int from = graph_.beacons(); from < design.size(); ++from) {
          editor_.reset(design);
          try_path(from, beacon);
        }
        for (int sample = 0; sample < kFarmSamples; ++sample) {
          editor_.reset(design);
          if (add_random_farm()) try_path(design.size(), beacon);
        }
      }
      if (!best) return std::nullopt;
      design = *std::move(best);
      lacking = shortfall(design);
    }
    return design;
  }

  bool add_random_farm() {
    if (!editor_.free_sites(Farm).any()) return false;
    const int farm = editor_.design.add(Farm);
    editor_.place(farm, editor_.free_sites(Farm));
    const CellSet shore =
        editor_.free_sites(Pump) & graph_.around(editor_.design.nodes[farm].cell, 1);
    if (shore.any() && editor_.one_in(2)) editor_.place(editor_.design.add(Pump), shore);
    return true;
  }

  /// Tries the annealer's own mutations, and keeps each that still wins and costs no more. Returns
  /// the lowest cost that the game's rules confirmed.
  int climb(NetworkDesign design) {
    int least = design.cost();
    for (int step = 0; step < kClimbSteps; ++step) {
      editor_.reset(design);
      if (!mutate(editor_, {})) continue;
      const int cost = editor_.design.cost();
      if (cost > least || shortfall(editor_.design) > 0) continue;
      if (cost < least && !wins(graph_, editor_.design)) continue;
      design = editor_.design;
      least = cost;
    }
    return least;
  }

  double shortfall(const NetworkDesign& design) { return total_shortfall(graph_, yields_, design); }

  CellReachGraph graph_;
  YieldModel yields_;
  DesignEditor editor_;
};

}  // namespace

std::optional<BaselineCosts> baseline_costs(const Level::Puzzle& puzzle, std::uint64_t seed) {
  return BaselinePlayer(puzzle, seed).play();
}

std::vector<StructKind> essential_pieces(const Level::Puzzle& puzzle, int cost, int rounds) {
  std::vector<StructKind> essential;
  for (const StructKind kind : puzzle.pieces) {
    Level::Puzzle denied = puzzle;
    std::erase(denied.pieces, kind);
    const PlannerResult result = solve(denied, {.rounds = rounds, .enough = cost});
    if (result.lower_bound.value_or(kInfinity) > cost) essential.push_back(kind);
  }
  return essential;
}

}  // namespace gridbox::graph::planner
