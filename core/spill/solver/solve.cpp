#include "spill/solver/solve.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "spill/flood.hpp"
#include "spill/players.hpp"
#include "spill/solver/beam.hpp"

namespace gridbox::spill {
namespace {

using solver::Beam;

// Any values give the same lengths. Halving or doubling one changes the time by a few percent.
constexpr int kFirstScoutWidth = 24;
constexpr int kFrontPerScout = 8;  ///< A later scout is this much narrower than the front,
constexpr int kScoutGrowth = 3;    ///< and at least this much wider than the one before.

/// Each colour outside the first flood has one last move, which the search does not pay for.
int count_free_moves(const Flood& flood) {
  int count = 0;
  for (Color color = 0; color < kMaxColors; ++color) count += flood.remaining(color) > 0 ? 1 : 0;
  return count;
}

/// Replays paid moves under the plain rules and puts the free moves back in. A greedy player takes
/// over if they end too soon.
Moves complete_line(Flood flood, const Moves& paid_moves) {
  Moves moves;
  const auto play = [&](Color color) {
    flood.play(color);
    moves.push_back(color);
  };
  const auto play_free_moves = [&] {
    while (const auto color = flood.finishable_color()) play(*color);
  };
  play_free_moves();
  for (std::size_t paid = 0; !flood.complete(); ++paid) {
    play(paid < paid_moves.size() ? paid_moves[paid] : greedy_player(flood));
    play_free_moves();
  }
  return moves;
}

/// One exhaustive beam, the front, proves the result. Each time that it has grown severalfold, a
/// narrow scout runs ahead from its best states: the shorter the solution that it brings back, the
/// more of the front the lower bound cuts away.
class Search {
public:
  Search(const Board& board, const Flood& flood, const SolveOptions& options)
      : flood_(&flood),
        options_(&options),
        graph_(board),
        stepper_(graph_, options),
        front_(graph_, stepper_) {}

  Solution run() {
    int scout_at = kFirstScoutWidth;
    while (is_open(front_)) {
      if (front_.size() >= scout_at) {
        const int width = std::max(kFirstScoutWidth, front_.size() / kFrontPerScout);
        scout(width);
        scout_at = width * kFrontPerScout * kScoutGrowth;
      } else {
        // Before the first scout a bound can prune nothing, and is the dearest part of a step.
        const bool is_opening = moves_.empty() && front_.size() * graph_.colors() <= max_width();
        front_.advance(is_opening ? std::nullopt : std::optional(to_beat_), max_width());
      }
    }
    take_line_of(front_);
    return best();
  }

private:
  [[nodiscard]] bool is_open(const Beam& beam) const {
    return beam.can_beat(to_beat_) && !beam.solved() && !stepper_.stopped();
  }

  void scout(int width) {
    // The opening has no bounds to rank its states by, so the first scout starts from them all.
    Beam scout = front_.branch(moves_.empty() ? front_.size() : width);
    while (is_open(scout)) scout.advance(to_beat_, width);
    take_line_of(scout);
    if (options_->on_progress) options_->on_progress(best());
  }

  /// A beam that was stopped on its way may still be far enough ahead to give the best line.
  void take_line_of(const Beam& beam) {
    if (!beam.can_beat(to_beat_) && !moves_.empty()) return;
    Moves moves = complete_line(*flood_, beam.exhausted() ? Moves{} : beam.best_line());
    const int paid = static_cast<int>(moves.size()) - free_moves_;
    if (beam.solved() && paid != beam.depth()) std::abort();  // A bug must never pass for a proof.
    if (paid >= to_beat_) return;
    to_beat_ = paid;
    moves_ = std::move(moves);
  }

  [[nodiscard]] Solution best() const {
    return {.moves = moves_, .lower_bound = free_moves_ + std::min(to_beat_, front_.lower_bound())};
  }

  /// The greatest width at which the front and a scout stay within the memory limit.
  [[nodiscard]] int max_width() const {
    const std::size_t beams = front_.bytes_per_state(std::min(to_beat_, graph_.size())) * 5 / 4;
    const std::size_t width = options_->memory_limit / (beams + stepper_.bytes_per_parent());
    return static_cast<int>(std::clamp<std::size_t>(width, 1, solver::kMaxWidth));
  }

  const Flood* flood_;
  const SolveOptions* options_;
  int free_moves_ = count_free_moves(*flood_);
  solver::RegionGraph graph_;
  solver::Stepper stepper_;
  Beam front_;

  Moves moves_;                              ///< The best solution so far.
  int to_beat_ = solver::Stepper::kNoBound;  ///< Its paid moves.
};

}  // namespace

Solution solve(const Board& board, const SolveOptions& options) {
  const Flood flood(board);
  if (flood.complete()) return {};
  return Search(board, flood, options).run();
}

}  // namespace gridbox::spill
