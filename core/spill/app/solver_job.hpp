#pragma once

#include <optional>

#include "host/history.hpp"
#include "spill/app/solver_draft.hpp"

namespace gridbox::spill::solver_screen {

using DraftHistory = host::History<BoardDraft>;
BOOST_DESCRIBE_STRUCT(DraftHistory, (), (done))

/// A board that was read, its solution, and how far the player has followed the solution.
struct BoardWithSolution {
  static constexpr std::size_t kUndoSteps = 30;

  BoardDraft draft;
  /// An earlier release solved boards that were in doubt. Such a solution is kept, but not shown
  /// until the doubts are settled.
  std::optional<Solution> solution = std::nullopt;
  int step = 0;  ///< How many moves of the solution the player has stepped through.
  DraftHistory history = {};

  [[nodiscard]] bool is_settled() const { return draft.doubts.empty(); }
  [[nodiscard]] bool is_finished() const {
    return is_settled() && solution && step == solution->length();
  }

  /// Replaces the draft, as a step that can be undone.
  void correct(BoardDraft corrected);
  Result<> undo();

  bool operator==(const BoardWithSolution&) const = default;

private:
  /// Swaps in another draft, and discards the solution if its board is different.
  void swap_draft(BoardDraft& other);
};
BOOST_DESCRIBE_STRUCT(BoardWithSolution, (), (draft, solution, step, history))
void validate(const BoardWithSolution& job, Validator& validator);

/// The solver screen's saved state.
struct SolverScreenSave {
  std::optional<BoardWithSolution> job;

  bool operator==(const SolverScreenSave&) const = default;
};
BOOST_DESCRIBE_STRUCT(SolverScreenSave, (), (job))

}  // namespace gridbox::spill::solver_screen
