#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "common/error.hpp"

namespace gridbox::host {

// The undo and redo requests. A game that implements undo itself lists them among its actions.
struct Undo {};
struct Redo {};

/// An undo stack and a redo stack.
///
/// A step may be an earlier state, an inverse edit or a move. The callback `take(step)` applies a
/// step, and changes it into the step that reverses it. If the callback fails, neither stack
/// changes.
template <class Step>
struct History {
  std::vector<Step> done = {};
  std::vector<Step> undone = {};

  /// Pushes a step and clears the redo stack. Only the newest `depth` steps are kept.
  void record(Step step, std::size_t depth) {
    if (done.size() >= depth) done.erase(done.begin());
    done.push_back(std::move(step));
    undone.clear();
  }

  Result<> undo(auto take) {
    if (done.empty()) return fail(phrase("common.nothingToUndo"));
    return move_last(done, undone, take);
  }

  Result<> redo(auto take) {
    if (undone.empty()) return fail(phrase("common.nothingToRedo"));
    return move_last(undone, done, take);
  }

  bool operator==(const History&) const = default;

private:
  static Result<> move_last(std::vector<Step>& from, std::vector<Step>& to, auto take) {
    if (auto ok = take(from.back()); !ok) return ok;
    to.push_back(std::move(from.back()));
    from.pop_back();
    return {};
  }
};

}  // namespace gridbox::host
