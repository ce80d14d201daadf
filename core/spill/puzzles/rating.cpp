#include "spill/puzzles/rating.hpp"

#include <cmath>
#include <limits>
#include <map>

#include "spill/rules/deal.hpp"

namespace gridbox::spill::puzzles {
namespace {

constexpr int kTriesPerPlayer = 5;

/// Eliminates a colour if possible. Otherwise it picks a random move, favouring those that absorb
/// more.
Color semi_greedy_move(const Flood& flood, Random& random) {
  if (const std::optional<Color> color = flood.finishable_color()) return *color;
  int total = 0;
  Color chosen = 0;
  for (Color color = 0; color < kMaxDealColors; ++color) {
    const int weight = flood.gain(color) * flood.gain(color);
    total += weight;
    if (weight > 0 && random.below(total) < weight) chosen = color;
  }
  return chosen;
}

int playout_length(Flood flood, Random& random) {
  int moves = 0;
  for (; !flood.complete(); ++moves) flood.play(semi_greedy_move(flood, random));
  return moves;
}

/// Lets simulated players try a puzzle. It caches which move sequences are optimal, because most
/// tries repeat the same ones.
class AttemptSimulator {
public:
  explicit AttemptSimulator(const Puzzle& puzzle) : puzzle_(&puzzle) {}

  bool is_solved_by(const SimulatedPlayer& player, Random& random) {
    Flood flood(puzzle_->board);
    for (Moves line; std::ssize(line) < puzzle_->moves_to_solve() && !flood.complete();) {
      line.push_back(player.choose(flood, random));
      flood.play(line.back());
      const auto [known, is_new] = is_optimal_.try_emplace(line);
      if (is_new) {
        known->second = std::ssize(line) + find_par(flood.snapshot()).length() <= puzzle_->par;
      }
      if (!known->second) return false;
    }
    return true;
  }

private:
  const Puzzle* puzzle_;
  std::map<Moves, bool> is_optimal_;
};

}  // namespace

Color SimulatedPlayer::choose(const Flood& flood, Random& random) const {
  Color best = semi_greedy_move(flood, random);
  int shortest = std::numeric_limits<int>::max();
  for (Color color = 0; color < kMaxDealColors && playouts > 0; ++color) {
    if (flood.gain(color) == 0) continue;
    const Flood after = flood.after(color);
    for (int playout = 0; playout < playouts; ++playout) {
      const int length = playout_length(after, random);
      if (length < shortest || (length == shortest && flood.gain(color) > flood.gain(best))) {
        shortest = length;
        best = color;
      }
    }
  }
  return best;
}

double expected_score(int player, int puzzle) {
  return 1 / (1 + std::pow(10.0, (puzzle - player) / 400.0));
}

int rate(const Puzzle& puzzle, Random& random) {
  AttemptSimulator referee(puzzle);
  int solved = 0;
  for (const SimulatedPlayer& player : kPlayers) {
    for (int i = 0; i < kTriesPerPlayer; ++i) {
      solved += referee.is_solved_by(player, random) ? 1 : 0;
    }
  }
  // Adding half a success and half a failure keeps the rating finite when all tries succeed or
  // fail.
  constexpr double kTries = kTriesPerPlayer * kPlayers.size();
  const double share = (solved + 0.5) / (kTries + 1);
  int rating = kLowestRating;
  for (; rating < kHighestRating; rating += 10) {
    double expected = 0;
    for (const SimulatedPlayer& player : kPlayers) {
      expected += expected_score(player.rating, rating);
    }
    if (expected / kPlayers.size() <= share) break;
  }
  return rating;
}

}  // namespace gridbox::spill::puzzles
