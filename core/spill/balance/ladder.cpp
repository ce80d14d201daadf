#include "spill/balance/ladder.hpp"

#include <array>
#include <map>

#include "spill/rules/flood.hpp"
#include "spill/rules/players.hpp"
#include "spill/solver/solve.hpp"

namespace gridbox::spill {
namespace {

constexpr LadderRung rung(int side, int colors, int lines, std::uint32_t seed) {
  return {.shape = {.width = side, .height = side, .colors = colors}, .lines = lines, .seed = seed};
}

// `gridbox spill calibrate --ladder` prints these.
constexpr std::array kRungs{
    rung(5, 4, 24, 2356),  rung(5, 4, 20, 40698), rung(5, 4, 18, 54423), rung(5, 4, 16, 56783),
    rung(5, 4, 14, 60313), rung(5, 4, 12, 60861), rung(6, 4, 12, 61144), rung(6, 4, 10, 62390),
    rung(6, 4, 10, 63202), rung(6, 4, 9, 63745),  rung(6, 4, 8, 64357),  rung(6, 4, 8, 64649),
    rung(6, 5, 8, 65332),  rung(6, 5, 7, 67719),  rung(6, 5, 6, 67759),  rung(6, 5, 6, 68095),
    rung(6, 5, 5, 71601),  rung(6, 5, 5, 74032),  rung(7, 5, 4, 74140),  rung(7, 5, 4, 74148),
    rung(7, 5, 4, 74197),  rung(7, 5, 3, 76191),  rung(7, 5, 3, 76472),  rung(7, 5, 3, 76687),
    rung(8, 5, 2, 77136),  rung(8, 5, 2, 77866),  rung(8, 5, 2, 78255),  rung(8, 5, 1, 78678),
    rung(8, 5, 1, 80497),  rung(8, 5, 1, 83226),
};

/// Counts a board's shortest solutions, with memoization.
class SolutionCounter {
public:
  /// `shortest` is the length of the board's shortest solution.
  int count(const Board& board, int shortest) {  // NOLINT(misc-no-recursion): as deep as par.
    if (shortest == 0) return 1;
    if (const auto known = counts_.find(board.cells); known != counts_.end()) return known->second;
    const Flood flood(board);
    int lines = 0;
    for (Color move = 0; move < kMaxColors; ++move) {
      if (flood.gain(move) == 0) continue;
      const Board next = flood.after(move).snapshot();
      if (solve(next).length() < shortest) lines += count(next, shortest - 1);
    }
    return counts_[board.cells] = lines;
  }

private:
  std::map<Moves, int> counts_;
};

}  // namespace

std::span<const LadderRung> ladder() { return kRungs; }

int count_shortest_solutions(const Board& board) {
  return SolutionCounter().count(board, solve(board).length());
}

bool is_greedy_move_a_mistake(const Board& board) {
  const Flood flood(board);
  const int most = flood.gain(greedy_player(flood));
  const int shortest = solve(board).length();
  for (Color move = 0; move < kMaxColors; ++move) {
    if (flood.gain(move) == most && solve(flood.after(move).snapshot()).length() < shortest) {
      return false;
    }
  }
  return true;
}

std::vector<LadderRung> search_for_ladder() {
  std::vector<LadderRung> found(kRungs.begin(), kRungs.end());
  std::uint32_t seed = 0;
  for (LadderRung& step : found) {
    const auto fits = [&step](const Board& board) {
      return is_greedy_move_a_mistake(board) && count_shortest_solutions(board) == step.lines;
    };
    do {
      step.seed = ++seed;
    } while (!fits(deal(step.shape, seed)));
  }
  return found;
}

}  // namespace gridbox::spill
