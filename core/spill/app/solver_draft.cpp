#include "spill/app/solver_draft.hpp"

#include <algorithm>

#include "spill/app/solver_paints.hpp"

namespace gridbox::spill::solver_screen {
namespace {

using screenshot::Doubt;
using screenshot::DoubtKind;

/// Whether a doubt has the fields that its kind needs.
bool is_complete(const Doubt& doubt) {
  switch (doubt.kind) {
    case DoubtKind::ExtraLine:
    case DoubtKind::MissingLine:
      return doubt.side.has_value();
    case DoubtKind::SimilarColors:
      return doubt.colors.size() == 2 && doubt.colors[0] != doubt.colors[1];
    case DoubtKind::CoveredSquares:
      return !doubt.cells.empty();
    case DoubtKind::UnclearSquare:
      return doubt.cells.size() == 1;
    default:
      return true;
  }
}

/// Removes the doubts that a correction has left with nothing to ask about.
void drop_empty_doubts(BoardDraft& draft) {
  std::erase_if(draft.doubts, [](const Doubt& doubt) { return !is_complete(doubt); });
}

}  // namespace

SolverInput SolverInput::of(Board puzzle) {
  const int start = puzzle.start_cell();
  puzzle.set_start(0);
  return {.board = std::move(puzzle), .start = start};
}

Board SolverInput::puzzle() const {
  Board puzzle = board;
  puzzle.set_start(start);
  return puzzle;
}

void validate(const SolverInput& question, Validator& validator) {
  validator.range(0, question.board.size() - 1, question.start);
}

void validate(const BoardDraft& draft, Validator& validator) {
  const Board& board = draft.question.board;
  const auto is_paint = [](const NamedPaint& paint) {
    return paint.css.size() == 7 && from_hex(paint.css);
  };
  const auto is_cell = [&board](int cell) { return board.has_cell(cell); };
  const auto is_color = [&draft](int color) { return color >= 0 && color < draft.colors(); };
  const auto is_doubt = [&](const Doubt& doubt) {
    return is_complete(doubt) && std::ranges::all_of(doubt.cells, is_cell) &&
           std::ranges::all_of(doubt.colors, is_color);
  };
  validator.require(draft.paints,
                    is_color(std::ranges::max(board.cells)) && draft.colors() <= kMaxColors &&
                        std::ranges::all_of(draft.paints, is_paint),
                    "must have a colour such as #ff8000 for each of the board's");
  validator.require(draft.doubts, std::ranges::all_of(draft.doubts, is_doubt),
                    "must be about the board");
  const screenshot::BoardSize size{.columns = board.width, .rows = board.height};
  validator.require(draft.source,
                    !draft.source || (draft.source->outline.size == size &&
                                      std::ranges::all_of(draft.source->settled, is_cell)),
                    "must fit the board");
}

void settle_cell(BoardDraft& draft, int cell, Color color) {
  draft.question.board.cells[cell] = color;
  for (Doubt& doubt : draft.doubts) std::erase(doubt.cells, cell);
  drop_empty_doubts(draft);
  if (!draft.source) return;
  std::erase(draft.source->settled, cell);
  draft.source->settled.push_back(cell);
}

void merge_colors(BoardDraft& draft, Color from, Color into) {
  if (from == into) return;
  std::ranges::replace(draft.question.board.cells, from, into);
  for (Doubt& doubt : draft.doubts) std::ranges::replace(doubt.colors, int{from}, int{into});
  drop_empty_doubts(draft);
  if (!draft.source) return;
  const ColorMerge merge{.from = draft.paints[from].css, .into = draft.paints[into].css};
  for (ColorMerge& earlier : draft.source->merges) {
    if (earlier.into == merge.from) earlier.into = merge.into;
  }
  draft.source->merges.push_back(merge);
}

Result<Color> add_color(BoardDraft& draft, Rgb rgb) {
  if (draft.colors() >= kMaxColors) {
    return fail(phrase("solver.refusal.tooManyColors", {{"most", kMaxColors}}));
  }
  draft.paints.push_back(further_paint(draft.paints, rgb));
  return static_cast<Color>(draft.colors() - 1);
}

void drop_unused_colors(BoardDraft& draft) {
  std::vector<Color>& cells = draft.question.board.cells;
  for (int unused = draft.colors() - 1; unused >= 0; --unused) {
    if (std::ranges::find(cells, unused) != cells.end()) continue;
    draft.paints.erase(draft.paints.begin() + unused);
    for (Color& color : cells) color -= color > unused ? 1 : 0;
    for (Doubt& doubt : draft.doubts) {
      std::erase(doubt.colors, unused);
      for (int& color : doubt.colors) color -= color > unused ? 1 : 0;
    }
  }
  drop_empty_doubts(draft);
  // A picture's colours are named to tell them apart, so "dark red" may now be plain "red".
  if (draft.source) draft.paints = paints_of(palette_of(draft.paints));
}

}  // namespace gridbox::spill::solver_screen
