#include "graph/level/editor.hpp"

#include <algorithm>
#include <cmath>

#include "graph/words.hpp"

namespace gridbox::graph::editor {
namespace {

/// Keeps everything where it is on the map, with another tile as 0,0.
void move_origin(Level::Puzzle& puzzle, Tile origin) {
  const auto shift = [origin](Tile& tile) {
    tile = {.x = tile.x - origin.x, .y = tile.y - origin.y};
  };
  shift(puzzle.map.area.low);
  shift(puzzle.map.area.high);
  for (Level::Beacon& beacon : puzzle.beacons) shift(beacon.tile);
}

Result<> edit(Level& level, const Paint& paint) {
  Level::Puzzle& puzzle = level.puzzle;
  const Tile tile{.x = puzzle.map.area.low.x + paint.x, .y = puzzle.map.area.low.y + paint.y};
  if (!puzzle.map.area.contains(tile)) return fail(words::kOffTheMap);
  const auto beacon = std::ranges::find(puzzle.beacons, tile, &Level::Beacon::tile);
  const bool has_beacon = beacon != puzzle.beacons.end();

  if (paint.brush < Brush::Beacon) {
    // Under a struct this comes to nothing, as a file has no sign for both.
    puzzle.map.surfaces[puzzle.map.index_of(tile)] = static_cast<Surface>(paint.brush);
  } else if (paint.brush == Brush::Command) {
    if (has_beacon) return fail(words::kBeaconInTheWay);
    move_origin(puzzle, tile);
  } else if (has_beacon) {
    if (puzzle.beacons.size() == 1) return fail(words::kLastBeacon);
    puzzle.beacons.erase(beacon);
  } else {
    if (tile == Tile{}) return fail(words::kCommandInTheWay);
    if (puzzle.beacons.size() == kMaxBeacons) return fail(words::too_many_beacons(kMaxBeacons));
    puzzle.beacons.push_back({.tile = tile});
  }
  return {};
}

Result<> edit(Level& level, Resize size) {
  const Map& old = level.puzzle.map;
  const Tile low = old.area.low;
  const Tile high{.x = low.x + size.width - 1, .y = low.y + size.height - 1};
  Map map{.area = {.low = low, .high = high}, .surfaces = {}};
  const auto stays = [&map](const Level::Beacon& beacon) { return map.area.contains(beacon.tile); };
  if (!map.area.contains({}) || !std::ranges::all_of(level.puzzle.beacons, stays)) {
    return fail(words::kWouldCutOff);
  }
  map.area.for_each_tile([&](Tile tile) {
    map.surfaces.push_back(old.area.contains(tile) ? old.at(tile) : Surface::Soil);
  });
  level.puzzle.map = std::move(map);
  return {};
}

Result<> edit(Level& level, const Change& change) {
  const auto tenths = [](double rate) { return static_cast<Tenths>(std::lround(10 * rate)); };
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
  if (*change.beacon >= puzzle.beacons.size()) return fail(words::kNoSuchBeacon);
  puzzle.beacons[*change.beacon].burn = tenths(*change.burn);
  return {};
}

/// Checks an edit as a file would be checked. Stars that were set on another puzzle go.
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

void record_win(Level& level, const RecordWin& win) {
  const int cost = std::clamp(win.cost, 0, kMaxCost);
  const Result<Level> won = level_from_query(win.link);
  if (!won || won->puzzle != level.puzzle || (level.stars && level.stars->three <= cost)) return;
  level.stars = Level::Stars::for_best(cost);
}

Result<> take_up(const Result<Level>& level, LevelEditor::Turn& turn) {
  if (!level) return fail(with_line(level.error()));
  turn.starts = {*level};
  return {};
}

}  // namespace

Level Drawing::blank() {
  const Area area{.low = {.x = -7, .y = -14}, .high = {.x = 7, .y = 2}};
  Map map{.area = area, .surfaces = std::vector(area.width() * area.height(), Surface::Soil)};
  const Tile beacon{.x = 0, .y = -12};
  map.surfaces[map.index_of({})] = map.surfaces[map.index_of(beacon)] = Surface::Barren;
  return {.name = "My level", .puzzle = {.map = std::move(map), .beacons = {{.tile = beacon}}}};
}

void limit(const Resize& size, Limits& limits) {
  limits.range(1, kMaxMapSide, size.width, size.height);
}

void limit(const Change& change, Limits& limits) {
  limits.range<double>(0, kMaxBurn, change.command, change.burn);
}

Result<> LevelEditor::apply(Drawing& drawing, const Action& action, Turn& turn) {
  const host::Overloaded handler{
      [&](const auto& change) { return edit_checked(drawing.level, change); },
      [&](const Paint& paint) {
        if (paint.continues) turn.step = host::Step::Continued;
        return edit_checked(drawing.level, paint);
      },
      [&](const RecordWin& win) {
        turn.step = host::Step::Skipped;
        record_win(drawing.level, win);
        return Result<>{};
      },
      [&](const New&) { return take_up(Drawing::blank(), turn); },
      [&](const Import& file) { return take_up(read_level(file.data), turn); }};
  return std::visit(handler, action);
}

Draft LevelEditor::view(const Drawing& drawing, Day /*today*/) {
  return {sketch_of(drawing.level), drawing.level};
}

/// The planner gives stars even to a blank level.
bool LevelEditor::has_progress(const Drawing& drawing) {
  Level level = drawing.level;
  level.stars.reset();
  return level != Drawing::blank();
}

std::string LevelEditor::summary(const Drawing& drawing) {
  return words::level(drawing.level.name);
}

std::optional<std::string> LevelEditor::link(const Drawing& drawing) {
  return level_query(drawing.level);
}

Result<> LevelEditor::open_link(Drawing& /*drawing*/, std::string_view query, Turn& turn) {
  return take_up(level_from_query(query), turn);
}

}  // namespace gridbox::graph::editor
