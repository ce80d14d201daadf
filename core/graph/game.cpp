#include "graph/game.hpp"

#include <algorithm>
#include <string>

#include "graph/blueprint.hpp"
#include "graph/world/checks.hpp"

namespace gridbox::graph {

Result<Game::Outcome> Game::apply(const Action& action) {
  return std::visit([this](const auto& chosen) { return perform(chosen); }, action);
}

Result<> Game::check_ticks(std::int64_t ticks) const {
  if (ticks <= kMaxTicks - world_.age()) return {};
  return fail("a world cannot run for more than " + std::to_string(kMaxTicks) + " ticks");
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
    if (!fixed && deletion.area.low != deletion.area.high) return fail("there is no struct there");
    return fail(check_delete(network, fixed.value_or(deletion.area.low)).error());
  }
  std::ranges::sort(edit.patch.structs);  // The same order with any hash table.
  return make_new(edit);
}

Result<Game::Outcome> Game::perform(action::Clear /*clear*/) {
  Patch all = world_.snapshot();
  std::erase_if(all.structs,
                [](const StructRecord& record) { return traits(record.kind).is_fixed; });
  if (all == Patch{}) return fail("nothing has been built");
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

Result<Game::Outcome> Game::perform(const action::Query& asked) {
  query(asked.tile);
  return {};
}

Result<Game::Outcome> Game::perform(action::Undo /*undo*/) {
  if (history_.undo.empty()) return fail("there is nothing to undo");
  Result<Outcome> outcome = make(history_.undo.back(), history_.redo);
  if (outcome) history_.undo.pop_back();
  return outcome;
}

Result<Game::Outcome> Game::perform(action::Redo /*redo*/) {
  if (history_.redo.empty()) return fail("there is nothing to redo");
  Result<Outcome> outcome = make(history_.redo.back(), history_.undo);
  if (outcome) history_.redo.pop_back();
  return outcome;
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

Result<Game::Outcome> Game::make_new(const Edit& edit) {
  Result<Outcome> outcome = make(edit, history_.undo);
  if (outcome) history_.redo.clear();
  return outcome;
}

/// Makes an edit, and notes the one that would reverse it.
Result<Game::Outcome> Game::make(const Edit& edit, std::vector<Edit>& opposites) {
  const Tile queried_tile = world_.network().tile(queried_);
  Result<Patch> changed = edit.adds ? Result<Patch>(edit.patch) : world_.extract(edit.patch);
  if (!changed) return fail(changed.error());
  if (auto ok = edit.adds ? world_.insert(edit.patch) : Result<>{}; !ok) return fail(ok.error());

  set_query(world_.network().find(queried_tile) == queried_ ? queried_ : kNoStruct);
  forget_flows();
  deselect();

  const Outcome outcome{.added = edit.adds,
                        .structs = changed->structs.size(),
                        .connections = changed->connections.size()};
  if (opposites.size() >= kUndoDepth) opposites.erase(opposites.begin());
  opposites.push_back({.adds = !edit.adds, .patch = *std::move(changed)});
  return outcome;
}

}  // namespace gridbox::graph
