#include "graph/simulation/simulation.hpp"

#include <algorithm>

#include "graph/world/blueprint.hpp"
#include "graph/world/checks.hpp"
#include "host/game.hpp"

namespace gridbox::graph {
namespace {

/// Returns the structs in an area that the player built, or the reason why there are none.
Result<Subgraph> deletable_structs(const Network& network, const Area& area) {
  Subgraph found;
  std::optional<Tile> fixed;
  network.for_each_in(area, [&](StructId id, Tile tile) {
    if (spec_of(network.kind(id)).is_fixed) {
      fixed = tile;
    } else {
      found.structs.push_back({.tile = tile});
    }
  });
  std::ranges::sort(found.structs);  // Sorting makes the order independent of the hash table.
  if (!found.structs.empty()) return found;
  if (!fixed && area.low != area.high) return fail(phrase("graph.refusal.noBuilding"));
  return fail(check_delete(network, fixed.value_or(area.low)).error());
}

Result<Subgraph> everything_built(const World& world) {
  Subgraph all = world.snapshot();
  std::erase_if(all.structs, [](const PlacedStruct& it) { return spec_of(it.kind).is_fixed; });
  if (all == Subgraph{}) return fail(phrase("graph.refusal.nothingBuilt"));
  return all;
}

Result<> add_or_remove(World& world, Edit& edit, Event& event) {
  if (edit.adds) {
    if (auto ok = world.insert(edit.patch); !ok) return ok;
  } else {
    Result<Subgraph> removed = world.extract(edit.patch);
    if (!removed) return fail(removed.error());
    edit.patch = *std::move(removed);
    event.type = EventType::Removed;
  }
  edit.adds = !edit.adds;
  event.structs = static_cast<int>(edit.patch.structs.size());
  event.connections = static_cast<int>(edit.patch.connections.size());
  return {};
}

Result<> move_struct(World& world, Tile& from, Subgraph& replacement, Event& event) {
  if (replacement.structs.size() != 1) return fail(phrase("graph.refusal.noBuilding"));
  Result<Subgraph> removed = world.extract({.structs = {{.tile = from}}});
  if (!removed) return fail(removed.error());

  const PlacedStruct& old = removed->structs.front();
  PlacedStruct& moved = replacement.structs.front();
  // A replacement has a balance of its own if it undoes a move that did not keep the balance.
  const bool carries_balance = move_keeps_balance(world.rules(), old.kind, from, moved.tile) &&
                               (moved == unbuilt(moved.kind, moved.tile) ||
                                world.rules().terrain.can_reach(old.kind, from, moved.tile));
  if (carries_balance) moved.balance = old.balance;
  if (auto ok = world.insert(replacement); !ok) {
    std::ignore = world.insert(*removed);
    return ok;
  }
  const auto lost = std::ssize(removed->connections) - std::ssize(replacement.connections);
  event = {.type = lost > 0 ? EventType::Severed : EventType::Moved,
           .structs = 1,
           .connections = std::max(0, static_cast<int>(lost)),
           .kind = moved.kind,
           .tile = moved.tile};
  from = moved.tile;
  if (carries_balance) removed->structs.front() = unbuilt(old.kind, old.tile);
  replacement = *std::move(removed);
  return {};
}

}  // namespace

/// On a map, a struct keeps its balance only within its own reach, where it could have paid for a
/// new struct anyway. Otherwise a farm could be built near the Command Node and then carried to an
/// island that no connection reaches. If pieces are limited, the balance is never kept.
bool move_keeps_balance(const WorldRules& rules, StructKind kind, Tile from, Tile to) {
  if (rules.terrain.is_plain()) return true;
  return !rules.piece_limits && spec_of(kind).max_outbound > 0 &&
         rules.terrain.can_reach(kind, from, to);
}

Simulation Simulation::warmed_up(World world) {
  constexpr std::int64_t kWarmUpTicks = 300;
  world.finish_building();
  for (std::int64_t left = kWarmUpTicks; left > 0;) left -= world.advance(left);
  return Simulation(std::move(world));
}

Result<Events> Simulation::apply(const Action& action) {
  using enum EventType;
  const Network& network = world_.network();
  const auto edit = [this](Result<Subgraph> subgraph, Event event,
                           std::optional<Tile> moves = std::nullopt) -> Result<Events> {
    if (!subgraph) return fail(subgraph.error());
    Edit step{.adds = event.type != Removed, .patch = *std::move(subgraph), .moves = moves};
    if (auto ok = perform(step, event); !ok) return fail(ok.error());
    history_.record(std::move(step), kUndoDepth);
    return Events{event};
  };
  Event restored{.type = Restored};
  const auto reverse = [&](Edit& step) { return perform(step, restored); };
  const auto report = [&](Result<> ok) {
    return ok ? Result<Events>({restored}) : fail(ok.error());
  };

  const host::Overloaded handler{
      [&](action::Place place) {
        const Event event{.type = Placed, .kind = place.kind, .tile = place.tile};
        Subgraph placed{.structs = {unbuilt(place.kind, place.tile)}};
        if (place.sender) placed.connections = {{.from = *place.sender, .to = place.tile}};
        return edit(std::move(placed), event);
      },
      [&](action::Connect connect) {
        const Event event{.type = Connected, .tile = connect.to, .from = connect.from};
        return edit(Subgraph{.connections = {connect}}, event);
      },
      [&](action::MoveStruct move) -> Result<Events> {
        if (auto ok = check_move(world_, move.from, move.to); !ok) return fail(ok.error());
        return edit(moved_struct(world_, network.find(move.from), move.to), {.type = Moved},
                    move.from);
      },
      [&](action::LayChain chain) {
        return edit(plan_chain(world_, chain.kind, chain.from, chain.to), {.type = Laid});
      },
      [&](const action::Paste& paste) { return edit(paste.subgraph, {.type = Pasted}); },
      [&](action::Disconnect it) { return edit(Subgraph{.connections = {it}}, {.type = Removed}); },
      [&](action::Delete area) {
        return edit(deletable_structs(network, area), {.type = Removed});
      },
      [&](action::Clear) { return edit(everything_built(world_), {.type = Removed}); },
      [&](action::Undo) { return report(history_.undo(reverse)); },
      [&](action::Redo) { return report(history_.redo(reverse)); },
      [&](action::Select area) { return select(area); },
      [&](action::Deselect) { return select(std::nullopt); },
      [&](action::Query asked) { return query(network.find(asked.tile)); },
      [&](action::CloseQuery) { return query(kNoStruct); }};
  return std::visit(handler, action);
}

std::int64_t Simulation::advance(std::int64_t ticks, const World::TicksCallback& on_ticks) {
  const int building = world_.building();
  const std::int64_t done = world_.advance(ticks, on_ticks);
  if (world_.building() != building) clear_caches();
  return done;
}

const SteadyState& Simulation::steady() const {
  return steady_ ? *steady_ : steady_.emplace(world_);
}

const BeaconDiagnosis* Simulation::diagnosis() const {
  if (queried_ == kNoStruct || world_.network().kind(queried_) != StructKind::Beacon) {
    return nullptr;
  }
  return diagnosis_ ? &*diagnosis_ : &diagnosis_.emplace(diagnose(world_, steady(), queried_));
}

const UpstreamAndDownstream& Simulation::reachability() const {
  return reachability_ ? *reachability_ : reachability_.emplace(world_.network(), queried_);
}

Result<Events> Simulation::query(StructId id) {
  queried_ = id;
  reachability_.reset();
  diagnosis_.reset();
  return {};
}

Result<Events> Simulation::select(std::optional<Area> area) {
  selection_.reset();
  if (!area) return {};
  world_.network().for_each_in(*area, [&](StructId id, Tile tile) {
    if (spec_of(world_.network().kind(id)).is_fixed) return;
    selection_ = selection_.value_or(Area::around(tile, 0)).with(tile);
  });
  return {};
}

/// Makes an edit, and fills in its event. Afterwards `edit` is the edit that would reverse it.
Result<> Simulation::perform(Edit& edit, Event& event) {
  const Tile queried_tile = world_.network().tile(queried_);
  const Result<> ok = edit.moves ? move_struct(world_, *edit.moves, edit.patch, event)
                                 : add_or_remove(world_, edit, event);
  if (!ok) return ok;
  if (world_.network().find(queried_tile) != queried_) queried_ = kNoStruct;
  selection_.reset();
  clear_caches();
  return {};
}

void Simulation::clear_caches() {
  steady_.reset();
  reachability_.reset();
  diagnosis_.reset();
}

}  // namespace gridbox::graph
