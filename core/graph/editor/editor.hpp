#pragma once

#include <map>

#include "graph/level/json.hpp"

/// The level editor's edits. The level is valid and playable after each one.
namespace gridbox::graph::editor {

/// Returns the level that the editor starts with: a field with one beacon.
[[nodiscard]] Level blank_level();

/// What a click on the map does. The first four paint a surface, `Beacon` adds or removes a beacon,
/// and `Command` moves the Command Node.
enum class Brush : std::uint8_t { Soil, Barren, Water, Rock, Beacon, Command };
BOOST_DESCRIBE_ENUM(Brush, Soil, Barren, Water, Rock, Beacon, Command)

/// Applies a brush to one tile, whose position counts from the map's top left corner.
struct PaintTile : Tile {
  Brush brush = Brush::Soil;
  bool continues = false;  ///< Whether this continues a stroke, which is undone as a whole.
};
BOOST_DESCRIBE_STRUCT(PaintTile, (Tile), (brush, continues))

/// The ground under each struct, by its position from the map's top left corner. A level file
/// cannot hold it, so the editor keeps it for when the struct is moved or removed.
using CoveredGround = std::map<Tile, Surface>;

/// Adds or removes columns on the right, and rows at the bottom.
struct ResizeMap {
  int width = 0;
  int height = 0;
};
BOOST_DESCRIBE_STRUCT(ResizeMap, (), (width, height))
void validate(const ResizeMap& size, Validator& validator);

/// Changes each setting for which a value is given.
struct ChangeLevelSettings {
  std::optional<std::string> name = std::nullopt;
  std::optional<std::string> idea = std::nullopt;
  std::optional<double> command = std::nullopt;
  std::optional<int> soil = std::nullopt;
  std::optional<StructKind> piece = std::nullopt;  ///< A piece whose availability is toggled.
  std::optional<std::uint32_t> beacon = std::nullopt;
  std::optional<double> burn = std::nullopt;  ///< The new burn of the beacon with that index.
};
BOOST_DESCRIBE_STRUCT(ChangeLevelSettings, (), (name, idea, command, soil, piece, beacon, burn))
void validate(const ChangeLevelSettings& change, Validator& validator);

/// Reports that the author or the planner has won the level in `link` at this cost. If it is the
/// same puzzle and the cheapest win so far, it sets the star costs.
struct RecordWin {
  std::string link;
  int cost = 0;
};
BOOST_DESCRIBE_STRUCT(RecordWin, (), (link, cost))

// Each of these makes one edit, or returns why it cannot.
Result<> edit_level(Level& level, const PaintTile& paint, CoveredGround& covered);
Result<> edit_level(Level& level, const ResizeMap& size);
Result<> edit_level(Level& level, const ChangeLevelSettings& change);
Result<> edit_level(Level& level, const RecordWin& win);

}  // namespace gridbox::graph::editor
