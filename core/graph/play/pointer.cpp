#include "graph/play/pointer.hpp"

#include <utility>

#include "graph/blueprint.hpp"
#include "graph/play/hit_test.hpp"

namespace gridbox::graph {
namespace {

constexpr double kMouseSlop = 5;
constexpr double kTouchSlop = 10;
/// A box this small would hold nothing, so the press was a click on a connection.
constexpr double kDeleteSlop = 12;

}  // namespace

Action Pointer::Context::drag(Tile from, Tile to) const {
  const bool is_movable = drags_move && !traits(network->kind(network->find(from))).is_fixed;
  if (is_movable && network->find(to) == kNoStruct) return action::Relocate{.from = from, .to = to};
  return action::Connect{{.from = from, .to = to}};
}

void Pointer::press(const Context& context, Point at, bool is_touch) {
  at_ = pressed_at_ = at;
  pressed_tile_ = context.camera->tile_at(at);
  is_present_ = true;
  is_touch_ = is_touch;
  has_moved_ = false;
  slop_ = is_touch ? kTouchSlop : kMouseSlop;
  if (context.tool == Tool::Delete) slop_ = kDeleteSlop;

  const bool drags_from_structs = context.tool == Tool::Struct || context.tool == Tool::Chain;
  near_struct_ = is_touch && drags_from_structs
                     ? struct_under_finger(*context.network, *context.camera, at)
                     : std::nullopt;
  gesture_ = gesture_for(context.tool, context.network->find(pressed_tile_) != kNoStruct, is_touch);
  if (gesture_ == Gesture::Chain) pressed_tile_ = near_struct_.value_or(pressed_tile_);
  if (const Tile held = snap_to_struct(*context.network, *context.camera, at);
      context.carries(held)) {
    gesture_ = Gesture::Carry;
    pressed_tile_ = held;
  }
}

Pointer::Gesture Pointer::gesture_for(Tool tool, bool is_on_struct, bool is_touch) {
  switch (tool) {
    case Tool::Query:
      return Gesture::Pan;
    case Tool::Struct:
      return is_on_struct ? Gesture::Connect : Gesture::Pan;
    case Tool::Delete:
      return is_touch ? Gesture::Pan : Gesture::Box;
    case Tool::Chain:
      return Gesture::Chain;
    case Tool::Select:
      return Gesture::Box;
    case Tool::Paste:
      return Gesture::Aim;
  }
  std::unreachable();
}

void Pointer::hold(Tool tool) {
  if (gesture_ != Gesture::Pan || has_moved_ || tool == Tool::Query) return;
  gesture_ = tool == Tool::Struct ? Gesture::Aim : Gesture::Box;
}

Point Pointer::move(Point at) {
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

std::optional<Action> Pointer::release(const Context& context) {
  if (gesture_ == Gesture::None) return std::nullopt;
  const bool is_click = gesture_ == Gesture::Pan && !has_moved_;
  const std::optional<Action> action = is_click ? click(context) : intent(context);
  gesture_ = Gesture::None;
  is_present_ = !is_touch_;
  return action;
}

std::optional<Action> Pointer::intent(const Context& context) const {
  switch (gesture_) {
    case Gesture::None:
      return is_present_ ? std::optional(click(context)) : std::nullopt;
    case Gesture::Pan:
      return has_moved_ || is_touch_ ? std::nullopt : std::optional(click(context));
    case Gesture::Connect:
      return context.drag(pressed_tile_, drag_end(context));
    case Gesture::Carry: {
      const Tile to = context.camera->tile_at(at_);
      if (!has_moved_ || to == pressed_tile_) return std::nullopt;
      return action::Relocate{.from = pressed_tile_, .to = to};
    }
    case Gesture::Chain:
      return action::Chain{.kind = context.piece, .from = pressed_tile_, .to = drag_end(context)};
    case Gesture::Box: {
      if (!has_moved_) return click(context);
      const Area box = Area::between(pressed_tile_, context.camera->tile_at(at_));
      return context.tool == Tool::Select ? Action(action::Select{box}) : action::Delete{box};
    }
    case Gesture::Aim:
      return click(context);
  }
  std::unreachable();
}

/// It snaps to any struct but the one that it began at, which may be moving only one tile.
Tile Pointer::drag_end(const Context& context) const {
  Tile tile = snap_to_struct(*context.network, *context.camera, at_);
  if (!has_moved_) return tile;
  if (is_touch_) tile = struct_under_finger(*context.network, *context.camera, at_).value_or(tile);
  const bool may_step = context.drags_move && tile == pressed_tile_ && is_step(context);
  return may_step ? context.camera->tile_at(at_) : tile;
}

/// Whether the drag has gone nearly a tile, which a tap that slipped has not.
bool Pointer::is_step(const Context& context) const {
  return distance(at_, pressed_at_) > 0.75 * context.camera->zoom;
}

Action Pointer::click(const Context& context) const {
  const auto& [network, camera, tool, piece, clipboard, selection, drags_move] = context;
  const Tile tile = camera->tile_at(at_);
  if (tool == Tool::Struct) {
    const bool is_tap = is_touch_ && gesture_ == Gesture::Pan;
    const std::optional<Tile> beacon =
        is_tap ? beacon_under_finger(*network, *camera, at_) : std::nullopt;
    return beacon ? Action(action::Query{*beacon}) : action::Place{.kind = piece, .tile = tile};
  }
  if (tool == Tool::Chain) return action::Chain{.kind = piece, .from = tile, .to = tile};
  if (tool == Tool::Paste) return action::Paste{moved_to(*clipboard, tile)};

  const Tile target = snap_to_struct(*network, *camera, at_);
  if (tool == Tool::Query) return action::Query{target};
  if (tool == Tool::Select) return action::Select{Area::around(target, 0)};
  if (network->find(target) == kNoStruct) {
    if (const auto connection = connection_at(*network, *camera, at_)) {
      return action::Disconnect{*connection};
    }
  }
  return action::Delete{Area::around(target, 0)};
}

}  // namespace gridbox::graph
