#include "spill/app/board_editor.hpp"

#include <algorithm>

#include "spill/app/tiles.hpp"
#include "spill/game/link.hpp"

namespace gridbox::spill {

Board BoardDraft::blank(int width, int height) {
  return {.width = width, .height = height, .cells = std::vector<Color>(width * height)};
}

void validate(const BoardDraft& draft, Validator& validator) {
  validator.range(1, kMaxMoves, draft.limit);
  validator.require(draft.board, check_playable_size(draft.board).has_value(), "cannot be played");
}

Result<> check_playable_size(const Board& board) {
  if (std::min(board.width, board.height) < kMinDealSide) {
    return fail(
        phrase("boards.refusal.tooSmall",
               {{"width", board.width}, {"height", board.height}, {"least", kMinDealSide}}));
  }
  if (std::max(board.width, board.height) > kMaxDealSide) {
    return fail(phrase("boards.refusal.tooLarge",
                       {{"width", board.width}, {"height", board.height}, {"most", kMaxDealSide}}));
  }
  if (const int colors = std::ranges::max(board.cells) + 1; colors > kMaxDealColors) {
    return fail(
        phrase("boards.refusal.tooManyColors", {{"colors", colors}, {"most", kMaxDealColors}}));
  }
  return board.start_at ? fail(phrase("boards.refusal.innerStart")) : Result<>{};
}

namespace editor {
namespace {

Result<> paint(Board& board, const PaintCell& request) {
  if (!board.has_cell(request.cell)) return fail(phrase("boards.refusal.offBoard"));
  if (request.color >= kMaxDealColors) return fail(phrase("boards.refusal.noSuchColor"));
  board.cells[request.cell] = request.color;
  return {};
}

Result<> change_settings(BoardDraft& draft, const BoardSettings& settings) {
  const auto& [width, height, start, limit] = settings;
  if (auto ok = check(BoardSpec{.width = width, .height = height}); !ok) return ok;
  const Board old = std::exchange(draft.board, BoardDraft::blank(width, height));
  for (int row = 0; row < std::min(height, old.height); ++row) {
    std::copy_n(&old.cells[row * old.width], std::min(width, old.width),
                &draft.board.cells[row * width]);
  }
  draft.board.start = start;
  draft.limit = limit;
  return {};
}

}  // namespace

void validate(const BoardSettings& settings, Validator& validator) {
  validator.range(1, kMaxMoves, settings.limit);
}

Result<> BoardEditor::apply(EditorState& state, const Action& action,
                            ActionEffects& effects) const {
  return std::visit(host::Overloaded{[&](const PaintCell& request) {
                                       if (request.continues) {
                                         effects.step = host::UndoGrouping::Continued;
                                       }
                                       return paint(state.draft.board, request);
                                     },
                                     [&](const ChangeBoardSettings& settings) {
                                       return change_settings(state.draft, settings);
                                     },
                                     [&](const ImportBoard& choice) {
                                       return start_work(board_of_file(choice), effects);
                                     },
                                     [&](ClearBoard) {
                                       EditorState cleared = state;
                                       std::ranges::fill(cleared.draft.board.cells, 0);
                                       return start_work(std::move(cleared), effects);
                                     }},
                    action);
}

/// The editor draws each cell separately, so only the start cell is marked as flooded.
EditorView BoardEditor::view(const EditorState& state, Day /*today*/) {
  const auto& [board, limit] = state.draft;
  std::vector<CellDisplay> tiles(board.cells.size());
  for (int cell = 0; cell < board.size(); ++cell) tiles[cell].color = board.cells[cell];
  tiles[board.start_cell()].depth = 0;
  return {{.width = board.width, .height = board.height, .start = board.start, .limit = limit},
          bytes_of(tiles),
          link(state)};
}

Result<BoardFileSummary> BoardEditor::answer(const EditorState& /*state*/,
                                             const ReadBoardFile& read) {
  boards_.clear();
  Result<BoardFile> file = read_boards(read.data, read.format);
  if (!file) return fail(with_line(file.error()));
  boards_ = std::move(file->boards);
  return BoardFileSummary{
      .boards = static_cast<int>(boards_.size()), .format = file->format, .notes = file->notes};
}

Result<EditorView> BoardEditor::answer(const EditorState& /*state*/,
                                       const PreviewImport& preview) const {
  const Result<EditorState> chosen = board_of_file(preview);
  if (!chosen) return fail(chosen.error());
  return view(*chosen, 0);
}

Result<EditorState> BoardEditor::board_of_file(const PreviewImport& choice) const {
  if (choice.index >= boards_.size()) return fail(phrase("boards.refusal.noSuchBoard"));
  const ParsedBoard& read = boards_[choice.index];
  if (auto ok = check_playable_size(read.board); !ok) return fail(ok.error());
  std::vector<NamedPaint> paints = choice.paints;
  paints.resize(kMaxDealColors);
  BoardDraft draft{.board = recolor(read, paints)};
  if (read.limit >= 1 && read.limit <= kMaxMoves) draft.limit = read.limit;
  return EditorState{std::move(draft)};
}

Phrase BoardEditor::summary(const EditorState& state) {
  const Board& board = state.draft.board;
  return phrase("boards.summary", {{"width", board.width}, {"height", board.height}});
}

std::optional<std::string> BoardEditor::link(const EditorState& state) {
  const GameSetup setup = custom_setup(state.draft.board, state.draft.limit);
  return check(setup) ? link_of(setup) : std::nullopt;
}

Result<> BoardEditor::open_link(EditorState& /*state*/, std::string_view query,
                                ActionEffects& effects) {
  const Result<GameSetup> setup = from_query(query);
  if (!setup) return fail(setup.error());
  return start_work(EditorState{{.board = setup->board(), .limit = setup->limit}}, effects);
}

}  // namespace editor
}  // namespace gridbox::spill
