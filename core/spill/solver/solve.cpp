#include "spill/solver/solve.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "spill/rules/flood.hpp"
#include "spill/rules/players.hpp"
#include "spill/solver/beam.hpp"
#include "spill/solver/bitboard_flood.hpp"

namespace gridbox::spill {
namespace {

using solver::BeamSearch;
using solver::BitboardFlood;

// These affect speed only, and were chosen by timing random boards (see `docs/solver.md`). Halving
// or doubling one changes the time by a few percent.
constexpr int kFirstBeamWidth = 24;
constexpr int kFrontierPerBeam = 8;  ///< A beam's width is the frontier's size divided by this.
constexpr int kBeamGrowth = 3;       ///< The least ratio of one beam search's width to the last's.

/// Plays on from `moves` until the board is flooded: a free move where there is one, and otherwise
/// the greedy player's.
void finish_greedily(const Board& board, Moves& moves) {
  for (Flood flood(board, moves); !flood.complete(); flood.play(moves.back())) {
    const std::optional<Color> free = flood.finishable_color();
    moves.push_back(free ? *free : greedy_player(flood));
  }
}

/// Rebuilds the full solution from the search's paid moves, by replaying them and inserting the
/// free moves. If they run out before the board is flooded, the greedy player finishes.
Moves complete_moves(const Board& board, BitboardFlood flood, const Moves& paid_moves) {
  Moves moves;
  moves.reserve(paid_moves.size() + flood.colors_left());
  const auto play = [&](Color color) {
    flood.play(color);
    moves.push_back(color);
  };
  const auto play_free_moves = [&] {
    while (const auto color = flood.finishable_color()) play(*color);
  };
  play_free_moves();
  for (const Color move : paid_moves) {
    play(move);
    play_free_moves();
  }
  if (flood.colors_left() > 0) finish_greedily(board, moves);
  return moves;
}

/// Breadth-first branch and bound. The frontier is searched exhaustively, which proves the result.
/// Each time it has grown severalfold, a narrow beam search from its best states looks for a
/// shorter solution. The shorter the best solution, the more of the frontier the lower bound
/// prunes.
class BranchAndBound {
public:
  BranchAndBound(const Board& board, const BitboardFlood& flood, const SolveOptions& options)
      : board_(&board),
        flood_(&flood),
        options_(&options),
        graph_(board),
        builder_(graph_, options),
        frontier_(graph_, builder_) {}

  Solution run() {
    int next_beam_at = kFirstBeamWidth;
    while (is_open(frontier_)) {
      if (frontier_.size() >= next_beam_at) {
        const int width = std::max(kFirstBeamWidth, frontier_.size() / kFrontierPerBeam);
        run_beam_search(width);
        next_beam_at = width * kFrontierPerBeam * kBeamGrowth;
      } else {
        // Bounds are the costliest part of a step, and prune nothing until a solution is known.
        // They are still needed to rank the states if the layer might exceed the width.
        const bool skip_bounds =
            moves_.empty() && frontier_.size() * graph_.colors() <= max_width();
        frontier_.advance(skip_bounds ? std::nullopt : std::optional(to_beat_), max_width());
      }
    }
    keep_if_best(frontier_);
    return best();
  }

private:
  [[nodiscard]] bool is_open(const BeamSearch& beam) const {
    return beam.can_beat(to_beat_) && !beam.solved() && !builder_.stopped();
  }

  void run_beam_search(int width) {
    // The frontier has no bounds to rank by until a solution is known, so the first beam search
    // starts from all of its states.
    BeamSearch beam = frontier_.branch(moves_.empty() ? frontier_.size() : width);
    while (is_open(beam)) beam.advance(to_beat_, width);
    keep_if_best(beam);
    if (options_->on_progress) options_->on_progress(best());
  }

  /// Keeps the beam's solution if it is the shortest so far. If a limit stopped the beam, its moves
  /// are completed greedily, which may still give the shortest.
  void keep_if_best(const BeamSearch& beam) {
    if (!beam.can_beat(to_beat_) && !moves_.empty()) return;
    Moves moves = complete_moves(*board_, *flood_, beam.exhausted() ? Moves{} : beam.best_moves());
    const int paid = static_cast<int>(moves.size()) - free_moves_;
    // If the replay disagrees, the search has a bug and its proof cannot be trusted.
    if (beam.solved() && paid != beam.depth()) std::abort();
    if (paid >= to_beat_) return;
    to_beat_ = paid;
    moves_ = std::move(moves);
  }

  [[nodiscard]] Solution best() const {
    return {.moves = moves_,
            .lower_bound = free_moves_ + std::min(to_beat_, frontier_.lower_bound())};
  }

  /// The greatest width at which the frontier and a beam search stay within the memory limit.
  [[nodiscard]] int max_width() const {
    const std::size_t beams = frontier_.bytes_per_state(std::min(to_beat_, graph_.size())) * 5 / 4;
    const std::size_t width = options_->memory_limit / (beams + builder_.bytes_per_parent());
    return static_cast<int>(std::clamp<std::size_t>(width, 1, solver::kMaxWidth));
  }

  const Board* board_;
  const BitboardFlood* flood_;
  const SolveOptions* options_;
  /// Each colour outside the initial flood is eliminated by exactly one move in any solution, so
  /// the search does not count those moves.
  int free_moves_ = flood_->colors_left();
  solver::RegionGraph graph_;
  solver::LayerBuilder builder_;
  BeamSearch frontier_;

  Moves moves_;                                   ///< The best solution so far.
  int to_beat_ = solver::LayerBuilder::kNoBound;  ///< The number of paid moves in it.
};

}  // namespace

Solution solve(const Board& board, const SolveOptions& options) {
  const BitboardFlood flood(board);
  if (flood.colors_left() == 0) return {};
  return BranchAndBound(board, flood, options).run();
}

}  // namespace gridbox::spill
