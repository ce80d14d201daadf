#pragma once

#include <optional>
#include <variant>

#include "common/message.hpp"
#include "graph/controls/clock.hpp"
#include "graph/controls/pointer.hpp"

namespace gridbox::graph {

BOOST_DESCRIBE_STRUCT(Point, (), (x, y))
/// These limits exceed any screen, and keep every tile coordinate within an `int`.
inline void validate(const Point& point, Validator& validator) {
  validator.range(-2e6, 2e6, point.x, point.y);
}

/// Raw input from the page's clock, pointer, keyboard and toolbar. Points are in screen pixels.
namespace input {

struct AdvanceGameClock {
  Timestamp now = 0;
  bool was_away = false;
};
BOOST_DESCRIBE_STRUCT(AdvanceGameClock, (), (now, was_away))

struct SetSpeed : ClockSpeed {};
BOOST_DESCRIBE_STRUCT(SetSpeed, (ClockSpeed), ())

struct PointerDown : Point {
  bool touch = false;
  /// Whether it closely follows a tap on the same spot.
  std::optional<bool> repeats = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(PointerDown, (Point), (touch, repeats))

struct PointerMove : Point {};
BOOST_DESCRIBE_STRUCT(PointerMove, (Point), ())

/// A finger has rested on the screen without moving.
struct LongPress {};
/// A finger or the mouse has rested for long enough to lift the struct under it.
struct PointerHold {};
struct PointerUp {};
/// The pointer has left the map, or a second finger has touched it.
struct PointerCancel {};

/// Moves the keyboard cursor by a number of tiles. If the cursor is hidden, the first key press
/// only shows it.
struct MoveCursor : Tile {};
BOOST_DESCRIBE_STRUCT(MoveCursor, (Tile), ())

struct PressCursor {};
/// Lifts the struct under the keyboard cursor, or puts down the one that is already lifted.
struct LiftAtCursor {};
/// Abandons the current drag, or the first of the keyboard cursor's two presses.
struct CancelGesture {};

struct PanCamera : Point {};
BOOST_DESCRIBE_STRUCT(PanCamera, (Point), ())

/// Pans the camera if a drag is under way, as far as there is more of the map to show.
struct ScrollDuringDrag : Point {};
BOOST_DESCRIBE_STRUCT(ScrollDuringDrag, (Point), ())

struct ZoomCamera : Point {
  double factor = 1;
};
BOOST_DESCRIBE_STRUCT(ZoomCamera, (Point), (factor))

struct ResizeViewport : Point {};
BOOST_DESCRIBE_STRUCT(ResizeViewport, (Point), ())
inline void validate(const ResizeViewport& size, Validator& validator) {
  validator.range(0.0, 1e5, size.x, size.y);
}

/// Centres the view on a point, which is given in world coordinates.
struct LookAt : Point {};
BOOST_DESCRIBE_STRUCT(LookAt, (Point), ())

struct CenterCamera {};

struct SetTool {
  Tool tool = Tool::Struct;
};
BOOST_DESCRIBE_STRUCT(SetTool, (), (tool))

/// Chooses the kind of struct that the Struct and Chain tools build.
struct SetPiece {
  StructKind kind = StructKind::Farm;
};
BOOST_DESCRIBE_STRUCT(SetPiece, (), (kind))

struct ShowFlow {
  bool on = false;
};
BOOST_DESCRIBE_STRUCT(ShowFlow, (), (on))

/// Copies or cuts the selection, and switches to the Paste tool.
struct CopySelection {
  bool cuts = false;
};
BOOST_DESCRIBE_STRUCT(CopySelection, (), (cuts))

/// Rotates the clipboard by 90°.
struct RotateClipboard {};
struct DeleteSelection {};

}  // namespace input

using Input =
    std::variant<input::AdvanceGameClock, input::SetSpeed, input::PointerDown, input::PointerMove,
                 input::LongPress, input::PointerUp, input::PointerCancel, input::MoveCursor,
                 input::PressCursor, input::CancelGesture, input::PanCamera, input::ZoomCamera,
                 input::ResizeViewport, input::LookAt, input::CenterCamera, input::SetTool,
                 input::SetPiece, input::ShowFlow, input::CopySelection, input::RotateClipboard,
                 input::DeleteSelection, input::PointerHold, input::LiftAtCursor,
                 input::ScrollDuringDrag>;

}  // namespace gridbox::graph
