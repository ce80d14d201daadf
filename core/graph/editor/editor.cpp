#include "graph/editor/editor.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace gridbox::graph::editor {
namespace {

/// Shifts all coordinates so that `origin` becomes 0,0.
void move_origin(Level::Puzzle& puzzle, Tile origin) {
  puzzle.map.area = {.low = puzzle.map.area.low - origin, .high = puzzle.map.area.high - origin};
  for (Level::Beacon& beacon : puzzle.beacons) beacon.tile = beacon.tile - origin;
}

/// Returns the positions of the Command Node and the beacons, from the map's top left corner.
std::set<Tile> occupied_cells(const Level::Puzzle& puzzle) {
  std::set<Tile> cells{Tile{} - puzzle.map.area.low};
  for (const Level::Beacon& beacon : puzzle.beacons) {
    cells.insert(beacon.tile - puzzle.map.area.low);
  }
  return cells;
}

/// Guesses the ground under a struct that came from a file: soil if there is more soil than barren
/// ground around it.
Surface likely_ground(const TileMap& map, Tile tile) {
  int soil_lead = 0;
  Area::around(tile, 1).for_each_tile([&](Tile near) {
    if (near != tile && can_build_on(map.at(near))) {
      soil_lead += map.at(near) == Surface::Soil ? 1 : -1;
    }
  });
  return soil_lead > 0 ? Surface::Soil : Surface::Barren;
}

Result<> edit(Level& level, const PaintTile& paint) {
  Level::Puzzle& puzzle = level.puzzle;
  const Tile tile = puzzle.map.area.low + paint;
  if (!puzzle.map.area.contains(tile)) return fail(phrase("graph.refusal.offMap"));
  const auto beacon = std::ranges::find(puzzle.beacons, tile, &Level::Beacon::tile);
  const bool has_beacon = beacon != puzzle.beacons.end();

  if (paint.brush < Brush::Beacon) {
    puzzle.map.paint(tile, static_cast<Surface>(paint.brush));
  } else if (paint.brush == Brush::Command) {
    if (has_beacon) return fail(phrase("graph.editor.refusal.lighthouseInWay"));
    move_origin(puzzle, tile);
  } else if (has_beacon) {
    if (puzzle.beacons.size() == 1) return fail(phrase("graph.editor.refusal.lastLighthouse"));
    puzzle.beacons.erase(beacon);
  } else {
    if (tile == Tile{}) return fail(phrase("graph.editor.refusal.stationInWay"));
    if (puzzle.beacons.size() == kMaxBeacons) {
      return fail(phrase("graph.editor.refusal.tooManyLighthouses", {{"most", kMaxBeacons}}));
    }
    puzzle.beacons.push_back({.tile = tile});
  }
  return {};
}

Result<> edit(Level& level, ResizeMap size) {
  const TileMap& old = level.puzzle.map;
  const Tile low = old.area.low;
  const Tile high{.x = low.x + size.width - 1, .y = low.y + size.height - 1};
  TileMap map{.area = {.low = low, .high = high}};
  const auto stays = [&map](const Level::Beacon& beacon) { return map.area.contains(beacon.tile); };
  if (!map.area.contains({}) || !std::ranges::all_of(level.puzzle.beacons, stays)) {
    return fail(phrase("graph.editor.refusal.cutOff"));
  }
  map.area.for_each_tile([&](Tile tile) {
    map.surfaces.push_back(old.area.contains(tile) ? old.at(tile) : Surface::Soil);
  });
  level.puzzle.map = std::move(map);
  return {};
}

Result<> edit(Level& level, const ChangeLevelSettings& change) {
  const auto tenths = [](double rate) {
    return static_cast<TenthsPerSecond>(std::lround(10 * rate));
  };
  const auto one_line = [](std::string text) {
    std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return text;
  };
  Level::Puzzle& puzzle = level.puzzle;
  if (change.name) level.name = one_line(*change.name);
  if (change.idea) level.idea = one_line(*change.idea);
  if (change.command) puzzle.command_output = tenths(*change.command);
  if (change.soil) puzzle.soil_percent = *change.soil;
  if (change.piece && std::erase(puzzle.pieces, *change.piece) == 0) {
    puzzle.pieces.push_back(*change.piece);
  }
  if (!change.beacon || !change.burn) return {};
  if (*change.beacon >= puzzle.beacons.size()) {
    return fail(phrase("graph.editor.refusal.noSuchLighthouse"));
  }
  puzzle.beacons[*change.beacon].burn = tenths(*change.burn);
  return {};
}

/// Makes an edit, and validates the result by writing it as a file and reading it back. If the
/// puzzle has changed, its star costs and its guide are dropped.
Result<> edit_checked(Level& level, const auto& action) {
  Level edited = level;
  if (auto ok = edit(edited, action); !ok) return ok;
  edited.guide = {};
  Result<Level> checked = read_level(write_level(edited));
  if (!checked) return fail(checked.error().message);
  if (checked->puzzle == level.puzzle) {
    checked->guide = level.guide;
  } else {
    checked->stars.reset();
  }
  level = *std::move(checked);
  return {};
}

}  // namespace

Level blank_level() {
  const Area area{.low = {.x = -7, .y = -14}, .high = {.x = 7, .y = 2}};
  TileMap map = TileMap::filled(area, Surface::Soil);
  const Tile beacon{.x = 0, .y = -12};
  map.surfaces[map.index_of({})] = map.surfaces[map.index_of(beacon)] = Surface::Barren;
  return {.name = "My level", .puzzle = {.map = std::move(map), .beacons = {{.tile = beacon}}}};
}

void validate(const ResizeMap& size, Validator& validator) {
  validator.range(1, kMaxMapSide, size.width, size.height);
}

void validate(const ChangeLevelSettings& change, Validator& validator) {
  validator.range<double>(0, kMaxBurn, change.command, change.burn);
}

Result<> edit_level(Level& level, const PaintTile& paint, CoveredGround& covered) {
  const Level::Puzzle before = level.puzzle;
  if (auto ok = edit_checked(level, paint); !ok) return ok;
  const std::set<Tile> old_cells = occupied_cells(before);
  const std::set<Tile> new_cells = occupied_cells(level.puzzle);
  TileMap& map = level.puzzle.map;
  for (const Tile cell : old_cells) {
    if (new_cells.contains(cell)) continue;
    const Tile tile = map.area.low + cell;
    const auto known = covered.extract(cell);
    map.paint(tile, known ? known.mapped() : likely_ground(map, tile));
  }
  for (const Tile cell : new_cells) {
    if (!old_cells.contains(cell)) covered[cell] = before.map.at(before.map.area.low + cell);
  }
  if (paint.brush < Brush::Beacon && new_cells.contains(paint)) {
    covered[paint] = static_cast<Surface>(paint.brush);
  }
  return {};
}

Result<> edit_level(Level& level, const ResizeMap& size) { return edit_checked(level, size); }
Result<> edit_level(Level& level, const ChangeLevelSettings& change) {
  return edit_checked(level, change);
}

Result<> edit_level(Level& level, const RecordWin& win) {
  const int cost = std::clamp(win.cost, 0, kMaxCost);
  const Result<Level> won = level_from_query(win.link);
  const bool is_best = !level.stars || cost < level.stars->three;
  if (won && won->puzzle == level.puzzle && is_best) level.stars = Level::StarCosts::for_best(cost);
  return {};
}

}  // namespace gridbox::graph::editor
