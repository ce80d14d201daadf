#include "graph/controls/pointer.hpp"

#include <utility>

#include "graph/controls/hit_test.hpp"

namespace gridbox::graph {
namespace {

constexpr double kMouseSlop = 5;
constexpr double kTouchSlop = 10;
/// With the Delete tool, a drag shorter than this counts as a click. A box so small would select
/// nothing.
constexpr double kDeleteSlop = 12;
/// Where a drag from a struct builds, a tap may slip further before it counts as a drag.
constexpr double kBuildSlop = 14;
/// A lifted struct stays where it is while the finger only trembles.
constexpr double kLiftSlop = 7;
/// A tap this close to the middle of the hinted connection removes that connection.
constexpr double kHintedLinePixels = 12;

/// Returns the struct at which a drag from this position would start.
std::optional<Tile> drag_source(const ToolContext& context, PointerPosition at) {
  if (context.builds_by_dragging()) return snap_grab(context, at);
  if (!at.is_touch || (context.tool != Tool::Struct && context.tool != Tool::Chain)) {
    return std::nullopt;
  }
  if (context.has_puzzle_gestures) return snap_tap(context, at);
  return struct_under_finger(context.network(), *context.camera, at);
}

}  // namespace

void PointerTracker::press(const ToolContext& context, PointerPosition at, bool is_repeat) {
  const Tool tool = context.tool;
  at_ = pressed_at_ = static_cast<const Point&>(at);
  pressed_tile_ = context.camera->tile_at(at);
  is_present_ = true;
  is_touch_ = at.is_touch;
  is_repeat_ = is_repeat;
  has_moved_ = false;
  const std::optional<Area> map = context.world->rules().terrain.bounds();
  can_pan_ = !context.has_puzzle_gestures || !map || !context.camera->shows_all_of(*map);
  slop_ = is_touch_ ? kTouchSlop : kMouseSlop;
  if (tool == Tool::Delete) slop_ = kDeleteSlop;
  if (is_touch_ && context.builds_by_dragging()) slop_ = kBuildSlop;

  near_struct_ = drag_source(context, at);
  gesture_ = Gesture::Pan;
  if (tool == Tool::Struct && context.has_struct(pressed_tile_)) gesture_ = Gesture::Connect;
  if (tool == Tool::Select || (tool == Tool::Delete && !is_touch_)) gesture_ = Gesture::Box;
  if (tool == Tool::Chain) gesture_ = Gesture::Chain;
  if (tool == Tool::Paste) gesture_ = Gesture::Aim;
  if (gesture_ == Gesture::Chain) pressed_tile_ = near_struct_.value_or(pressed_tile_);
  if (const Tile held = snap_to_struct(context.network(), *context.camera, at);
      context.carries(held)) {
    gesture_ = Gesture::Carry;
    pressed_tile_ = held;
  }
}

void PointerTracker::long_press(Tool tool) {
  if (gesture_ != Gesture::Pan || has_moved_ || tool == Tool::Query) return;
  gesture_ = tool == Tool::Struct ? Gesture::Aim : Gesture::Box;
}

void PointerTracker::lift(const ToolContext& context) {
  if (!is_down() || has_moved_ || !near_struct_ || !context.can_lift(*near_struct_)) return;
  gesture_ = Gesture::Carry;
  pressed_tile_ = *near_struct_;
  pressed_at_ = at_;
  slop_ = kLiftSlop;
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
  if (gesture_ != Gesture::Pan || !has_moved_ || !can_pan_) return {};
  return {.x = at.x - from.x, .y = at.y - from.y};
}

std::optional<Action> PointerTracker::release(const ToolContext& context) {
  if (gesture_ == Gesture::None) return std::nullopt;
  const bool is_click = gesture_ == Gesture::Pan && !has_moved_;
  std::optional<Action> action = is_click ? click(context) : pending_action(context);
  if (context.builds_by_dragging()) action = puzzle_release(context);
  if (context.has_puzzle_gestures && is_repeat_ && !has_moved_) action.reset();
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
      const Tile to = snap_drop(context, pressed_tile_, position(at_));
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

/// Returns the action that ends a press with the Struct tool of the campaign and Frontier. A press
/// that stayed in place is a tap, however long it lasted. A drag back to its start does nothing.
std::optional<Action> PointerTracker::puzzle_release(const ToolContext& context) const {
  if (!has_moved_) {
    return gesture_ == Gesture::Carry ? context.click(pressed_tile_) : click(context);
  }
  if (gesture_ == Gesture::Connect && drag_end(context) == pressed_tile_) return std::nullopt;
  return pending_action(context);
}

/// Returns the tile where a drag with the Struct or Chain tool ends.
Tile PointerTracker::drag_end(const ToolContext& context) const {
  if (context.has_puzzle_gestures) {
    if (!has_moved_) return pressed_tile_;
    return gesture_ == Gesture::Chain ? snap_tap(context, position(at_))
                                      : snap_drag_end(context, pressed_tile_, position(at_));
  }
  const Tile tile = snap_to_struct(context.network(), *context.camera, at_);
  if (!has_moved_ || !is_touch_) return tile;
  return struct_under_finger(context.network(), *context.camera, at_).value_or(tile);
}

/// Returns the action for a click. Tools that act on an existing struct or connection snap to it.
Action PointerTracker::click(const ToolContext& context) const {
  const Network& network = context.network();
  const Camera& camera = *context.camera;
  if (context.builds_by_dragging()) {
    // A tap counts where it began, because a finger often slips as it lifts.
    const bool is_tap = is_down() && !has_moved_;
    return context.click(snap_tap(context, position(is_tap ? pressed_at_ : at_)));
  }
  if (const auto& line = context.hinted_line; line && context.tool == Tool::Delete) {
    const Point middle = camera.to_screen(middle_of(Area::between(line->from, line->to)));
    if (distance(at_, middle) < kHintedLinePixels) return action::Disconnect{*line};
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
