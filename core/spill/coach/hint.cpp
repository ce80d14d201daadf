#include "spill/coach/hint.hpp"

#include <algorithm>
#include <deque>
#include <utility>
#include <vector>

#include "spill/rules/players.hpp"

namespace gridbox::spill {
namespace {

int moves_to_farthest(const Flood& flood) { return std::ranges::max(moves_to_each(flood)); }

}  // namespace

std::vector<int> moves_to_each(const Flood& flood) {
  const Board board = flood.snapshot();
  std::vector<int> moves(board.cells.size(), -1);
  std::deque<std::pair<int, int>> queue{{board.start_cell(), 0}};
  while (!queue.empty()) {
    const int cell = queue.front().first;
    const int so_far = queue.front().second;
    queue.pop_front();
    if (moves[cell] >= 0) continue;
    moves[cell] = so_far;
    board.for_each_neighbor(cell, [&](int next) {
      if (board.cells[next] == board.cells[cell]) {
        queue.emplace_front(next, so_far);
      } else {
        queue.emplace_back(next, so_far + 1);
      }
    });
  }
  return moves;
}

MoveAdvice explain_hint(const Flood& flood, Color move) {
  const Flood after = flood.after(move);
  const auto because = [move](HintReason reason) {
    return MoveAdvice{.color = move, .reason = reason};
  };
  if (after.complete()) return because(HintReason::Floods);
  if (after.remaining(move) == 0) return because(HintReason::Finishes);

  const auto finishable = after.finishable_color();
  if (finishable && flood.gain(*finishable) < flood.remaining(*finishable)) {
    return {.color = move, .reason = HintReason::SetsUp, .set_up = *finishable};
  }
  const Color greedy = greedy_player(flood);
  if (flood.gain(move) == flood.gain(greedy)) return because(HintReason::Most);
  const bool nears = moves_to_farthest(after) < moves_to_farthest(flood.after(greedy));
  return because(nears ? HintReason::Nears : HintReason::None);
}

}  // namespace gridbox::spill
