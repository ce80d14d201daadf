#pragma once

#include <cstdint>
#include <variant>

#include "graph/play/clock.hpp"
#include "graph/play/pointer.hpp"

namespace gridbox::graph {

/// All that the page can tell a session. Points are on the screen.
namespace command {

/// Reads the clock, and runs some of the ticks that are owed.
struct Advance {
  Instant now = 0;
  bool was_away = false;
};

struct SetPace {
  int speed = 1;
  bool paused = false;
};

struct Press {
  Point at;
  bool is_touch = false;
};

struct Move {
  Point at;
};

struct Hold {};
struct Release {};
struct Cancel {};

/// In tiles. The first of these, or of the presses, only brings the cursor up.
struct MoveCursor {
  int x = 0;
  int y = 0;
};

struct PressCursor {};

/// Gives up the drag, or the first of the cursor's two presses.
struct LetGo {};

struct Pan {
  Point by;
};

struct Zoom {
  Point at;
  double factor = 1;
};

struct Resize {
  Point size;
};

struct Center {};
struct CloseQuery {};
struct EndGuide {};
struct DismissSummary {};

/// Starts the mode again. The seed is for Frontier.
struct NewWorld {
  std::uint32_t seed = 0;
};

/// Chooses what the Struct and Chain tools build.
struct SetPiece {
  Kind kind = Kind::Farm;
};

struct ShowFlow {
  bool on = false;
};

/// Copies the selection and takes up the Paste tool.
struct Copy {
  bool cuts = false;
};

/// Turns what has been copied.
struct Rotate {};

struct DeleteSelection {};

/// In the world, not on the screen.
struct LookAt {
  Point center;
};

}  // namespace command

using Command =
    std::variant<Action, Tool, command::Advance, command::SetPace, command::Press, command::Move,
                 command::Hold, command::Release, command::Cancel, command::Pan, command::Zoom,
                 command::Resize, command::Center, command::CloseQuery, command::EndGuide,
                 command::DismissSummary, command::NewWorld, command::SetPiece, command::ShowFlow,
                 command::Copy, command::Rotate, command::DeleteSelection, command::LookAt,
                 command::MoveCursor, command::PressCursor, command::LetGo>;

}  // namespace gridbox::graph
