#include "graph/plan/building.hpp"

#include <algorithm>
#include <ranges>

#include "graph/plan/harvest.hpp"
#include "graph/script.hpp"

namespace gridbox::graph::plan {
namespace {

constexpr std::int64_t kMostTicksToWait = 1'000'000;

/// A beacon with an uneven supply flickers until it has a little in store.
constexpr int kTicksToStayLit = 60;

/// Writes a script, and plays each line.
class Builder {
public:
  explicit Builder(const Level::Puzzle& puzzle) : game_(Level{.puzzle = puzzle}.start()) {}

  void note(const std::string& text) { text_ += (text_.empty() ? "# " : "\n# ") + text + "\n"; }

  void perform(const std::string& line) {
    const Result<Script> script = read_script(line);
    is_sound_ = is_sound_ && script && play(*script, game_).empty();
    text_ += line + "\n";
  }

  void build(const Patch& patch) {
    for (const StructRecord& record : patch.structs) perform(script_line(record));
    for (const Connection& connection : patch.connections) perform(script_line(connection));
  }

  void wait_until(auto is_done) {
    std::int64_t ticks = 0;
    for (; ticks < kMostTicksToWait && !is_done(game_); ++ticks) game_.advance(1);
    is_sound_ = is_sound_ && ticks < kMostTicksToWait;
    text_ += "tick " + std::to_string(ticks) + "\n";
  }

  [[nodiscard]] bool has_won() const { return is_sound_ && feeds_every_beacon(game_); }
  [[nodiscard]] const std::string& text() const { return text_; }

private:
  Game game_;
  std::string text_;
  bool is_sound_ = true;
};

/// The cheapest line from the Command Node to a spot. Each of its structs is nearer than the spot.
Patch scaffolding_to(const Field& field, Spot goal) {
  Patch line;
  for (Spot at = goal; field.distance(at) > 0;) {
    for (const Kind kind : field.carriers()) {
      const int rest = field.distance(at) - traits(kind).cost;
      if (rest < 0) continue;
      const Spots senders = field.reach(kind, at) & field.within(rest) & field.sites(kind);
      if (!senders.any()) continue;
      at = senders.nth(0);
      line.structs.insert(line.structs.begin(), unbuilt(kind, field.tile(at)));
      break;
    }
  }
  Tile from;
  for (const StructRecord& record : line.structs) {
    line.connections.push_back({.from = std::exchange(from, record.tile), .to = record.tile});
  }
  line.connections.push_back({.from = from, .to = field.tile(goal)});
  return line;
}

bool is_all_built(const Game& game) { return game.world().building() == 0; }

bool is_all_lit(const Game& game) {
  const auto shines = [&game](StructId id) { return is_lit(game.world(), game.steady(), id); };
  return is_all_built(game) && std::ranges::all_of(game.world().beacons(), shines);
}

}  // namespace

std::vector<int> unpaid_nodes(const Field& field, const Design& design) {
  std::vector<double> outputs(design.size());
  Harvest(field).count(design, outputs);
  std::vector<int> order(design.size());
  std::ranges::copy(std::views::iota(0, design.size()), order.begin());
  std::ranges::sort(order, {}, [&](int node) {
    const Design::Node& it = design.nodes[node];
    return std::tuple(it.kind != Kind::Command, outputs[node] < kLeastUsefulYield, it.inbound > 0,
                      node);
  });

  std::vector<int> unpaid;
  std::vector<bool> is_paid(design.size());
  for (const int source : order) {
    if (is_paid[source]) continue;
    if (!traits(design.nodes[source].kind).is_fixed) unpaid.push_back(source);
    if (outputs[source] < kLeastUsefulYield) continue;
    for (std::vector<int> pending{source}; !pending.empty();) {
      const Design::Node& node = design.nodes[pending.back()];
      pending.pop_back();
      for (const int to : node.receivers()) {
        // A farm cannot be counted on to pay for a Pump, without which it may make nothing.
        if (design.nodes[to].kind == Kind::Pump && design.nodes[source].kind == Kind::Farm) {
          continue;
        }
        if (!is_paid[to]) pending.push_back(to);
        is_paid[to] = true;
      }
    }
  }
  std::ranges::sort(unpaid, std::greater{}, [&](int node) {
    return std::pair(field.distance(design.nodes[node].spot), node);
  });
  return unpaid;
}

std::optional<Plan> plan_for(const Field& field, const Design& design) {
  Plan plan{.network = design.patch(field), .cost = design.cost()};
  Builder builder(field.puzzle());
  Patch rest = plan.network;
  for (const int node : unpaid_nodes(field, design)) {
    const Spot spot = design.nodes[node].spot;
    const StructRecord record = unbuilt(design.nodes[node].kind, field.tile(spot));
    const Patch line = scaffolding_to(field, spot);
    builder.note("Pay for the " + std::string(kKindNames.of(record.kind)) + " at " +
                 to_string(record.tile) + ", and take the line away again.");
    builder.perform(script_line(record));
    builder.build(line);
    builder.wait_until(is_all_built);
    if (line.structs.empty()) builder.perform("dis" + script_line(line.connections.front()));
    for (const StructRecord& old : line.structs) builder.perform("delete" + spaced(old.tile));
    std::erase(rest.structs, record);
    plan.scaffolding.push_back({.piece = record.kind, .pays_for = record.tile, .line = line});
  }
  builder.note("The network.");
  builder.build(rest);
  builder.wait_until([lit_ticks = 0](const Game& game) mutable {
    lit_ticks = is_all_lit(game) ? lit_ticks + 1 : 0;
    return lit_ticks >= kTicksToStayLit;
  });
  if (!builder.has_won()) return std::nullopt;
  plan.script = builder.text();
  return plan;
}

}  // namespace gridbox::graph::plan
