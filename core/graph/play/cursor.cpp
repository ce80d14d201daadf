#include "graph/play/cursor.hpp"

#include <algorithm>
#include <utility>

#include "graph/blueprint.hpp"

namespace gridbox::graph {

void Cursor::move_by(int x, int y) {
  at_ = {.x = std::clamp(at_.x + x, -kMaxCoordinate, kMaxCoordinate),
         .y = std::clamp(at_.y + y, -kMaxCoordinate, kMaxCoordinate)};
}

std::optional<Action> Cursor::press(const Pointer::Context& context) {
  if (!anchor_ && needs_two_presses(context)) {
    anchor_ = at_;
    return std::nullopt;
  }
  Action action = intent(context);
  anchor_.reset();
  return action;
}

Action Cursor::intent(const Pointer::Context& context) const {
  const Tile from = anchor_.value_or(at_);
  switch (context.tool) {
    case Tool::Query:
      return action::Query{at_};
    case Tool::Struct:
      if (anchor_) return context.drag(from, at_);
      return action::Place{.kind = context.piece, .tile = at_};
    case Tool::Delete:
      if (from != at_) return action::Disconnect{{.from = from, .to = at_}};
      return action::Delete{Area::around(at_, 0)};
    case Tool::Chain:
      return action::Chain{.kind = context.piece, .from = from, .to = at_};
    case Tool::Select:
      if (from != at_ && context.carries(from)) return action::Relocate{.from = from, .to = at_};
      return action::Select{Area::between(from, at_)};
    case Tool::Paste:
      return action::Paste{moved_to(*context.clipboard, at_)};
  }
  std::unreachable();
}

bool Cursor::needs_two_presses(const Pointer::Context& context) const {
  if (context.tool == Tool::Chain || context.tool == Tool::Select) return true;
  const bool is_on_struct = context.network->find(at_) != kNoStruct;
  return is_on_struct && (context.tool == Tool::Struct || context.tool == Tool::Delete);
}

}  // namespace gridbox::graph
