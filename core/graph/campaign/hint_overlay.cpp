// Draws the coach's current hint on a level's map.

#include "graph/campaign/session.hpp"
#include "graph/scene/overlays.hpp"

namespace gridbox::graph {

void LevelSession::draw_overlays(ShapeList& shapes) const {
  using enum HintedEditKind;
  const auto [action, piece, from, to, pays_for] = coach.step().value_or(HintStep{});
  if (action == Wait) return;

  if (coach.depth() == HintDepth::Region) {
    // The circle's centre is shifted by a tile or two, so that it does not reveal the exact tile.
    constexpr double kRadius = 3.2;
    const Tile tile = action == Move || action == Place ? to : from;
    const auto shift = [](int seed) { return (((seed % 3) + 3) % 3) - 1; };
    const Tile offset{.x = 2 * shift(tile.x + tile.y), .y = shift(tile.x - tile.y)};
    shapes.add_at(ShapeType::HintRegion, tile + offset, kRadius);
    return;
  }

  NetworkDiff step;
  if (action == Place || action == Move) step.missing.structs = {unbuilt(piece, to)};
  if (action == Remove) step.surplus.structs = {unbuilt(piece, from)};
  if (action == Disconnect) step.surplus.connections = {{.from = from, .to = to}};
  draw_diff(shapes,
            coach.depth() == HintDepth::Whole ? remaining_work(world(), *coach.plan()) : step);
}

std::optional<ShownGesture> LevelSession::shown_gesture() const {
  if (!coach.step()) return Session::shown_gesture();
  return coach.depth() == HintDepth::Region ? std::nullopt : gesture_for(*coach.step());
}

}  // namespace gridbox::graph
