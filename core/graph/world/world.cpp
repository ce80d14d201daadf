#include "graph/world/world.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "graph/words.hpp"
#include "graph/world/checks.hpp"

namespace gridbox::graph {
namespace {

/// Finding one worker's rivals costs about as much as recounting this many outputs.
constexpr int kOutputsPerSearch = 8;

}  // namespace

World::World(Setting setting) : setting_(std::move(setting)) { add(unbuilt(Kind::Command, {})); }

void World::add_beacon(Tile tile, Currency burn) {
  add(unbuilt(Kind::Beacon, tile));
  beacons_.push_back(network_.find(tile));
  set_burn(beacons_.back(), burn);
}

void World::set_burn(StructId beacon, Currency burn) {
  network_.ledger().dues[beacon] = static_cast<std::int32_t>(burn);
}

void World::refit(Setting setting) {
  const bool changes_yields = setting.soil_percent != setting_.soil_percent;
  setting_ = std::move(setting);
  set_output(network_.find({}), setting_.command_output);
  if (!changes_yields) return;
  network_.for_each([this](StructId id) {
    if (traits(network_.kind(id)).works_soil()) changed_workers_.push_back(record_of(id));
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

std::optional<int> World::left(Kind kind) const {
  if (!setting_.stock) return std::nullopt;
  return (*setting_.stock)[std::to_underlying(kind)] - standing_[std::to_underlying(kind)];
}

Result<World> World::restore(std::int64_t age, Patch snapshot, World fresh) {
  if (snapshot.structs.empty()) return fail(words::kNoCommandNode);
  const StructRecord command = snapshot.structs.front();
  if (command.kind != Kind::Command || command.tile != Tile{}) {
    return fail(words::kNoCommandNode);
  }
  if (auto ok = check_balance(command); !ok) return fail(ok.error());

  // The structs that come with the world stand already, and take only their balances.
  World world = std::move(fresh);
  world.age_ = age;
  std::erase_if(snapshot.structs, [&world](const StructRecord& record) {
    if (!traits(record.kind).is_fixed || !check_balance(record)) return false;
    const StructId id = world.network_.find(record.tile);
    if (id == kNoStruct || world.network_.kind(id) != record.kind) return false;
    world.network_.ledger().balance[id] = record.balance;
    return true;
  });
  if (auto ok = world.insert(snapshot); !ok) return fail(ok.error());
  return world;
}

Patch World::snapshot() const {
  const Ledger& ledger = network_.ledger();
  Patch all;
  all.structs.reserve(network_.size());
  all.connections.reserve(ledger.links.size());
  network_.for_each([&](StructId id) { all.structs.push_back(record_of(id)); });
  for (const auto [from, to] : ledger.links) {
    if (from == kNoStruct) continue;
    all.connections.push_back({.from = network_.tile(from), .to = network_.tile(to)});
  }
  return all;
}

Result<> World::insert(const Patch& patch) {
  // Each piece is checked against those before it, so a refusal has to take them out again.
  Result<> result;
  std::size_t structs = 0;
  std::size_t connections = 0;
  for (const StructRecord& record : patch.structs) {
    result = check_place(*this, record);
    if (!result) break;
    add(record);
    ++structs;
  }
  for (const Connection& connection : patch.connections) {
    if (result) result = check_connect(*this, connection);
    if (!result) break;
    network_.link(network_.find(connection.from), network_.find(connection.to));
    ++connections;
  }

  if (!result) {
    for (const auto& [from, to] : patch.connections | std::views::take(connections)) {
      network_.unlink(network_.find(from), network_.find(to));
    }
    for (const StructRecord& record : patch.structs | std::views::take(structs)) {
      remove(network_.find(record.tile));
    }
  }
  update_outputs();
  return result;
}

Result<Patch> World::extract(const Patch& patch) {
  for (const StructRecord& record : patch.structs) {
    if (auto ok = check_delete(network_, record.tile); !ok) return fail(ok.error());
  }
  for (const Connection& connection : patch.connections) {
    if (auto ok = check_disconnect(network_, connection); !ok) return fail(ok.error());
  }

  Patch removed;
  const auto note = [&](StructId from, StructId to) {
    removed.connections.push_back({.from = network_.tile(from), .to = network_.tile(to)});
  };
  for (const Connection& connection : patch.connections) {
    const StructId from = network_.find(connection.from);
    const StructId to = network_.find(connection.to);
    if (!network_.is_linked(from, to)) continue;  // Named twice.
    note(from, to);
    network_.unlink(from, to);
  }
  for (const StructRecord& record : patch.structs) {
    const StructId id = network_.find(record.tile);
    if (id == kNoStruct) continue;  // Named twice.
    removed.structs.push_back(record_of(id));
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
  // Whole units and fractions are added apart: their sum in fixed point could overflow.
  std::int64_t units = 0;
  Currency fractions = 0;
  for (const Currency balance : network_.ledger().balance) {
    units += std::max<Currency>(0, balance) / kOne;
    fractions += std::max<Currency>(0, balance) % kOne;
  }
  return static_cast<double>(units) + to_units(fractions);
}

Currency World::currency(StructId id) const {
  return std::max<Currency>(0, network_.ledger().balance[id]);
}

int World::progress(StructId id) const {
  const Currency needed = std::max<Currency>(0, -network_.ledger().balance[id]);
  return traits(network_.kind(id)).cost - static_cast<int>(needed / kOne);
}

StructRecord World::record_of(StructId id) const {
  return {.tile = network_.tile(id),
          .kind = network_.kind(id),
          .balance = network_.ledger().balance[id]};
}

void World::add(const StructRecord& record) {
  const StructId id = network_.add(record.kind, record.tile);
  network_.ledger().balance[id] = record.balance;
  cost_ += traits(record.kind).cost;
  ++standing_[std::to_underlying(record.kind)];
  awaits_building_.resize(network_.ledger().accounts());
  awaits_building_[id] = !is_active(id);
  if (is_active(id)) {
    start_producing(id);
  } else {
    ++building_;
  }
}

void World::remove(StructId id) {
  const StructRecord record = record_of(id);
  if (!is_active(id)) {
    --building_;
  } else if (traits(record.kind).changes_soil()) {
    soil_.remove_worker(record.tile, record.kind);
    changed_workers_.push_back(record);
  }
  awaits_building_[id] = false;
  cost_ -= traits(record.kind).cost;
  --standing_[std::to_underlying(record.kind)];
  set_output(id, 0);
  network_.remove(id);
}

void World::start_producing(StructId id) {
  const StructRecord record = record_of(id);
  if (record.kind == Kind::Command) set_output(id, setting_.command_output);
  if (!traits(record.kind).changes_soil()) return;
  soil_.add_worker(record.tile, record.kind);
  changed_workers_.push_back(record);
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

/// Recounts each output that the changed workers can have touched, once. Returns their structs.
std::vector<StructId> World::update_outputs() {
  std::vector<StructId> stale;
  if (std::ssize(changed_workers_) * kOutputsPerSearch > network_.size()) {
    network_.for_each([&](StructId id) {
      if (traits(network_.kind(id)).works_soil() && is_active(id)) stale.push_back(id);
    });
  } else {
    for (const StructRecord& worker : changed_workers_) {
      for_each_rival(worker.tile, worker.kind, [&](StructId id) { stale.push_back(id); });
    }
    std::ranges::sort(stale);
    stale.erase(std::ranges::unique(stale).begin(), stale.end());
  }
  changed_workers_.clear();

  for (const StructId id : stale) {
    set_output(id, soil_.yield(network_.tile(id), network_.kind(id), setting_));
  }
  return stale;
}

}  // namespace gridbox::graph
