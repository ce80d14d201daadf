#include "spill/editor/facade.hpp"

#include <string>
#include <utility>

#include "common/base64.hpp"
#include "common/text.hpp"
#include "spill/editor/paints.hpp"
#include "spill/game/link.hpp"

namespace gridbox::spill {
namespace {

/// A draft is shown square by square, with no flood but the start.
std::vector<Tile> plain_tiles(const Board& board) {
  std::vector<Tile> tiles(board.cells.size());
  for (int cell = 0; cell < board.size(); ++cell) tiles[cell].color = board.cells[cell];
  tiles[board.start_cell()].depth = 0;
  return tiles;
}

Json outline_of(const Draft& draft) {
  return {{"width", draft.board.width},
          {"height", draft.board.height},
          {"start", kStartNames.of(draft.board.start)},
          {"limit", or_null(draft.limit)}};
}

}  // namespace

Result<Json> EditorFacade::handle(const JsonReader& request) {
  const std::string_view type = request.text("type");
  if (type == "save") return editor_.save();
  if (type == "isFromLaterRelease") return kDraftRecord.is_from_later_release(request.text("save"));
  if (type == "read") return read_file(request);
  if (type == "preview") return preview(request);
  if (auto ok = apply(request); !ok) return fail(ok.error());
  return view();
}

Result<> EditorFacade::apply(const JsonReader& request) {
  const std::string_view type = request.text("type");
  if (type == "look") return {};
  if (type == "undo") return editor_.undo();
  if (type == "redo") return editor_.redo();
  if (type == "clear") {
    editor_.clear();
    return {};
  }
  if (type == "load") {
    Result<BoardEditor> loaded = BoardEditor::load(request.text("save"));
    if (!loaded) return fail(loaded.error());
    editor_ = *std::move(loaded);
    return {};
  }
  if (type == "import") {
    const Result<Draft> draft = chosen_draft(request);
    return draft ? editor_.replace(*draft) : fail(draft.error());
  }
  if (type == "openLink") {
    const Result<Challenge> challenge = from_query(request.text("query"));
    if (!challenge) return fail(challenge.error());
    return editor_.replace({.board = challenge->board(), .limit = challenge->limit});
  }
  if (type == "paint") {
    const int cell = request.integer("cell");
    const auto color = request.integer<Color>("color");
    const bool continues = request.flag("continues");
    return request.status() ? editor_.paint(cell, color, continues) : request.status();
  }
  if (type == "setUp") {
    const int width = request.integer("width");
    const int height = request.integer("height");
    const Start start = request.choice("start", kStartNames);
    const auto limit = request.optional_integer("limit", 1, kMaxMoves);
    return request.status() ? editor_.set_up(width, height, start, limit) : request.status();
  }
  return fail("there is no such request");
}

Result<Json> EditorFacade::read_file(const JsonReader& request) {
  boards_.clear();
  const std::optional<std::string> bytes = from_base64(request.text("bytes"));
  if (!bytes) request.reject("bytes", "must be base64");
  std::optional<Format> format;
  if (request.has("format")) format = request.choice("format", kFormatNames);
  if (auto ok = request.status(); !ok) return fail(ok.error());

  Result<BoardFile> file = read_boards(bytes.value_or(""), format);
  if (!file) return fail(with_line(file.error()));
  boards_ = std::move(file->boards);
  return Json{{"boards", boards_.size()},
              {"format", kFormatNames.of(file->format)},
              {"notes", file->notes}};
}

Result<Json> EditorFacade::preview(const JsonReader& request) {
  const Result<Draft> draft = chosen_draft(request);
  if (!draft) return fail(draft.error());
  tiles_ = plain_tiles(draft->board);
  return outline_of(*draft);
}

Result<Draft> EditorFacade::chosen_draft(const JsonReader& request) const {
  const int index = request.integer("index", 0);
  std::vector<std::string_view> paints = split(request.text("paints"), ',');
  if (index >= std::ssize(boards_)) request.reject("index", "must be a board of the file");
  if (auto ok = request.status(); !ok) return fail(ok.error());

  const FileBoard& read = boards_[index];
  if (auto ok = check_playable_size(read.board); !ok) return fail(ok.error());
  paints.resize(kMaxDealColors);
  Draft draft{.board = in_paints(read, paints)};
  if (read.limit >= 1 && read.limit <= kMaxMoves) draft.limit = read.limit;
  return draft;
}

Json EditorFacade::view() {
  const Draft& draft = editor_.draft();
  const Challenge challenge = own_challenge(draft.board, draft.limit);
  tiles_ = plain_tiles(draft.board);
  Json view = outline_of(draft);
  view["link"] = check(challenge) ? Json(to_query(challenge)) : Json();
  view["canUndo"] = editor_.can_undo();
  view["canRedo"] = editor_.can_redo();
  view["colors"] = kMaxDealColors;
  view["sideRange"] = {kMinDealSide, kMaxDealSide};
  view["limitRange"] = {1, kMaxMoves};
  return view;
}

}  // namespace gridbox::spill
