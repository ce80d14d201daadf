#include "graph/scene/overlays.hpp"

#include <ranges>

namespace gridbox::graph {

void draw_markers(ShapeList& shapes, const Session& session) {
  constexpr int kMaxStructsMarked = 2500;
  const Simulation& shown = session.shown();
  const Network& network = shown.world().network();
  if (const std::optional<KeyboardCursor>& cursor = session.controls.cursor) {
    shapes.add(ShapeType::Cursor, cursor->at(), cursor->anchor().value_or(cursor->at()));
  }
  if (const auto gesture = session.shown_gesture();
      gesture && gesture->kind != GestureKind::Remove) {
    if (gesture->source) shapes.add(ShapeType::GuideDrag, *gesture->source, gesture->target);
    shapes.add_at(ShapeType::GuideRing, gesture->target);
  }
  if (const auto& area = shown.selection()) shapes.add(ShapeType::Selection, area->low, area->high);
  if (shown.queried() != kNoStruct) {
    shapes.add_at(ShapeType::Queried, network.tile(shown.queried()));
  }

  const BeaconDiagnosis* const diagnosis = shown.diagnosis();
  if (diagnosis == nullptr) return;
  for (const StructId id : diagnosis->marked() | std::views::take(kMaxStructsMarked)) {
    shapes.add(ShapeType::DiagnosisMark, network.tile(id), network.tile(id));
  }
  if (!diagnosis->unfed.empty()) return;
  for (const auto [from, to] : diagnosis->edges) {
    shapes.add(ShapeType::DiagnosisMark, network.tile(from), network.tile(to));
  }
}

void draw_reach(ShapeList& shapes, ShapeType type, const World& world, StructId sender) {
  const Terrain& terrain = world.rules().terrain;
  const StructKind kind = world.network().kind(sender);
  const Tile from = world.network().tile(sender);
  const int range = spec_of(kind).max_outbound == 0 ? 0 : spec_of(kind).range;
  shapes.add_rows(type, Area::around(from, range), [&](Tile to) {
    return terrain.at(to) != Surface::Outside && terrain.can_reach(kind, from, to);
  });
}

void draw_recent_reach(ShapeList& shapes, const Session& session) {
  const Network& network = session.shown().world().network();
  const std::optional<Tile> used = session.controls.just_used;
  const StructId id = used ? network.find(*used) : session.shown().queried();
  if (id == kNoStruct || session.controls.pointer.is_down()) return;
  const StructSpec& spec = spec_of(network.kind(id));
  if (spec.max_outbound == 0) return;
  draw_reach(shapes, ShapeType::ReachRow, session.shown().world(), id);
  if (spec.special_rule != SpecialRule::ConnectsStraight) {
    shapes.add_at(ShapeType::ReachRing, network.tile(id), spec.range);
  }
}

void draw_diff(ShapeList& shapes, const NetworkDiff& diff) {
  shapes.add_planned(diff.missing, [](const PlacedStruct& /*placed*/) { return true; });
  for (const PlacedStruct& it : diff.surplus.structs) {
    shapes.add(ShapeType::DeleteArea, it.tile, it.tile);
  }
  for (const auto& [from, to] : diff.surplus.connections) {
    shapes.add(ShapeType::DeleteLine, from, to);
  }
}

}  // namespace gridbox::graph
