#include "spill/app/solver_job.hpp"

#include <utility>

#include "spill/rules/solution.hpp"

namespace gridbox::spill::solver_screen {

void BoardWithSolution::correct(BoardDraft corrected) {
  if (corrected == draft) return;
  swap_draft(corrected);
  history.record(std::move(corrected), kUndoSteps);
}

Result<> BoardWithSolution::undo() {
  Result<> outcome = history.undo([this](BoardDraft& earlier) {
    swap_draft(earlier);
    return Result<>{};
  });
  history.undone.clear();  // A correction is as quick to make again as to redo.
  return outcome;
}

void BoardWithSolution::swap_draft(BoardDraft& other) {
  std::swap(draft, other);
  if (draft.question == other.question && draft.colors() == other.colors()) return;
  solution.reset();
  step = 0;
}

void validate(const BoardWithSolution& job, Validator& validator) {
  const Board puzzle = job.draft.question.puzzle();
  validator.require(job.solution,
                    !job.solution || solves(Flood(puzzle), *job.solution, job.draft.colors()),
                    "must solve the board");
  validator.range(0, job.solution ? job.solution->length() : 0, job.step);
  validator.require(job.history, job.history.done.size() <= BoardWithSolution::kUndoSteps,
                    "is too long");
}

}  // namespace gridbox::spill::solver_screen
