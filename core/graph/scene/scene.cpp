#include "graph/scene/scene.hpp"

#include <algorithm>
#include <utility>

#include "graph/scene/overlays.hpp"

namespace gridbox::graph {
namespace {

// These limits keep a frame fast enough without a GPU. `bench/graph-frames.js` measures it.
constexpr int kMaxStructsInFull = 450;
constexpr int kMaxStructsInSketch = 2500;
constexpr double kMinZoomInFull = 9;
constexpr double kMinZoomInSketch = 3;

DetailLevel choose_detail(const Network& network, const Camera& camera) {
  if (camera.zoom < kMinZoomInSketch) return DetailLevel::Summary;
  int count = 0;
  network.for_each_in(camera.visible(), [&count](StructId /*id*/, Tile /*tile*/) { ++count; });
  if (count > kMaxStructsInSketch) return DetailLevel::Summary;
  return count > kMaxStructsInFull || camera.zoom < kMinZoomInFull ? DetailLevel::Sketch
                                                                   : DetailLevel::Full;
}

/// Returns the rate to show on a struct's outbound connections. It is the steady-state rate, or the
/// full payload while a struct with no inflow pays from its savings.
double shown_rate(const Simulation& simulation, StructId id) {
  const CurrencyLedger& ledger = simulation.world().network().ledger();
  const double rate = simulation.steady().edge_rate(id);
  return rate == 0 && ledger.balance[id] >= ledger.dues[id] ? ledger.payload[id] : rate;
}

/// Whether to colour connections by their relation to the queried struct, and to mark structs that
/// cannot always pay. Only Classic does, because elsewhere a beacon's diagnosis says what is wrong.
bool marks_network(const World& world) { return world.beacons().empty(); }

/// Whether a struct has more to send than its connections can carry.
bool has_surplus(const Simulation& simulation, StructId id) {
  constexpr double kLeastSurplus = 0.05;
  const SteadyState& steady = simulation.steady();
  const double sent = steady.edge_rate(id) * simulation.world().network().outbound(id);
  return sent > 0 && steady.inflow(id) > sent + kLeastSurplus;
}

void draw_struct(ShapeList& shapes, const Simulation& simulation, StructId id, bool shows_flow) {
  const World& world = simulation.world();
  const StructKind kind = world.network().kind(id);
  const bool is_built = world.is_active(id);
  const double progress = is_built ? 1 : 1.0 * world.progress(id) / spec_of(kind).cost;
  const bool is_starved =
      shows_flow && marks_network(world) && is_built && !simulation.steady().is_fed(world, id);
  shapes.add_at(ShapeType::Struct, world.network().tile(id), progress,
                {.x = code_of(kind), .y = to_units(world.output(id))}, is_starved ? 1 : 0);
}

void draw_network(ShapeList& shapes, const Session& session) {
  const Simulation& simulation = session.shown();
  const bool shows_flow = session.controls.shows_flow;
  const Network& network = simulation.world().network();
  const Area visible = shapes.visible();
  const bool shows_relations = marks_network(simulation.world());
  const bool lacks_power = !std::ranges::all_of(beacon_views(simulation), &BeaconView::is_fed);
  const auto marks_line_to = [&](StructId id) {
    if (session.marks_every_full_line()) return lacks_power;
    return network.kind(id) == StructKind::Beacon &&
           !simulation.steady().is_fed(simulation.world(), id);
  };
  // Sorting ensures that overlapping shapes are always drawn in the same order.
  std::vector<std::pair<Tile, StructId>> near;
  network.for_each_in(visible.grown(simulation.world().rules().max_range()),
                      [&](StructId id, Tile tile) { near.emplace_back(tile, id); });
  std::ranges::sort(near);

  for (const auto& [from, id] : near) {
    network.for_each_receiver(id, [&](StructId receiver) {
      const Tile to = network.tile(receiver);
      if (!visible.overlaps(Area::between(from, to))) return;
      shapes.add(ShapeType::Connection, from, to,
                 shows_relations ? code_of(simulation.reachability().of(id, receiver))
                                 : network.ledger().payload[id],
                 shows_flow ? shown_rate(simulation, id) : -1);
      if (marks_line_to(receiver) && has_surplus(simulation, id)) {
        shapes.add(ShapeType::FullLine, from, to);
      }
    });
    const bool is_drawn = visible.contains(from) && network.kind(id) != StructKind::Beacon;
    if (is_drawn) draw_struct(shapes, simulation, id, shows_flow);
  }
}

/// Beacons are drawn at every zoom level, because the player needs to find them.
void draw_beacons(ShapeList& shapes, const std::vector<BeaconView>& beacons, bool has_letters) {
  constexpr int kLightReach = 5;  // A beacon that is just off screen still lights what is on it.
  for (int letter = 0; const BeaconView& it : beacons) {
    if (has_letters && beacons.size() > 1) ++letter;
    if (!shapes.visible().grown(kLightReach).contains(it.tile)) continue;
    // A beacon that only lives on its savings is drawn dark, as the goal counts it.
    shapes.add_at(ShapeType::Beacon, it.tile, it.is_lit && it.is_fed ? 1 : 0,
                  {.x = it.burn, .y = it.supply}, letter);
  }
}

}  // namespace

FrameData frame_of(const Session& session) {
  const World& world = session.shown().world();
  const Camera& camera = session.controls.camera;
  const DetailLevel detail = choose_detail(world.network(), camera);
  ShapeList shapes(camera);
  if (detail != DetailLevel::Summary) draw_network(shapes, session);
  draw_beacons(shapes, beacon_views(session.shown()), session.letters_beacons());
  draw_markers(shapes, session);
  if (!world.beacons().empty()) draw_recent_reach(shapes, session);
  session.draw_overlays(shapes);
  if (const auto action = session.pending_action()) draw_action_preview(shapes, world, *action);
  draw_gesture(shapes, session);
  const GroundImage ground = render_ground(world, camera, detail == DetailLevel::Summary);
  return {.detail = detail,
          .zoom = camera.zoom,
          .shapes = shapes.all().size(),
          .is_all_lit = session.lights_whole_map(),
          .has_farms = world.rules().offers(StructKind::Farm),
          .ground = ground,
          .data = bytes_of(shapes.all()) + bytes_of(ground.cells)};
}

}  // namespace gridbox::graph
