#include "spill/editor/editor.hpp"

#include <algorithm>

#include "spill/game/link.hpp"
#include "spill/game/tiles.hpp"
#include "spill/words.hpp"

namespace gridbox::spill {

Board Draft::blank(int width, int height) {
  return {.width = width, .height = height, .cells = std::vector<Color>(width * height)};
}

void limit(const Draft& draft, Limits& limits) {
  limits.range(1, kMaxMoves, draft.limit);
  limits.require(draft.board, check_playable_size(draft.board).has_value(), "cannot be played");
}

Result<> check_playable_size(const Board& board) {
  if (!check(own_challenge(board, std::nullopt).shape)) return fail(words::cannot_be_played(board));
  return board.start_at ? fail(words::kInnerStart) : Result<>{};
}

namespace editor {
namespace {

Result<> paint(Board& board, const Paint& dab) {
  if (dab.cell < 0 || dab.cell >= board.size()) return fail(words::kOffTheBoard);
  if (dab.color >= kMaxDealColors) return fail(words::kNoSuchColor);
  board.cells[dab.cell] = dab.color;
  return {};
}

Result<> set_up(Draft& draft, const Outline& outline) {
  const auto& [width, height, start, limit] = outline;
  if (auto ok = check(Shape{.width = width, .height = height}); !ok) return ok;
  const Board old = std::exchange(draft.board, Draft::blank(width, height));
  for (int row = 0; row < std::min(height, old.height); ++row) {
    std::copy_n(&old.cells[row * old.width], std::min(width, old.width),
                &draft.board.cells[row * width]);
  }
  draft.board.start = start;
  draft.limit = limit;
  return {};
}

}  // namespace

void limit(const Outline& outline, Limits& limits) { limits.range(1, kMaxMoves, outline.limit); }

Result<> BoardEditor::apply(Easel& easel, const Action& action, Turn& turn) const {
  return std::visit(
      host::Overloaded{
          [&](const Paint& dab) {
            if (dab.continues) turn.step = host::Step::Continued;
            return paint(easel.draft.board, dab);
          },
          [&](const SetUp& outline) { return set_up(easel.draft, outline); },
          [&](const Import& choice) { return start_work(board_of_file(choice), turn); },
          [&](Clear) {
            Easel cleared = easel;
            std::ranges::fill(cleared.draft.board.cells, 0);
            return start_work(std::move(cleared), turn);
          }},
      action);
}

/// A draft is shown square by square, with no flood but the start.
DraftView BoardEditor::view(const Easel& easel, Day /*today*/) {
  const auto& [board, limit] = easel.draft;
  std::vector<Tile> tiles(board.cells.size());
  for (int cell = 0; cell < board.size(); ++cell) tiles[cell].color = board.cells[cell];
  tiles[board.start_cell()].depth = 0;
  return {{.width = board.width, .height = board.height, .start = board.start, .limit = limit},
          bytes_of(tiles),
          link(easel)};
}

Result<FileSummary> BoardEditor::answer(const Easel& /*easel*/, const Read& read) {
  boards_.clear();
  Result<BoardFile> file = read_boards(read.data, read.format);
  if (!file) return fail(with_line(file.error()));
  boards_ = std::move(file->boards);
  return FileSummary{
      .boards = static_cast<int>(boards_.size()), .format = file->format, .notes = file->notes};
}

Result<DraftView> BoardEditor::answer(const Easel& /*easel*/, const Preview& preview) const {
  const Result<Easel> chosen = board_of_file(preview);
  if (!chosen) return fail(chosen.error());
  return view(*chosen, 0);
}

Result<Easel> BoardEditor::board_of_file(const Preview& choice) const {
  if (choice.index >= boards_.size()) return fail(words::kNoSuchBoard);
  const FileBoard& read = boards_[choice.index];
  if (auto ok = check_playable_size(read.board); !ok) return fail(ok.error());
  std::vector<NamedPaint> paints = choice.paints;
  paints.resize(kMaxDealColors);
  Draft draft{.board = in_paints(read, paints)};
  if (read.limit >= 1 && read.limit <= kMaxMoves) draft.limit = read.limit;
  return Easel{std::move(draft)};
}

std::string BoardEditor::summary(const Easel& easel) { return words::board(easel.draft.board); }

std::optional<std::string> BoardEditor::link(const Easel& easel) {
  const Challenge challenge = own_challenge(easel.draft.board, easel.draft.limit);
  return check(challenge) ? link_of(challenge) : std::nullopt;
}

Result<> BoardEditor::open_link(Easel& /*easel*/, std::string_view query, Turn& turn) {
  const Result<Challenge> challenge = from_query(query);
  if (!challenge) return fail(challenge.error());
  return start_work(Easel{{.board = challenge->board(), .limit = challenge->limit}}, turn);
}

}  // namespace editor
}  // namespace gridbox::spill
