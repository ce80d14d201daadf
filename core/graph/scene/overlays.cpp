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
  if (const std::optional<ShownGesture> gesture = session.shown_gesture()) {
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
