#include "spill/coach/reason.hpp"

#include <algorithm>
#include <deque>
#include <utility>
#include <vector>

#include "spill/players.hpp"

namespace gridbox::spill {
namespace {

int moves_to_farthest(const Flood& flood) { return std::ranges::max(moves_to_each(flood)); }

}  // namespace

Flood after_move(Flood flood, Color move) {
  flood.play(move);
  return flood;
}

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

Advice explain(const Flood& flood, Color move) {
  const Flood after = after_move(flood, move);
  const auto because = [move](Reason reason) { return Advice{.color = move, .reason = reason}; };
  if (after.complete()) return because(Reason::Floods);
  if (after.remaining(move) == 0) return because(Reason::Finishes);

  const auto finishable = after.finishable_color();
  if (finishable && flood.gain(*finishable) < flood.remaining(*finishable)) {
    return {.color = move, .reason = Reason::SetsUp, .set_up = *finishable};
  }
  const Color greedy = greedy_player(flood);
  if (flood.gain(move) == flood.gain(greedy)) return because(Reason::Most);
  const bool nears = moves_to_farthest(after) < moves_to_farthest(after_move(flood, greedy));
  return because(nears ? Reason::Nears : Reason::None);
}

}  // namespace gridbox::spill
