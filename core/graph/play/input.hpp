#pragma once

#include <variant>

#include "common/message.hpp"
#include "graph/play/clock.hpp"
#include "graph/play/pointer.hpp"

namespace gridbox::graph {

BOOST_DESCRIBE_STRUCT(Point, (), (x, y))
/// Far wider than any screen, and narrow enough that each point lies on a tile that an int holds.
inline void limit(const Point& point, Limits& limits) { limits.range(-2e6, 2e6, point.x, point.y); }

/// What the clock, the pointer, the keys and the toolbar report. Points are on the screen.
namespace input {

struct ReadClock {
  Instant now = 0;
  bool was_away = false;
};
BOOST_DESCRIBE_STRUCT(ReadClock, (), (now, was_away))

struct SetPace : Pace {};
BOOST_DESCRIBE_STRUCT(SetPace, (Pace), ())

struct Press : Point {
  bool touch = false;
};
BOOST_DESCRIBE_STRUCT(Press, (Point), (touch))

struct Move : Point {};
BOOST_DESCRIBE_STRUCT(Move, (Point), ())

struct Hold {};
struct Release {};
struct Cancel {};

/// By so many tiles. The first of these, or of the presses, only brings the cursor up.
struct MoveCursor : Tile {};
BOOST_DESCRIBE_STRUCT(MoveCursor, (Tile), ())

struct PressCursor {};
/// Gives up the drag, or the first of the cursor's two presses.
struct LetGo {};

struct Pan : Point {};
BOOST_DESCRIBE_STRUCT(Pan, (Point), ())

struct Zoom : Point {
  double factor = 1;
};
BOOST_DESCRIBE_STRUCT(Zoom, (Point), (factor))

struct Resize : Point {};
BOOST_DESCRIBE_STRUCT(Resize, (Point), ())
inline void limit(const Resize& size, Limits& limits) { limits.range(0.0, 1e5, size.x, size.y); }

/// In the world, not on the screen.
struct LookAt : Point {};
BOOST_DESCRIBE_STRUCT(LookAt, (Point), ())

struct Center {};
struct EndGuide {};

struct SetTool {
  Tool tool = Tool::Struct;
};
BOOST_DESCRIBE_STRUCT(SetTool, (), (tool))

/// Chooses what the Struct and Chain tools build.
struct SetPiece {
  Kind kind = Kind::Farm;
};
BOOST_DESCRIBE_STRUCT(SetPiece, (), (kind))

struct ShowFlow {
  bool on = false;
};
BOOST_DESCRIBE_STRUCT(ShowFlow, (), (on))

/// Copies the selection and takes up the Paste tool.
struct Copy {
  bool cuts = false;
};
BOOST_DESCRIBE_STRUCT(Copy, (), (cuts))

/// Turns what has been copied.
struct Rotate {};
struct DeleteSelection {};

}  // namespace input

using Input = std::variant<input::ReadClock, input::SetPace, input::Press, input::Move, input::Hold,
                           input::Release, input::Cancel, input::MoveCursor, input::PressCursor,
                           input::LetGo, input::Pan, input::Zoom, input::Resize, input::LookAt,
                           input::Center, input::EndGuide, input::SetTool, input::SetPiece,
                           input::ShowFlow, input::Copy, input::Rotate, input::DeleteSelection>;

}  // namespace gridbox::graph
