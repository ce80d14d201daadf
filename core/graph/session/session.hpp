#pragma once

#include <optional>
#include <utility>

#include "graph/controls/controls.hpp"
#include "graph/session/message_log.hpp"

namespace gridbox::graph {

class ShapeList;

/// What a tutorial asks the player to do. `Spread` is placing a second farm away from the first,
/// and `Feed` is connecting that farm. `Move` is carrying a struct to another tile.
enum class TutorialTaskKind : std::uint8_t {
  Place,
  Connect,
  Wait,
  Query,
  Spread,
  Feed,
  Move,
  Done
};
BOOST_DESCRIBE_ENUM(TutorialTaskKind, Place, Connect, Wait, Query, Spread, Feed, Move, Done)

/// A tutorial's next instruction. It is derived from the world, so it stays right if the player
/// undoes a step or works ahead.
struct TutorialStep {
  TutorialTaskKind action = TutorialTaskKind::Place;
  std::optional<Tile> target = std::nullopt;  ///< The tile to point at.
  std::optional<Tile> source = std::nullopt;  ///< Where a drag to the target starts.
  StructKind piece = StructKind::Farm;        ///< The kind to place, to move or to connect to.
  bool by_taps = false;                       ///< Whether to connect with two taps, not a drag.
};
BOOST_DESCRIBE_STRUCT(TutorialStep, (), (action, target, source, piece))

/// How a gesture is made.
enum class GestureKind : std::uint8_t {
  Tap,          ///< A tap on the target.
  Drag,         ///< A drag from the source to the target.
  HoldAndDrag,  ///< The same, after a hold that lifts the struct on the source.
  TwoTaps,      ///< A tap on the source, and then one on the target.
  Remove,       ///< With the Delete tool, a tap on the target, or on its line from the source.
};
BOOST_DESCRIBE_ENUM(GestureKind, Tap, Drag, HoldAndDrag, TwoTaps, Remove)

/// A gesture that the map demonstrates.
struct ShownGesture {
  GestureKind kind = GestureKind::Tap;
  Tile target;
  std::optional<Tile> source = std::nullopt;

  [[nodiscard]] Area area() const { return Area::between(source.value_or(target), target); }
};

/// Whether two tiles are so close that a drag between them could be mistaken for a tap.
[[nodiscard]] constexpr bool is_too_near_to_drag(Tile a, Tile b) {
  return distance_squared(a, b) <= 2;
}

/// Returns the gesture that a tutorial's step asks for, if it asks for one.
[[nodiscard]] std::optional<ShownGesture> gesture_for(const TutorialStep& step);

/// One world as a player has it on the screen: its simulation, the controls and the message log.
/// Each mode derives from this, and adds its own state and actions.
struct Session {
  Simulation simulation;
  Controls controls;
  MessageLog log;

  Session() = default;
  explicit Session(World world) : simulation(std::move(world)) {}
  Session(const Session&) = default;
  Session(Session&&) = default;
  Session& operator=(const Session&) = default;
  Session& operator=(Session&&) = default;
  virtual ~Session() = default;

  [[nodiscard]] const World& world() const { return simulation.world(); }

  /// Whether the player has built anything, or has an edit to undo or redo.
  [[nodiscard]] bool has_edits() const;

  [[nodiscard]] virtual ModeControlOptions control_options() const = 0;

  /// Returns the simulation to draw. A mode may show another network in place of the player's.
  [[nodiscard]] virtual const Simulation& shown() const { return simulation; }

  /// Returns the action that a click or the end of a drag would make now, for the preview.
  [[nodiscard]] virtual std::optional<Action> pending_action() const;

  [[nodiscard]] virtual std::optional<TutorialStep> tutorial_step() const { return std::nullopt; }

  /// Returns the gesture to demonstrate. By default, that is the tutorial's next step.
  [[nodiscard]] virtual std::optional<ShownGesture> shown_gesture() const;

  /// Whether nothing will change until the player acts, so that the page can stop its timer.
  [[nodiscard]] virtual bool is_idle() const { return false; }

  /// Whether the dusk is lifted from all of the map, as it is after a win.
  [[nodiscard]] virtual bool lights_whole_map() const { return false; }

  /// Whether a full connection is marked wherever it is, or only if it ends at an underfed beacon.
  [[nodiscard]] virtual bool marks_every_full_line() const { return true; }

  /// Whether the beacons are called A, B, C and so on.
  [[nodiscard]] virtual bool letters_beacons() const { return false; }

  /// Draws what the mode shows on top of the network, such as hints or countdowns.
  virtual void draw_overlays(ShapeList& /*shapes*/) const {}

protected:
  /// Applies an action to the simulation, and updates the controls to match.
  Result<Events> apply_to_world(const Action& action);
};

/// Puts `next` on the screen in place of `current`, and returns the session that it replaced. The
/// screen's size and the clock's last reading carry over, so `next` does not age while it is away.
template <class ModeSession>
ModeSession replace_session(ModeSession& current, ModeSession next) {
  next.controls.clock.last_reading = current.controls.clock.last_reading;
  next.controls.camera.screen = current.controls.camera.screen;
  next.controls.center(next.control_options());
  return std::exchange(current, std::move(next));
}

}  // namespace gridbox::graph
