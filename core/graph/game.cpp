#include "graph/game.hpp"

#include <algorithm>

#include "graph/blueprint.hpp"
#include "graph/words.hpp"
#include "graph/world/checks.hpp"

namespace gridbox::graph {

Result<Game::Outcome> Game::apply(const Action& action) {
  return std::visit([this](const auto& chosen) { return perform(chosen); }, action);
}

Result<> Game::check_ticks(std::int64_t ticks) const {
  if (ticks <= kMaxTicks - world_.age()) return {};
  return fail(words::too_many_ticks(kMaxTicks));
}

std::int64_t Game::advance(std::int64_t ticks) {
  const int building = world_.building();
  const std::int64_t done = world_.advance(ticks);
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
  if (edit.adds) {
    if (auto ok = world_.insert(edit.patch); !ok) return ok;
  } else {
    Result<Patch> removed = world_.extract(edit.patch);
    if (!removed) return fail(removed.error());
    edit.patch = *std::move(removed);
  }
  set_query(world_.network().find(queried_tile) == queried_ ? queried_ : kNoStruct);
  forget_flows();
  selection_.reset();

  outcome = {.added = std::exchange(edit.adds, !edit.adds),
             .structs = edit.patch.structs.size(),
             .connections = edit.patch.connections.size()};
  return {};
}

}  // namespace gridbox::graph
