#include "spill/app/solver_view.hpp"

#include "spill/app/solver_doubts.hpp"
#include "spill/app/tiles.hpp"
#include "spill/duel/deal.hpp"
#include "spill/duel/position.hpp"

namespace gridbox::spill::solver_screen {
namespace {

bool looks_like_duel(const Board& board, int colors) {
  const Board standard = duel::deal(duel::BoardSize::Standard, 0);
  return board.width == standard.width && board.height == standard.height &&
         colors <= duel::kStandardColors && duel::Position::start(board).has_value();
}

}  // namespace

SolverView view_of(const BoardWithSolution& job, bool has_picture) {
  const auto& [question, paints, doubts, source] = job.draft;
  const Board puzzle = question.puzzle();
  BoardWithSolutionView shown{
      .width = puzzle.width, .height = puzzle.height, .board = question.board, .paints = paints};
  shown.looks_like_duel = source && looks_like_duel(question.board, job.draft.colors());
  if (has_picture && source) shown.outline = source->outline;

  Flood flood(puzzle);
  if (!job.is_settled()) {
    const screenshot::Doubt& first = doubts.front();
    DoubtView doubt{first, static_cast<int>(doubts.size()), needs_picture(first)};
    doubt.cells = cells_showing(first, puzzle);
    if (shown.outline) doubt.highlight = highlight_doubt(first, puzzle, *shown.outline);
    shown.doubt = std::move(doubt);
  } else if (job.solution) {
    shown.moves.emplace(job.solution->moves.begin(), job.solution->moves.end());
    shown.is_proven = job.solution->optimal();
    shown.step = job.step;
    for (int move = 0; move < job.step; ++move) flood.play(job.solution->moves[move]);
  }
  return {.job = std::move(shown),
          .question = job.is_settled() && !job.solution ? std::optional(question) : std::nullopt,
          .is_under_way = !job.is_finished(),
          .data = bytes_of(tiles_of(flood))};
}

}  // namespace gridbox::spill::solver_screen
