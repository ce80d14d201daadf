#pragma once

#include <optional>
#include <vector>

#include "graph/controls/input.hpp"
#include "graph/controls/keyboard_cursor.hpp"
#include "graph/simulation/simulation.hpp"

namespace gridbox::graph {

/// The actions that input can lead to: those on the world, and the passing of time.
using InputAction = mp11::mp_push_back<Action, PassTime>;

/// How a mode wants the controls to behave.
struct ModeControlOptions {
  /// Whether the Struct tool has the gestures of the campaign and Frontier. A drag from a struct
  /// to an empty tile builds there, a tap on each of two structs connects them, and a hold lifts a
  /// struct so that it can be moved.
  bool has_puzzle_gestures = false;
  /// Whether choosing the Struct tool closes the query.
  bool struct_tool_closes_query = false;
  /// The area that the Centre button shows. Without one, the button only pans to 0,0.
  std::optional<Area> home = std::nullopt;
  /// The area that a hint points to. It stays in view when the screen is resized.
  std::optional<Area> focus = std::nullopt;
  /// The connection that a hint says to remove. A tap prefers it to whatever else is near.
  std::optional<Connection> hinted_line = std::nullopt;
};

/// The player's choices in the toolbar.
struct ToolSettings {
  Tool tool = Tool::Struct;
  StructKind piece = StructKind::Farm;  ///< What the Struct and Chain tools build.
  bool shows_flow = false;
};
BOOST_DESCRIBE_STRUCT(ToolSettings, (), (tool, piece, shows_flow))
void inline_fields(TypeTag<ToolSettings>);

/// The player's clock, camera and tools. They turn raw input into actions, and never change the
/// world themselves.
struct Controls : ToolSettings {
  GameClock clock = {};
  Camera camera = {};

  // The remaining members are not saved.
  PointerTracker pointer = {};
  std::optional<KeyboardCursor> cursor = std::nullopt;  ///< Set while the keyboard is in use.
  Subgraph clipboard = {};
  /// The tile of the struct that was just placed or moved, or from which a drag was just refused.
  std::optional<Tile> just_used = std::nullopt;
  /// The line that the last gesture asked for. It is forgotten at the next press or edit.
  std::optional<Connection> attempted_line = std::nullopt;

  /// Returns the starting controls for a world with beacons.
  [[nodiscard]] static Controls for_beacons(const WorldRules& rules, ClockSpeed speed);

  /// Updates the controls for one input, and returns the actions that it asks for.
  Result<std::vector<InputAction>> interpret(const Simulation& simulation,
                                             const ModeControlOptions& options, const Input& input);

  [[nodiscard]] ToolContext context(const Simulation& simulation,
                                    const ModeControlOptions& options) const;

  /// Moves the camera to the mode's home view.
  void center(const ModeControlOptions& options);

  /// Moves the camera to the mode's focus, if it has one.
  void show_focus(const ModeControlOptions& options);

  /// Returns the tile of the struct that the pointer or the keyboard is moving.
  [[nodiscard]] std::optional<Tile> lifted() const {
    return cursor ? cursor->lifted() : pointer.lifted();
  }

  /// Whether to magnify the map under the finger, because it is aiming at tiles that are too small.
  [[nodiscard]] bool needs_magnifier(const ModeControlOptions& options) const {
    return options.has_puzzle_gestures && pointer.is_touch() && pointer.is_aiming() &&
           camera.zoom < Camera::kTouchZoom;
  }

  /// Abandons any drag that is under way.
  void end_gestures();
};

}  // namespace gridbox::graph
