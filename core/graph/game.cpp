#include "graph/game.hpp"

#include <algorithm>

#include "graph/blueprint.hpp"
#include "graph/words.hpp"
#include "graph/world/checks.hpp"

namespace gridbox::graph {

Game Game::in_full_flow(World world) {
  constexpr std::int64_t kTicksToFill = 300;
  world.finish_building();
  for (std::int64_t left = kTicksToFill; left > 0;) left -= world.advance(left);
  return Game(std::move(world));
}

Result<Game::Outcome> Game::apply(const Action& action) {
  return std::visit([this](const auto& chosen) { return perform(chosen); }, action);
}

Result<> Game::check_ticks(std::int64_t ticks) const {
  if (ticks <= kMaxTicks - world_.age()) return {};
  return fail(words::too_many_ticks(kMaxTicks));
}

std::int64_t Game::advance(std::int64_t ticks, const World::OnSpan& on_span) {
  const int building = world_.building();
  const std::int64_t done = world_.advance(ticks, on_span);
  if (world_.building() != building) forget_flows();
  return done;
}

const SteadyState& Game::steady() const { return steady_ ? *steady_ : steady_.emplace(world_); }

const Diagnosis* Game::diagnosis() const {
  if (queried_ == kNoStruct || world_.network().kind(queried_) != Kind::Beacon) return nullptr;
  return diagnosis_ ? &*diagnosis_ : &diagnosis_.emplace(diagnose(world_, steady(), queried_));
}

const Relations& Game::relations() const {
  return relations_ ? *relations_ : relations_.emplace(world_.network(), queried_);
}

Result<Game::Outcome> Game::perform(const action::Place& place) {
  return make_new({.adds = true, .patch = {.structs = {unbuilt(place.kind, place.tile)}}});
}

Result<Game::Outcome> Game::perform(const action::Connect& connect) {
  return make_new({.adds = true, .patch = {.connections = {connect.connection}}});
}

Result<Game::Outcome> Game::perform(const action::Disconnect& disconnect) {
  return make_new({.adds = false, .patch = {.connections = {disconnect.connection}}});
}

Result<Game::Outcome> Game::perform(const action::Relocate& move) {
  if (auto ok = check_move(world_, move.from, move.to); !ok) return fail(ok.error());
  const StructId id = world_.network().find(move.from);
  return make_new({.adds = true, .patch = relocated(world_, id, move.to), .moves = move.from});
}

Result<Game::Outcome> Game::perform(const action::Delete& deletion) {
  const Network& network = world_.network();
  Edit edit;
  std::optional<Tile> fixed;
  network.for_each_in(deletion.area, [&](StructId id, Tile tile) {
    if (traits(network.kind(id)).is_fixed) {
      fixed = tile;
    } else {
      edit.patch.structs.push_back({.tile = tile});
    }
  });
  if (edit.patch.structs.empty()) {
    if (!fixed && deletion.area.low != deletion.area.high) return fail(words::kNoStructThere);
    return fail(check_delete(network, fixed.value_or(deletion.area.low)).error());
  }
  std::ranges::sort(edit.patch.structs);  // The same order with any hash table.
  return make_new(std::move(edit));
}

Result<Game::Outcome> Game::perform(action::Clear /*clear*/) {
  Patch all = world_.snapshot();
  std::erase_if(all.structs,
                [](const StructRecord& record) { return traits(record.kind).is_fixed; });
  if (all == Patch{}) return fail(words::kNothingBuilt);
  return make_new({.adds = false, .patch = std::move(all)});
}

Result<Game::Outcome> Game::perform(const action::Chain& laid) {
  Result<Patch> patch = chain(world_, laid.kind, laid.from, laid.to);
  if (!patch) return fail(patch.error());
  return make_new({.adds = true, .patch = *std::move(patch)});
}

Result<Game::Outcome> Game::perform(const action::Paste& paste) {
  return make_new({.adds = true, .patch = paste.patch});
}

Result<Game::Outcome> Game::perform(const action::Select& select) {
  selection_.reset();
  world_.network().for_each_in(select.area, [&](StructId id, Tile tile) {
    if (traits(world_.network().kind(id)).is_fixed) return;
    selection_ = selection_.value_or(Area::around(tile, 0)).with(tile);
  });
  return {};
}

Result<Game::Outcome> Game::perform(action::Deselect /*deselect*/) {
  selection_.reset();
  return {};
}

Result<Game::Outcome> Game::perform(const action::Query& asked) {
  set_query(world_.network().find(asked.tile));
  return {};
}

Result<Game::Outcome> Game::perform(action::CloseQuery /*close*/) {
  set_query(kNoStruct);
  return {};
}

Result<Game::Outcome> Game::perform(action::Undo /*undo*/) {
  Outcome outcome;
  const Result<> ok = history_.undo([&](Edit& edit) { return make(edit, outcome); });
  return ok ? Result<Outcome>(outcome) : fail(ok.error());
}

Result<Game::Outcome> Game::perform(action::Redo /*redo*/) {
  Outcome outcome;
  const Result<> ok = history_.redo([&](Edit& edit) { return make(edit, outcome); });
  return ok ? Result<Outcome>(outcome) : fail(ok.error());
}

void Game::set_query(StructId id) {
  queried_ = id;
  relations_.reset();
  diagnosis_.reset();
}

void Game::forget_flows() {
  steady_.reset();
  set_query(queried_);
}

Result<Game::Outcome> Game::make_new(Edit edit) {
  Outcome outcome;
  if (auto ok = make(edit, outcome); !ok) return fail(ok.error());
  history_.record(std::move(edit), kUndoDepth);
  return outcome;
}

/// Makes an edit, and turns it into the one that would reverse it.
Result<> Game::make(Edit& edit, Outcome& outcome) {
  const Tile queried_tile = world_.network().tile(queried_);
  const Result<Outcome> made =
      edit.moves ? move_struct(*edit.moves, edit.patch) : add_or_remove(edit);
  if (!made) return fail(made.error());
  outcome = *made;
  set_query(world_.network().find(queried_tile) == queried_ ? queried_ : kNoStruct);
  forget_flows();
  selection_.reset();
  return {};
}

Result<Game::Outcome> Game::add_or_remove(Edit& edit) {
  if (edit.adds) {
    if (auto ok = world_.insert(edit.patch); !ok) return fail(ok.error());
  } else {
    Result<Patch> removed = world_.extract(edit.patch);
    if (!removed) return fail(removed.error());
    edit.patch = *std::move(removed);
  }
  return Outcome{.added = std::exchange(edit.adds, !edit.adds),
                 .structs = edit.patch.structs.size(),
                 .connections = edit.patch.connections.size()};
}

/// A struct takes its balance along only as far as it could have paid for a new one. Otherwise a
/// farm could be built at home, and carried to an island that no line reaches. Where pieces are
/// scarce it never does.
Result<Game::Outcome> Game::move_struct(Tile& from, Patch& patch) {
  if (patch.structs.size() != 1) return fail(words::kNoStructThere);
  Result<Patch> removed = world_.extract({.structs = {{.tile = from}}});
  if (!removed) return fail(removed.error());
  const StructRecord& old = removed->structs.front();
  StructRecord& moved = patch.structs.front();
  const Setting& setting = world_.setting();
  if (!setting.stock && traits(old.kind).max_outbound > 0 &&
      setting.terrain.is_reached(old.kind, from, moved.tile)) {
    moved.balance = old.balance;
  }
  if (auto ok = world_.insert(patch); !ok) {
    std::ignore = world_.insert(*removed);
    return fail(ok.error());
  }
  const std::size_t had = removed->connections.size();
  const Outcome outcome{.added = true,
                        .structs = 1,
                        .connections = had - std::min(had, patch.connections.size()),
                        .moved = moved};
  from = moved.tile;
  patch = *std::move(removed);
  return outcome;
}

}  // namespace gridbox::graph
