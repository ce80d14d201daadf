#include "graph/session/view.hpp"

namespace gridbox::graph {
namespace {

std::optional<StructView> view_if_any(const Session& session, StructId id) {
  if (id == kNoStruct) return std::nullopt;
  return struct_view(session.world(), id, session.controls.camera);
}

std::optional<CursorView> cursor_view(const Session& session) {
  const Controls& controls = session.controls;
  if (!controls.cursor) return std::nullopt;
  const Network& network = session.world().network();
  const Terrain& terrain = session.world().rules().terrain;
  const Tile tile = controls.cursor->at();
  const std::optional<Tile> anchor = controls.cursor->anchor();
  CursorView view{.tile = tile,
                  .below = controls.camera.to_screen({.x = tile.x + 0.0, .y = tile.y + 0.5}),
                  .is_anchored = anchor.has_value(),
                  .surface = session.world().soil().surface(tile, terrain),
                  .occupant = view_if_any(session, network.find(tile))};
  if (anchor && controls.tool == Tool::Struct && !controls.lifted()) {
    view.is_in_reach = terrain.can_reach(network.kind(network.find(*anchor)), *anchor, tile);
  }
  return view;
}

int count_selected(const Simulation& simulation) {
  const Network& network = simulation.world().network();
  int count = 0;
  if (const std::optional<Area>& area = simulation.selection()) {
    network.for_each_in(*area, [&](StructId id, Tile /*tile*/) {
      count += spec_of(network.kind(id)).is_fixed ? 0 : 1;
    });
  }
  return count;
}

BeaconView beacon_view(const Simulation& simulation, StructId id) {
  const World& world = simulation.world();
  return {.tile = world.network().tile(id),
          .burn = to_units(world.burn(id)),
          .supply = simulation.steady().inflow(id),
          .is_fed = simulation.steady().is_fed(world, id),
          .is_lit = is_lit(world, simulation.steady(), id)};
}

std::optional<DiagnosisView> diagnosis_view(const Session& session) {
  const Simulation& simulation = session.simulation;
  const BeaconDiagnosis* const found = simulation.diagnosis();
  if (found == nullptr) return std::nullopt;
  DiagnosisView view{beacon_view(simulation, simulation.queried()), found->cause};
  view.structs = found->marked().size();
  view.is_cut_off = !found->unfed.empty();
  view.lines = found->edges.size();
  for (const Edge edge : found->edges) {
    view.capacity += simulation.world().network().ledger().payload[edge.from];
  }
  return view;
}

}  // namespace

SessionView session_view(const Session& session) {
  const auto& [simulation, controls, log] = session;
  const World& world = simulation.world();
  const std::optional<Action> pending = session.pending_action();
  const std::optional<ShownGesture> gesture = session.shown_gesture();
  SessionView view{.tick = world.age(),
                   .structs = world.network().size(),
                   .cost = world.cost(),
                   .is_idle = session.is_idle(),
                   .beacons = beacon_views(simulation),
                   .letters_beacons = session.letters_beacons(),
                   .edit_preview = pending ? preview_edit(world, *pending) : std::nullopt,
                   .query = view_if_any(session, simulation.queried()),
                   .diagnosis = diagnosis_view(session),
                   .selected = count_selected(simulation),
                   .clock = controls.clock,
                   .tools = controls,
                   .copied = controls.clipboard.structs.size(),
                   .cursor = cursor_view(session),
                   .tutorial = session.tutorial_step(),
                   .gesture = gesture.transform([](const ShownGesture& it) { return it.kind; }),
                   .hand = hand_view(gesture, session),
                   .carried = carried_view(session),
                   .tap_connects = !tap_targets(session).empty(),
                   .log = log.messages};
  for (const StructKind kind : world.rules().pieces) {
    view.pieces.push_back({spec_of(kind), kind, world.left(kind)});
  }
  return view;
}

std::vector<BeaconView> beacon_views(const Simulation& simulation) {
  std::vector<BeaconView> views;
  for (const StructId id : simulation.world().beacons()) {
    views.push_back(beacon_view(simulation, id));
  }
  return views;
}

StructView struct_view(const World& world, StructId id, const Camera& camera) {
  const Network& network = world.network();
  StructView view{spec_of(network.kind(id)), network.kind(id), network.tile(id)};
  view.at = camera.to_screen(center_of(view.tile));
  view.active = world.is_active(id);
  view.currency = to_units(world.currency(id));
  view.progress = world.progress(id);
  view.output = to_units(world.output(id));
  network.for_each_sender(id, [&](StructId from) { view.senders.push_back(network.tile(from)); });
  network.for_each_receiver(id, [&](StructId to) { view.receivers.push_back(network.tile(to)); });
  return view;
}

}  // namespace gridbox::graph
