#include "spill/editor/draft.hpp"

#include <algorithm>
#include <utility>

#include "spill/game/challenge.hpp"
#include "spill/json/values.hpp"

namespace gridbox::spill {
namespace {

Json write_draft(const Draft& draft) {
  return {{"board", json::write(draft.board)}, {"limit", or_null(draft.limit)}};
}

Result<Draft> read_draft(const JsonReader& from) {
  Draft draft{.board = json::read_board(from.object("board"))};
  if (from.has("limit")) draft.limit = from.integer("limit", 1, kMaxMoves);
  if (auto ok = from.status(); !ok) return fail(ok.error());
  if (auto ok = check_playable_size(draft.board); !ok) return fail(ok.error());
  return draft;
}

}  // namespace

Draft Draft::blank(int width, int height) {
  return {.board = {.width = width, .height = height, .cells = std::vector<Color>(width * height)}};
}

Result<> check_playable_size(const Board& board) {
  const int colors = std::ranges::max(board.cells) + 1;
  if (check(own_challenge(board, std::nullopt).shape)) return {};
  const std::string size = std::to_string(board.width) + "×" + std::to_string(board.height);
  return fail("the board is " + size + " in " + std::to_string(colors) +
              " colours, but the game shows sides from " + std::to_string(kMinDealSide) + " to " +
              std::to_string(kMaxDealSide) + " and up to " + std::to_string(kMaxDealColors) +
              " colours; gridbox spill solve takes larger ones");
}

Result<> BoardEditor::paint(int cell, Color color, bool continues) {
  if (cell < 0 || cell >= draft_.board.size()) return fail("that square is not on the board");
  if (color >= kMaxDealColors) return fail("there is no such colour");
  stroke_has_changed_ = stroke_has_changed_ && continues;
  if (draft_.board.cells[cell] == color) return {};

  Draft painted = draft_;
  painted.board.cells[cell] = color;
  if (stroke_has_changed_) {
    draft_ = std::move(painted);
  } else {
    change_to(std::move(painted));
  }
  stroke_has_changed_ = true;
  return {};
}

Result<> BoardEditor::set_up(int width, int height, Start start, std::optional<int> limit) {
  if (auto ok = check(Shape{.width = width, .height = height}); !ok) return ok;
  const Board& old = draft_.board;
  Draft resized = Draft::blank(width, height);
  for (int row = 0; row < std::min(height, old.height); ++row) {
    std::copy_n(&old.cells[row * old.width], std::min(width, old.width),
                &resized.board.cells[row * width]);
  }
  resized.board.start = start;
  resized.limit = limit;
  return replace(std::move(resized));
}

void BoardEditor::clear() {
  Draft cleared = draft_;
  std::ranges::fill(cleared.board.cells, 0);
  change_to(std::move(cleared));
}

Result<> BoardEditor::replace(Draft draft) {
  if (auto ok = check_playable_size(draft.board); !ok) return ok;
  change_to(std::move(draft));
  return {};
}

Result<> BoardEditor::undo() {
  if (undo_.empty()) return fail("there is nothing to undo");
  redo_.push_back(std::exchange(draft_, std::move(undo_.back())));
  undo_.pop_back();
  stroke_has_changed_ = false;
  return {};
}

Result<> BoardEditor::redo() {
  if (redo_.empty()) return fail("there is nothing to redo");
  undo_.push_back(std::exchange(draft_, std::move(redo_.back())));
  redo_.pop_back();
  return {};
}

std::string BoardEditor::save() const {
  return kDraftRecord.seal({{"draft", write_draft(draft_)},
                            {"before", undo_.empty() ? Json() : write_draft(undo_.back())}});
}

Result<BoardEditor> BoardEditor::load(std::string_view text) {
  const Result<Json> data = kDraftRecord.open(text);
  if (!data) return fail(data.error());
  const JsonReader from(*data);

  BoardEditor editor;
  Result<Draft> draft = read_draft(from.object("draft"));
  if (!draft) return fail(draft.error());
  editor.draft_ = *std::move(draft);
  if (from.has("before")) {
    Result<Draft> before = read_draft(from.object("before"));
    if (!before) return fail(before.error());
    editor.undo_.push_back(*std::move(before));
  }
  return editor;
}

void BoardEditor::change_to(Draft draft) {
  stroke_has_changed_ = false;
  if (draft == draft_) return;
  if (undo_.size() == kUndoDepth) undo_.erase(undo_.begin());
  undo_.push_back(std::exchange(draft_, std::move(draft)));
  redo_.clear();
}

}  // namespace gridbox::spill
