#include "graph/level/editor_facade.hpp"

#include <cmath>
#include <utility>

#include "graph/json/level.hpp"
#include "graph/json/values.hpp"
#include "graph/level/file.hpp"

namespace gridbox::graph {
namespace {

Tenths read_tenths(const JsonReader& from, const char* key) {
  return static_cast<Tenths>(std::lround(10 * from.number(key, 0, kMaxBurn)));
}

std::string read_line(const JsonReader& from, const char* key) {
  std::string text(from.text(key));
  std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  return text;
}

/// The level, with the fields that the request names.
Result<Level> read_changes(const JsonReader& from, Level level) {
  Level::Puzzle& puzzle = level.puzzle;
  if (from.has("name")) level.name = read_line(from, "name");
  if (from.has("idea")) level.idea = read_line(from, "idea");
  if (from.has("command")) puzzle.command_output = read_tenths(from, "command");
  if (from.has("soil")) puzzle.soil_percent = from.integer("soil");
  if (from.has("piece")) {
    const Kind kind = from.choice("piece", kKindNames);
    if (std::erase(puzzle.pieces, kind) == 0) puzzle.pieces.push_back(kind);
  }
  if (from.has("beacon")) {
    const int last = static_cast<int>(puzzle.beacons.size()) - 1;
    puzzle.beacons[from.integer("beacon", 0, last)].burn = read_tenths(from, "burn");
  }
  return from.finish(std::move(level));
}

Json editor_view(const Editor& editor) {
  const Level& level = editor.level();
  Json view = json::write(level);
  view["file"] = write_level(level);
  view["link"] = level_query(level);
  view["canUndo"] = editor.can_undo();
  view["canRedo"] = editor.can_redo();
  view["limits"] = {{"side", {kLeastMapSide, kMaxMapSide}},
                    {"command", kMaxCommandOutput / 10},
                    {"burn", kMaxBurn / 10},
                    {"name", kLongestName},
                    {"idea", kLongestIdea}};
  return view;
}

}  // namespace

Result<Json> EditorFacade::handle(const JsonReader& request) {
  const std::string_view type = request.text("type");
  if (type == "save") return editor_.save();
  if (type == "isFromLaterRelease") {
    return kEditorRecord.is_from_later_release(request.text("save"));
  }
  if (auto ok = apply(request); !ok) return fail(with_line(ok.error()));
  return editor_view(editor_);
}

Result<> EditorFacade::apply(const JsonReader& request) {
  const std::string_view type = request.text("type");
  if (type == "view") return {};
  if (type == "undo") return editor_.undo();
  if (type == "redo") return editor_.redo();
  if (type == "paint") {
    const Brush brush = request.choice("brush", kBrushNames);
    const Tile cell = json::read_tile(request);
    const bool continues = request.has("continues") && request.flag("continues");
    return request.status() ? editor_.paint(brush, cell, continues) : request.status();
  }
  if (type == "resize") {
    const int width = request.integer("width", 1, kMaxMapSide);
    const int height = request.integer("height", 1, kMaxMapSide);
    return request.status() ? editor_.resize(width, height) : request.status();
  }
  if (type == "change") {
    Result<Level> level = read_changes(request, editor_.level());
    return level ? editor_.change(*std::move(level)) : fail(level.error());
  }
  if (type == "load") {
    Result<Editor> loaded = Editor::load(request.text("save"));
    if (!loaded) return fail(loaded.error());
    editor_ = *std::move(loaded);
    return {};
  }

  Result<Level> level = type == "new" ? Editor::blank() : json::read_level_request(request);
  if (!level) return fail(level.error());
  if (type == "recordWin") {
    editor_.record_win(level->puzzle, request.integer("cost", 0));
  } else {
    editor_.replace(*std::move(level));
  }
  return {};
}

}  // namespace gridbox::graph
