#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "common/error.hpp"
#include "host/words.hpp"

namespace gridbox::host {

// A game whose undo is one of its rules lists these among its actions.
struct Undo {};
struct Redo {};

/// The steps that can be undone, and redone. The last of each list is the next.
///
/// A step may be an earlier state, an opposite edit or a move. `take(step)` carries one out, and
/// turns it into the step that would reverse that. If it refuses, the lists stay as they were.
template <class Step>
struct History {
  std::vector<Step> done = {};
  std::vector<Step> undone = {};

  /// Beyond `depth` steps, the oldest is forgotten.
  void record(Step step, std::size_t depth) {
    if (done.size() >= depth) done.erase(done.begin());
    done.push_back(std::move(step));
    undone.clear();
  }

  Result<> undo(auto take) { return move_last(done, undone, take, words::kNothingToUndo); }
  Result<> redo(auto take) { return move_last(undone, done, take, words::kNothingToRedo); }

  bool operator==(const History&) const = default;

private:
  static Result<> move_last(std::vector<Step>& from, std::vector<Step>& to, auto take,
                            const char* if_empty) {
    if (from.empty()) return fail(if_empty);
    if (auto ok = take(from.back()); !ok) return ok;
    to.push_back(std::move(from.back()));
    from.pop_back();
    return {};
  }
};

}  // namespace gridbox::host
