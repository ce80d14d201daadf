#include "graph/planner/build_order.hpp"

#include <algorithm>
#include <ranges>

#include "graph/simulation/script.hpp"

namespace gridbox::graph::planner {
namespace {

constexpr std::int64_t kMaxTicksToWait = 1'000'000;

/// A beacon with an uneven supply flickers at first, so a script waits until all have been lit this
/// long.
constexpr int kTicksToStayLit = 60;

/// Writes a script, and runs each line in a simulation to check it.
class BuildScriptWriter {
public:
  explicit BuildScriptWriter(const Level::Puzzle& puzzle)
      : simulation_(Level{.puzzle = puzzle}.start()) {}

  void note(const std::string& text) { text_ += (text_.empty() ? "# " : "\n# ") + text + "\n"; }

  void perform(const std::string& line) {
    const Result<Script> script = read_script(line);
    is_valid_ = is_valid_ && script && run_script(*script, simulation_).empty();
    text_ += line + "\n";
  }

  void build(const Subgraph& subgraph) {
    for (const PlacedStruct& placed : subgraph.structs) perform(script_line(placed));
    for (const Connection& connection : subgraph.connections) perform(script_line(connection));
  }

  void wait_until(auto is_done) {
    std::int64_t ticks = 0;
    for (; ticks < kMaxTicksToWait && !is_done(simulation_); ++ticks) simulation_.advance(1);
    is_valid_ = is_valid_ && ticks < kMaxTicksToWait;
    text_ += "tick " + std::to_string(ticks) + "\n";
  }

  [[nodiscard]] bool has_won() const { return is_valid_ && feeds_every_beacon(simulation_); }
  [[nodiscard]] const std::string& text() const { return text_; }

private:
  Simulation simulation_;
  std::string text_;
  bool is_valid_ = true;
};

/// Returns the cheapest path of structs from the Command Node to a cell. Each struct on it is
/// cheaper to reach than that cell.
Subgraph scaffolding_to(const CellReachGraph& graph, Cell goal) {
  Subgraph line;
  for (Cell at = goal; graph.distance(at) > 0;) {
    for (const StructKind kind : graph.carriers()) {
      const int rest = graph.distance(at) - spec_of(kind).cost;
      if (rest < 0) continue;
      const CellSet senders = graph.reach(kind, at) & graph.within(rest) & graph.sites(kind);
      if (!senders.any()) continue;
      at = senders.nth(0);
      line.structs.insert(line.structs.begin(), unbuilt(kind, graph.tile(at)));
      break;
    }
  }
  Tile from;
  for (const PlacedStruct& placed : line.structs) {
    line.connections.push_back({.from = std::exchange(from, placed.tile), .to = placed.tile});
  }
  line.connections.push_back({.from = from, .to = graph.tile(goal)});
  return line;
}

bool is_all_built(const Simulation& simulation) { return simulation.world().building() == 0; }

bool is_all_lit(const Simulation& simulation) {
  return is_all_built(simulation) && lights_every_beacon(simulation);
}

}  // namespace

std::vector<int> unpaid_nodes(const CellReachGraph& graph, YieldModel& yields,
                              const NetworkDesign& design) {
  std::vector<double> outputs(design.size());
  yields.compute_outputs(design, outputs);
  std::vector<int> order(design.size());
  std::ranges::copy(std::views::iota(0, design.size()), order.begin());
  std::ranges::sort(order, {}, [&](int node) {
    const DesignNode& it = design.nodes[node];
    return std::tuple(it.kind != Command, outputs[node] < kMinUsefulYield, it.inbound > 0, node);
  });

  std::vector<int> unpaid;
  std::vector<bool> is_paid(design.size());
  for (const int source : order) {
    if (is_paid[source]) continue;
    if (!spec_of(design.nodes[source].kind).is_fixed) unpaid.push_back(source);
    if (outputs[source] < kMinUsefulYield) continue;
    for (std::vector<int> pending{source}; !pending.empty();) {
      const DesignNode& node = design.nodes[pending.back()];
      pending.pop_back();
      for (const int to : node.receivers()) {
        // A farm may make nothing until its Pump is built, so it cannot be relied on to pay for the
        // Pump.
        if (design.nodes[to].kind == Pump && design.nodes[source].kind == Farm) {
          continue;
        }
        if (!is_paid[to]) pending.push_back(to);
        is_paid[to] = true;
      }
    }
  }
  std::ranges::sort(unpaid, std::greater{}, [&](int node) {
    return std::pair(graph.distance(design.nodes[node].cell), node);
  });
  return unpaid;
}

std::optional<Plan> make_plan(const CellReachGraph& graph, YieldModel& yields,
                              const NetworkDesign& design) {
  Plan plan{.network = design.to_subgraph(graph), .cost = design.cost()};
  BuildScriptWriter writer(graph.puzzle());
  Subgraph rest = plan.network;
  for (const int node : unpaid_nodes(graph, yields, design)) {
    const Cell cell = design.nodes[node].cell;
    const PlacedStruct placed = unbuilt(design.nodes[node].kind, graph.tile(cell));
    const Subgraph line = scaffolding_to(graph, cell);
    writer.note("Pay for the " + std::string(kKindNames.of(placed.kind)) + " at " +
                to_string(placed.tile) + ", and take the line away again.");
    writer.perform(script_line(placed));
    writer.build(line);
    writer.wait_until(is_all_built);
    if (line.structs.empty()) writer.perform("dis" + script_line(line.connections.front()));
    for (const PlacedStruct& old : line.structs) {
      writer.perform("delete" + script_coordinates(old.tile));
    }
    std::erase(rest.structs, placed);
    plan.scaffolding.push_back({.piece = placed.kind, .pays_for = placed.tile, .line = line});
  }
  writer.note("The network.");
  writer.build(rest);
  writer.wait_until([lit_ticks = 0](const Simulation& simulation) mutable {
    lit_ticks = is_all_lit(simulation) ? lit_ticks + 1 : 0;
    return lit_ticks >= kTicksToStayLit;
  });
  if (!writer.has_won()) return std::nullopt;
  plan.script = writer.text();
  return plan;
}

}  // namespace gridbox::graph::planner
