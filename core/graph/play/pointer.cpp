#include "graph/play/pointer.hpp"

#include <utility>

#include "graph/play/hit_test.hpp"

namespace gridbox::graph {
namespace {

/// How far a press may wander, in pixels, and still be a click.
constexpr double kMouseSlop = 5;
constexpr double kTouchSlop = 10;

}  // namespace

void Pointer::press(const Context& context, Point at, bool is_touch) {
  at_ = pressed_at_ = at;
  pressed_tile_ = context.camera->tile_at(at);
  is_present_ = true;
  is_touch_ = is_touch;
  has_moved_ = false;

  gesture_ = Gesture::Pan;
  if (context.tool == Tool::Delete && !is_touch) gesture_ = Gesture::Box;
  if (context.tool == Tool::Struct && context.network->find(pressed_tile_) != kNoStruct) {
    gesture_ = Gesture::Connect;
  }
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
  has_moved_ = has_moved_ || distance(at, pressed_at_) > (is_touch_ ? kTouchSlop : kMouseSlop);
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
  const auto& [network, camera, tool] = context;
  switch (gesture_) {
    case Gesture::None:
      return is_present_ ? std::optional(click(context)) : std::nullopt;
    case Gesture::Pan:
      return has_moved_ || is_touch_ ? std::nullopt : std::optional(click(context));
    case Gesture::Connect:
      return action::Connect{{.from = pressed_tile_, .to = snap_to_struct(*network, *camera, at_)}};
    case Gesture::Box:
      if (!has_moved_) return click(context);
      return action::Delete{Area::between(pressed_tile_, camera->tile_at(at_))};
    case Gesture::Aim:
      return click(context);
  }
  std::unreachable();
}

Action Pointer::click(const Context& context) const {
  const auto& [network, camera, tool] = context;
  const Tile tile = camera->tile_at(at_);
  if (tool == Tool::Struct) return action::Place{.kind = Kind::Farm, .tile = tile};

  const Tile target = snap_to_struct(*network, *camera, at_);
  if (tool == Tool::Query) return action::Query{target};
  if (network->find(target) == kNoStruct) {
    if (const auto connection = connection_at(*network, *camera, at_)) {
      return action::Disconnect{*connection};
    }
  }
  return action::Delete{Area::around(target, 0)};
}

}  // namespace gridbox::graph
