#include "spill/solver/solve.hpp"

#include <algorithm>
#include <cstdlib>

#include "spill/flood.hpp"
#include "spill/players.hpp"
#include "spill/solver/beam.hpp"

namespace gridbox::spill {
namespace {

/// The first pass is as wide as fills two AVX2 blocks with children: narrower is hardly cheaper.
constexpr int kFirstPassChildren = 512;

/// How many times wider the next pass is. Any factors give the same length. These are round
/// numbers near the best of a coarse sweep over the public boards in `docs/benchmarks.md`.
int widening(const Solution& best, bool improved) {
  // Far from a proof, the search will probably be cut short, and the last pass then counts for
  // nothing. Small steps waste least.
  if (best.length() - best.lower_bound > 7) return 4;
  // A length that survived a pass is probably the shortest, so all that is left is to prove it.
  return improved ? 10 : 100;
}

/// Each colour outside the first flood has one last move, which the search does not pay for.
int count_free_moves(const Flood& flood) {
  int count = 0;
  for (Color color = 0; color < kMaxColors; ++color) count += flood.remaining(color) > 0 ? 1 : 0;
  return count;
}

/// Replays the search's answer under the plain rules, putting the free moves back in.
Moves with_free_moves(Flood flood, const Moves& paid_moves) {
  Moves moves;
  const auto play = [&](Color color) {
    flood.play(color);
    moves.push_back(color);
  };
  const auto play_free_moves = [&] {
    while (const auto color = flood.finishable_color()) play(*color);
  };
  play_free_moves();
  for (const Color color : paid_moves) {
    play(color);
    play_free_moves();
  }
  if (!flood.complete()) std::abort();  // A bug in the search must never pass for a proof.
  return moves;
}

}  // namespace

Solution solve(const Board& board, const SolveOptions& options) {
  const Flood flood(board);
  const int free_moves = count_free_moves(flood);
  Solution best{.moves = play_out(flood, greedy_player), .lower_bound = free_moves};
  if (best.optimal()) return best;

  const solver::RegionGraph graph(board);
  solver::Beam beam(graph, options);
  int width = kFirstPassChildren / static_cast<int>(graph.groups().size());
  while (true) {
    const int to_beat = best.length() - free_moves;
    const int max_width = beam.max_width(to_beat);
    width = std::min(width, max_width);

    const auto pass = beam.run(width, to_beat);
    if (pass.paid_moves) best.moves = with_free_moves(flood, *pass.paid_moves);
    best.lower_bound = std::max(best.lower_bound, free_moves + pass.lower_bound);

    const bool out_of_room = width == max_width && !pass.paid_moves;
    if (best.optimal() || pass.stopped || out_of_room) return best;
    if (options.on_progress) options.on_progress(best);
    width *= widening(best, pass.paid_moves.has_value());
  }
}

}  // namespace gridbox::spill
