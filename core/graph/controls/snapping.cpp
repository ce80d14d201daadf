#include "graph/controls/snapping.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "graph/controls/hit_test.hpp"
#include "graph/world/checks.hpp"

namespace gridbox::graph {
namespace {

/// A finger that lands this many pixels from the middle of a tile still means that tile.
constexpr double kTouchError = 10;
/// How far a touch may be from a target if nothing can be done on the tile under it.
constexpr double kSnapPixels = 18;
/// How far a drag may end from a target, for example because it overshot the sender's reach.
constexpr double kOvershootPixels = 28;
constexpr int kMaxSnapTiles = 3;
/// A point that is this close to the middle of a tile, in tiles, plainly means that tile.
constexpr double kPlainAim = 0.35;

double pixels_to(const Camera& camera, Point at, Tile tile) {
  return distance(at, camera.to_screen(center_of(tile)));
}

/// Whether the point is near the middle of a tile that is large enough to aim at.
bool is_aimed_plainly(const Camera& camera, Point at) {
  return camera.zoom >= Camera::kTouchZoom &&
         pixels_to(camera, at, camera.tile_at(at)) <= kPlainAim * camera.zoom;
}

/// Returns the tile under the point if it is allowed. Otherwise, unless that tile was plainly
/// meant, returns the nearest allowed one that is close enough.
std::optional<Tile> nearest_allowed(const Camera& camera, Point at, double pixels, auto allows) {
  const Tile under = camera.tile_at(at);
  if (allows(under)) return under;
  if (is_aimed_plainly(camera, at)) return std::nullopt;
  std::pair<double, std::optional<Tile>> best{pixels, std::nullopt};
  const int margin = std::min(kMaxSnapTiles, static_cast<int>(std::ceil(pixels / camera.zoom)));
  Area::around(under, margin).for_each_tile([&](Tile tile) {
    const double gap = pixels_to(camera, at, tile);
    if (gap < best.first && allows(tile)) best = {gap, tile};
  });
  return best.second;
}

/// Returns how close to a struct a touch must be to mean the struct, when the tile under it is
/// allowed too. The middle of that tile is always left free.
double struct_priority_pixels(const Camera& camera) {
  return std::min(
      {std::max(camera.zoom - kTouchError, kTouchError), 0.8 * camera.zoom, kSnapPixels});
}

/// Chooses between the nearest struct and the nearest allowed tile within `pixels` of the point.
Tile snap_to_struct_or_site(const ToolContext& context, PointerPosition at, double pixels,
                            auto allows) {
  const Camera& camera = *context.camera;
  const std::optional<Tile> site = nearest_allowed(camera, at, pixels, allows);
  const std::optional<Tile> near = struct_within(pixels, context.network(), camera, at);
  if (!site || !near) return site.value_or(near.value_or(camera.tile_at(at)));
  const double priority = at.is_touch ? struct_priority_pixels(camera) : 0;
  return pixels_to(camera, at, *near) < std::max(priority, pixels_to(camera, at, *site)) ? *near
                                                                                         : *site;
}

double snap_pixels(PointerPosition at) { return at.is_touch ? kSnapPixels : 0; }

}  // namespace

std::optional<Tile> snap_grab(const ToolContext& context, PointerPosition at) {
  return struct_within(snap_pixels(at), context.network(), *context.camera, at);
}

Tile snap_tap(const ToolContext& context, PointerPosition at) {
  return snap_to_struct_or_site(context, at, snap_pixels(at), [&context](Tile tile) {
    return check_place(*context.world, unbuilt(context.piece, tile)).has_value();
  });
}

Tile snap_drag_end(const ToolContext& context, Tile sender, PointerPosition at) {
  const Camera& camera = *context.camera;
  const Tile under = camera.tile_at(at);
  if (is_aimed_plainly(camera, at) && check_place(*context.world, unbuilt(context.piece, under))) {
    return under;
  }
  const Tile end = snap_to_struct_or_site(context, at, kOvershootPixels, [&](Tile tile) {
    return can_build_from(*context.world, context.piece, sender, tile);
  });
  // A drag that ends on its sender is given up in silence, so it must end really close to it.
  return end == sender && pixels_to(camera, at, sender) > kSnapPixels ? under : end;
}

Tile snap_drop(const ToolContext& context, Tile origin, PointerPosition at) {
  const auto allows = [&](Tile tile) {
    return tile == origin || check_move(*context.world, origin, tile).has_value();
  };
  return nearest_allowed(*context.camera, at, snap_pixels(at), allows)
      .value_or(context.camera->tile_at(at));
}

}  // namespace gridbox::graph
