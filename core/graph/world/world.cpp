#include "graph/world/world.hpp"

#include <algorithm>
#include <utility>

#include "graph/world/checks.hpp"

namespace gridbox::graph {
namespace {

/// Finding the farms near one worker takes about as long as recomputing this many outputs.
constexpr int kOutputsPerSearch = 8;

}  // namespace

World::World(WorldRules rules) : rules_(std::move(rules)) { add(unbuilt(StructKind::Command, {})); }

void World::add_beacon(Tile tile, Currency burn) {
  add(unbuilt(StructKind::Beacon, tile));
  beacons_.push_back(network_.find(tile));
  set_burn(beacons_.back(), burn);
}

void World::set_burn(StructId beacon, Currency burn) {
  network_.ledger().dues[beacon] = static_cast<std::int32_t>(burn);
}

void World::set_rules(WorldRules rules) {
  const bool changes_yields =
      rules.soil_percent != rules_.soil_percent || rules.terrain != rules_.terrain;
  rules_ = std::move(rules);
  set_output(network_.find({}), rules_.command_output);
  if (!changes_yields) return;
  network_.for_each([this](StructId id) {
    if (spec_of(network_.kind(id)).works_soil()) changed_workers_.push_back(placed_struct(id));
  });
  update_outputs();
}

void World::spend(Currency amount) {
  for (Currency& balance : network_.ledger().balance) {
    const Currency taken = std::clamp<Currency>(balance, 0, amount);
    balance -= taken;
    amount -= taken;
  }
}

std::optional<int> World::left(StructKind kind) const {
  if (!rules_.piece_limits) return std::nullopt;
  return (*rules_.piece_limits)[std::to_underlying(kind)] - standing_[std::to_underlying(kind)];
}

Result<World> World::restore(std::int64_t age, Subgraph snapshot, World fresh) {
  const PlacedStruct command = snapshot.structs.empty() ? PlacedStruct{} : snapshot.structs.front();
  if (command.kind != StructKind::Command || command.tile != Tile{}) {
    return fail(untranslated("it has no starting building"));
  }
  if (auto ok = check_balance(command); !ok) return fail(ok.error());

  // The fixed structs already exist in `fresh`, so only their balances are copied.
  World world = std::move(fresh);
  world.age_ = age;
  std::erase_if(snapshot.structs, [&world](const PlacedStruct& placed) {
    if (!spec_of(placed.kind).is_fixed || !check_balance(placed)) return false;
    const StructId id = world.network_.find(placed.tile);
    if (id == kNoStruct || world.network_.kind(id) != placed.kind) return false;
    world.network_.ledger().balance[id] = placed.balance;
    return true;
  });
  if (auto ok = world.insert(snapshot); !ok) return fail(ok.error());
  return world;
}

Subgraph World::snapshot() const {
  const CurrencyLedger& ledger = network_.ledger();
  Subgraph all;
  all.structs.reserve(network_.size());
  all.connections.reserve(ledger.edges.size());
  network_.for_each([&](StructId id) { all.structs.push_back(placed_struct(id)); });
  for (const Edge edge : ledger.edges) {
    if (edge.from != kNoStruct) all.connections.push_back(network_.connection(edge.from, edge.to));
  }
  return all;
}

Result<> World::insert(const Subgraph& subgraph) {
  // Each item is checked against the ones added before it. If one is refused, those are removed
  // again.
  Result<> result;
  std::size_t structs = 0;
  std::size_t connections = 0;
  for (const PlacedStruct& placed : subgraph.structs) {
    result = check_place(*this, placed);
    if (!result) break;
    add(placed);
    ++structs;
  }
  for (const Connection& connection : subgraph.connections) {
    if (result) result = check_connect(*this, connection);
    if (!result) break;
    network_.connect(network_.find(connection.from), network_.find(connection.to));
    ++connections;
  }

  if (!result) {
    Subgraph added = subgraph;
    added.structs.resize(structs);
    added.connections.resize(connections);
    std::ignore = extract(added);
  }
  update_outputs();
  return result;
}

Result<Subgraph> World::extract(const Subgraph& subgraph) {
  for (const PlacedStruct& placed : subgraph.structs) {
    if (auto ok = check_delete(network_, placed.tile); !ok) return fail(ok.error());
  }
  for (const Connection& connection : subgraph.connections) {
    if (auto ok = check_disconnect(network_, connection); !ok) return fail(ok.error());
  }

  Subgraph removed;
  const auto note = [&](StructId from, StructId to) {
    removed.connections.push_back(network_.connection(from, to));
  };
  for (const Connection& connection : subgraph.connections) {
    const StructId from = network_.find(connection.from);
    const StructId to = network_.find(connection.to);
    if (!network_.is_connected(from, to)) continue;  // The subgraph listed it twice.
    note(from, to);
    network_.disconnect(from, to);
  }
  for (const PlacedStruct& placed : subgraph.structs) {
    const StructId id = network_.find(placed.tile);
    if (id == kNoStruct) continue;  // The subgraph listed it twice.
    removed.structs.push_back(placed_struct(id));
    network_.for_each_receiver(id, [&](StructId to) { note(id, to); });
    network_.for_each_sender(id, [&](StructId from) { note(from, id); });
    remove(id);
  }
  update_outputs();
  return removed;
}

void World::finish_building() {
  for (Currency& balance : network_.ledger().balance) balance = std::max<Currency>(0, balance);
  activate_finished();
}

double World::wealth() const {
  // Whole units and fractions are summed separately, because a fixed-point sum could overflow.
  std::int64_t units = 0;
  Currency fractions = 0;
  for (const Currency balance : network_.ledger().balance) {
    units += std::max<Currency>(0, balance) / kUnit;
    fractions += std::max<Currency>(0, balance) % kUnit;
  }
  return static_cast<double>(units) + to_units(fractions);
}

Currency World::currency(StructId id) const {
  return std::max<Currency>(0, network_.ledger().balance[id]);
}

int World::progress(StructId id) const {
  const Currency needed = std::max<Currency>(0, -network_.ledger().balance[id]);
  return spec_of(network_.kind(id)).cost - static_cast<int>(needed / kUnit);
}

PlacedStruct World::placed_struct(StructId id) const {
  return {.tile = network_.tile(id),
          .kind = network_.kind(id),
          .balance = network_.ledger().balance[id]};
}

void World::add(const PlacedStruct& placed) {
  const StructId id = network_.add(placed.kind, placed.tile);
  network_.ledger().balance[id] = placed.balance;
  cost_ += spec_of(placed.kind).cost;
  ++standing_[std::to_underlying(placed.kind)];
  awaits_building_.resize(network_.ledger().accounts());
  awaits_building_[id] = !is_active(id);
  if (is_active(id)) {
    start_producing(id);
  } else {
    ++building_;
  }
}

void World::remove(StructId id) {
  const PlacedStruct placed = placed_struct(id);
  if (!is_active(id)) {
    --building_;
  } else if (spec_of(placed.kind).changes_soil()) {
    soil_.remove_worker(placed.tile, placed.kind);
    changed_workers_.push_back(placed);
  }
  awaits_building_[id] = false;
  cost_ -= spec_of(placed.kind).cost;
  --standing_[std::to_underlying(placed.kind)];
  set_output(id, 0);
  network_.remove(id);
}

void World::start_producing(StructId id) {
  const PlacedStruct placed = placed_struct(id);
  if (placed.kind == StructKind::Command) set_output(id, rules_.command_output);
  if (!spec_of(placed.kind).changes_soil()) return;
  soil_.add_worker(placed.tile, placed.kind);
  changed_workers_.push_back(placed);
}

void World::activate(StructId id) {
  awaits_building_[id] = false;
  --building_;
  start_producing(id);
}

void World::activate_finished() {
  for (StructId id = 0; id < awaits_building_.size(); ++id) {
    if (awaits_building_[id] && is_active(id)) activate(id);
  }
  update_outputs();
}

void World::set_output(StructId id, Currency output) {
  std::int32_t& stored = network_.ledger().output[id];
  income_ += output - stored;
  stored = static_cast<std::int32_t>(output);
}

/// Recomputes the output of each farm near a worker that was added or removed. Returns those farms.
std::vector<StructId> World::update_outputs() {
  std::vector<StructId> stale;
  if (std::ssize(changed_workers_) * kOutputsPerSearch > network_.size()) {
    network_.for_each([&](StructId id) {
      if (spec_of(network_.kind(id)).works_soil() && is_active(id)) stale.push_back(id);
    });
  } else {
    for (const PlacedStruct& worker : changed_workers_) {
      for_each_overlapping_farm(worker.tile, worker.kind,
                                [&](StructId id) { stale.push_back(id); });
    }
    std::ranges::sort(stale);
    stale.erase(std::ranges::unique(stale).begin(), stale.end());
  }
  changed_workers_.clear();

  for (const StructId id : stale) {
    set_output(id, soil_.yield(network_.tile(id), network_.kind(id), rules_));
  }
  return stale;
}

}  // namespace gridbox::graph
