#include "graph/controls/pointer.hpp"

#include <utility>

#include "graph/controls/hit_test.hpp"
#include "graph/world/blueprint.hpp"

namespace gridbox::graph {
namespace {

constexpr double kMouseSlop = 5;
constexpr double kTouchSlop = 10;
/// With the Delete tool, a drag shorter than this counts as a click. A box so small would select
/// nothing.
constexpr double kDeleteSlop = 12;

}  // namespace

Action ToolContext::click(Tile tile) const {
  if (tool == Tool::Query) return action::Query{tile};
  if (tool == Tool::Struct) return action::Place{.kind = piece, .tile = tile};
  if (tool == Tool::Paste) return action::Paste{moved_to(*clipboard, tile)};
  return drag(tile, tile);
}

Action ToolContext::drag(Tile from, Tile to) const {
  if (tool == Tool::Chain) return action::LayChain{.kind = piece, .from = from, .to = to};
  if (tool == Tool::Select) return action::Select{Area::between(from, to)};
  if (tool == Tool::Delete) return action::Delete{Area::between(from, to)};
  const bool is_movable = drags_move && !spec_of(network->kind(network->find(from))).is_fixed;
  if (is_movable && network->find(to) == kNoStruct) {
    return action::MoveStruct{.from = from, .to = to};
  }
  return action::Connect{{.from = from, .to = to}};
}

void PointerTracker::press(const ToolContext& context, Point at, bool is_touch) {
  const Tool tool = context.tool;
  at_ = pressed_at_ = at;
  pressed_tile_ = context.camera->tile_at(at);
  is_present_ = true;
  is_touch_ = is_touch;
  has_moved_ = false;
  slop_ = is_touch ? kTouchSlop : kMouseSlop;
  if (tool == Tool::Delete) slop_ = kDeleteSlop;

  const bool drags_from_structs = tool == Tool::Struct || tool == Tool::Chain;
  near_struct_ = is_touch && drags_from_structs
                     ? struct_under_finger(*context.network, *context.camera, at)
                     : std::nullopt;
  gesture_ = Gesture::Pan;
  if (tool == Tool::Struct && context.network->find(pressed_tile_) != kNoStruct) {
    gesture_ = Gesture::Connect;
  }
  if (tool == Tool::Select || (tool == Tool::Delete && !is_touch)) gesture_ = Gesture::Box;
  if (tool == Tool::Chain) gesture_ = Gesture::Chain;
  if (tool == Tool::Paste) gesture_ = Gesture::Aim;
  if (gesture_ == Gesture::Chain) pressed_tile_ = near_struct_.value_or(pressed_tile_);
  if (const Tile held = snap_to_struct(*context.network, *context.camera, at);
      context.carries(held)) {
    gesture_ = Gesture::Carry;
    pressed_tile_ = held;
  }
}

void PointerTracker::long_press(Tool tool) {
  if (gesture_ != Gesture::Pan || has_moved_ || tool == Tool::Query) return;
  gesture_ = tool == Tool::Struct ? Gesture::Aim : Gesture::Box;
}

Point PointerTracker::move(Point at) {
  const Point from = has_moved_ ? at_ : pressed_at_;
  at_ = at;
  is_present_ = true;
  if (gesture_ == Gesture::None) return {};
  has_moved_ = has_moved_ || distance(at, pressed_at_) > slop_;
  if ((gesture_ == Gesture::Pan || gesture_ == Gesture::Aim) && has_moved_ && near_struct_) {
    gesture_ = Gesture::Connect;
    pressed_tile_ = *near_struct_;
  }
  if (gesture_ != Gesture::Pan || !has_moved_) return {};
  return {.x = at.x - from.x, .y = at.y - from.y};
}

std::optional<Action> PointerTracker::release(const ToolContext& context) {
  if (gesture_ == Gesture::None) return std::nullopt;
  const bool is_click = gesture_ == Gesture::Pan && !has_moved_;
  const std::optional<Action> action = is_click ? click(context) : pending_action(context);
  gesture_ = Gesture::None;
  is_present_ = !is_touch_;
  return action;
}

std::optional<Action> PointerTracker::pending_action(const ToolContext& context) const {
  switch (gesture_) {
    case Gesture::None:
      return is_present_ ? std::optional(click(context)) : std::nullopt;
    case Gesture::Pan:
      return has_moved_ || is_touch_ ? std::nullopt : std::optional(click(context));
    case Gesture::Connect:
    case Gesture::Chain:
      return context.drag(pressed_tile_, drag_end(context));
    case Gesture::Carry: {
      const Tile to = context.camera->tile_at(at_);
      if (!has_moved_ || to == pressed_tile_) return std::nullopt;
      return action::MoveStruct{.from = pressed_tile_, .to = to};
    }
    case Gesture::Box:
      return has_moved_ ? context.drag(pressed_tile_, context.camera->tile_at(at_))
                        : click(context);
    case Gesture::Aim:
      return click(context);
  }
  std::unreachable();
}

/// Returns the tile where a drag ends. It snaps to a nearby struct, except to the dragged struct
/// itself when the player seems to be moving that by one tile.
Tile PointerTracker::drag_end(const ToolContext& context) const {
  Tile tile = snap_to_struct(*context.network, *context.camera, at_);
  if (!has_moved_) return tile;
  if (is_touch_) tile = struct_under_finger(*context.network, *context.camera, at_).value_or(tile);
  // A drag of nearly a whole tile is more than a tap that slipped.
  const bool is_step = distance(at_, pressed_at_) > 0.75 * context.camera->zoom;
  const bool may_step = context.drags_move && tile == pressed_tile_ && is_step;
  return may_step ? context.camera->tile_at(at_) : tile;
}

/// Returns the action for a click. Tools that act on an existing struct or connection snap to it.
Action PointerTracker::click(const ToolContext& context) const {
  const Network& network = *context.network;
  const Camera& camera = *context.camera;
  if (context.tool == Tool::Struct && is_touch_ && gesture_ == Gesture::Pan) {
    if (const auto beacon = beacon_under_finger(network, camera, at_)) {
      return action::Query{*beacon};
    }
  }
  const bool builds =
      context.tool == Tool::Struct || context.tool == Tool::Chain || context.tool == Tool::Paste;
  const Tile tile = builds ? camera.tile_at(at_) : snap_to_struct(network, camera, at_);
  if (context.tool == Tool::Delete && network.find(tile) == kNoStruct) {
    if (const auto connection = connection_at(network, camera, at_)) {
      return action::Disconnect{*connection};
    }
  }
  return context.click(tile);
}

}  // namespace gridbox::graph
