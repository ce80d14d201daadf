#include "spill/words.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "spill/deal.hpp"

namespace gridbox::spill::words {
namespace {

using std::to_string;

std::string size(int width, int height) { return to_string(width) + "×" + to_string(height); }

}  // namespace

std::string wrong_cell_count(std::size_t cells, int needed) {
  return "it has " + count_of(cells, "cell") + ", but its size needs " + to_string(needed);
}

std::string too_large_to_play(const Board& board) {
  return "the board is " + size(board.width, board.height) + " in " +
         to_string(std::ranges::max(board.cells) + 1) + " colours, but the game shows sides from " +
         to_string(kMinDealSide) + " to " + to_string(kMaxDealSide) + " and up to " +
         to_string(kMaxDealColors) + " colours; gridbox spill solve takes larger ones";
}

std::string out_of_range(Measure measure, int value, int least, int most) {
  constexpr Names<Measure, 3> kMeasures{{"the width", "the height", "the number of colours"}};
  return std::string(kMeasures.of(measure)) + " must be from " + to_string(least) + " to " +
         to_string(most) + ", not " + to_string(value);
}

std::string board(const Board& board) { return "a board of " + size(board.width, board.height); }

std::string attempt(int width, int height, std::optional<int> rung, std::size_t moves) {
  return (rung ? "rung " + to_string(*rung + 1) : "a game of " + size(width, height)) +
         ", at move " + to_string(moves);
}

std::string progress(std::size_t moves, std::size_t games, std::size_t rungs) {
  return "a game at move " + to_string(moves) + ", " + count_of(games, "game") + " on record, " +
         count_of(rungs, "rung") + " solved";
}

}  // namespace gridbox::spill::words
