#pragma once

#include <cstdint>
#include <optional>

#include "graph/controls/camera.hpp"
#include "graph/simulation/actions.hpp"
#include "graph/world/world.hpp"

namespace gridbox::graph {

/// The tool that decides what a click or a tap does. The screen calls it an "action".
enum class Tool : std::uint8_t { Query, Struct, Delete, Chain, Select, Paste };
BOOST_DESCRIBE_ENUM(Tool, Query, Struct, Delete, Chain, Select, Paste)

/// Whether a struct of this kind can be placed on `tile`, connected from the struct on `sender`.
[[nodiscard]] bool can_build_from(const World& world, StructKind kind, Tile sender, Tile tile);

/// What the pointer and the keyboard cursor need to know to turn a gesture into an action.
struct ToolContext {
  const World* world;
  const Camera* camera;
  Tool tool;
  StructKind piece;
  const Subgraph* clipboard;
  std::optional<Area> selection;
  bool has_puzzle_gestures;  ///< See `ModeControlOptions`.
  /// The queried struct, if the next tap either connects it to another struct or closes the query.
  std::optional<Tile> tapped;
  std::optional<Connection> hinted_line;  ///< See `ModeControlOptions`.

  [[nodiscard]] const Network& network() const { return world->network(); }
  [[nodiscard]] bool has_struct(Tile tile) const { return network().find(tile) != kNoStruct; }

  /// Whether the Struct tool is chosen, and has the gestures of the campaign and Frontier.
  [[nodiscard]] bool builds_by_dragging() const {
    return has_puzzle_gestures && tool == Tool::Struct;
  }

  /// Whether a drag from this tile moves the selection, which must be a single struct.
  [[nodiscard]] bool carries(Tile from) const {
    return tool == Tool::Select && selection == Area::around(from, 0);
  }

  /// Whether the player can lift a struct from this tile, in order to move it.
  [[nodiscard]] bool can_lift(Tile from) const;

  /// Whether a tap on this tile would connect the tapped struct to it.
  [[nodiscard]] bool tap_connects(Tile to) const;

  /// Returns the tool's action for a click on a tile.
  [[nodiscard]] Action click(Tile tile) const;

  /// Returns the tool's action for a drag. With the Struct tool, it must start on a struct.
  [[nodiscard]] Action drag(Tile from, Tile to) const;
};

/// Returns the one line that an action would make, if it is a connection or a connected placement.
[[nodiscard]] std::optional<Connection> line_of(const Action& action);

}  // namespace gridbox::graph
