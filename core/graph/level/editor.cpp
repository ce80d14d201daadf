#include "graph/level/editor.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"
#include "graph/level/file.hpp"

namespace gridbox::graph {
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

Result<> step(Level& level, std::vector<Level>& from, std::vector<Level>& to, const char* verb) {
  if (from.empty()) return fail(std::string("there is nothing to ") + verb);
  to.push_back(std::exchange(level, std::move(from.back())));
  from.pop_back();
  return {};
}

}  // namespace

Level Editor::blank() {
  const Area area{.low = {.x = -7, .y = -14}, .high = {.x = 7, .y = 2}};
  Map map{.area = area, .surfaces = std::vector(area.width() * area.height(), Surface::Soil)};
  const Tile beacon{.x = 0, .y = -12};
  map.surfaces[map.index_of({})] = map.surfaces[map.index_of(beacon)] = Surface::Barren;
  return {.name = "My level", .puzzle = {.map = std::move(map), .beacons = {{.tile = beacon}}}};
}

Result<> Editor::paint(Brush brush, Tile cell, bool continues) {
  Level next = level_;
  Level::Puzzle& puzzle = next.puzzle;
  const Tile tile{.x = puzzle.map.area.low.x + cell.x, .y = puzzle.map.area.low.y + cell.y};
  if (!puzzle.map.area.contains(tile)) return fail("that is not on the map");
  const auto beacon = std::ranges::find(puzzle.beacons, tile, &Level::Beacon::tile);
  const bool has_beacon = beacon != puzzle.beacons.end();

  if (brush < Brush::Command) {
    // Under a struct this comes to nothing, as a file has no sign for both.
    puzzle.map.surfaces[puzzle.map.index_of(tile)] = static_cast<Surface>(brush);
  } else if (brush == Brush::Command) {
    if (has_beacon) return fail("a beacon is in the way");
    move_origin(puzzle, tile);
  } else if (has_beacon) {
    if (puzzle.beacons.size() == 1) return fail("a level needs a beacon: add another first");
    puzzle.beacons.erase(beacon);
  } else {
    if (tile == Tile{}) return fail("the Command Node is in the way");
    if (puzzle.beacons.size() == kMaxBeacons) {
      return fail("a level can have " + count_of(kMaxBeacons, "beacon") + " at most");
    }
    puzzle.beacons.push_back({.tile = tile});
  }
  return change(std::move(next), continues);
}

Result<> Editor::resize(int width, int height) {
  Level next = level_;
  const Map& old = level_.puzzle.map;
  const Tile low = old.area.low;
  Map map{.area = {.low = low, .high = {.x = low.x + width - 1, .y = low.y + height - 1}},
          .surfaces = {}};
  const auto stays = [&map](const Level::Beacon& beacon) { return map.area.contains(beacon.tile); };
  if (!map.area.contains({}) || !std::ranges::all_of(next.puzzle.beacons, stays)) {
    return fail("that would cut off the Command Node or a beacon: move it first");
  }
  map.area.for_each_tile([&](Tile tile) {
    map.surfaces.push_back(old.area.contains(tile) ? old.at(tile) : Surface::Soil);
  });
  next.puzzle.map = std::move(map);
  return change(std::move(next));
}

Result<> Editor::change(Level level, bool continues) {
  const Patch guide = std::exchange(level.guide, {});
  Result<Level> checked = read_level(write_level(level));
  if (!checked) return fail(checked.error().message);
  if (checked->puzzle == level_.puzzle) {
    checked->guide = guide;
  } else {
    checked->stars.reset();
  }
  replace(*std::move(checked), continues);
  return {};
}

void Editor::replace(Level level, bool continues) {
  is_in_step_ = is_in_step_ && continues;
  if (level == level_) return;
  if (!std::exchange(is_in_step_, true)) {
    if (undo_.size() == kUndoDepth) undo_.erase(undo_.begin());
    undo_.push_back(level_);
  }
  level_ = std::move(level);
  redo_.clear();
}

void Editor::record_win(const Level::Puzzle& puzzle, int cost) {
  if (puzzle != level_.puzzle || (level_.stars && level_.stars->three <= cost)) return;
  level_.stars = {.three = std::min(cost, kMaxCost), .two = std::min(cost * 3 / 2, kMaxCost)};
}

Result<> Editor::undo() {
  is_in_step_ = false;
  return step(level_, undo_, redo_, "undo");
}

Result<> Editor::redo() { return step(level_, redo_, undo_, "redo"); }

/// The last step can be undone after a reload too, so that an import never costs the level before
/// it.
std::string Editor::save() const {
  return kEditorRecord.seal({{"level", write_level(level_)},
                             {"before", undo_.empty() ? Json() : Json(write_level(undo_.back()))}});
}

Result<Editor> Editor::load(std::string_view text) {
  const Result<Json> data = kEditorRecord.open(text);
  if (!data) return fail(data.error());
  const JsonReader from(*data);
  Editor editor;
  for (const char* key : {"before", "level"}) {
    if (!from.has(key) && key != std::string_view("level")) continue;
    Result<Level> level = read_level(from.text(key));
    if (!level) return fail(level.error());
    editor.undo_.push_back(*std::move(level));
  }
  editor.level_ = std::move(editor.undo_.back());
  editor.undo_.pop_back();
  return editor;
}

}  // namespace gridbox::graph
