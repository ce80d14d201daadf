#include "spill/puzzles/maker.hpp"

#include <cstdlib>

#include "spill/deal.hpp"
#include "spill/players.hpp"
#include "spill/puzzles/rating.hpp"

namespace gridbox::spill::puzzles {
namespace {

constexpr int kMostCandidates = 40;
constexpr int kNearEnough = 75;  ///< In points of rating.
constexpr int kMostGoodMoves = 2;
constexpr int kShortestPar = 4;

Theme theme_of(Idea idea) {
  if (idea == Idea::Far) return Theme::Far;
  if (idea == Idea::Middle) return Theme::Middle;
  if (idea == Idea::Finish || idea == Idea::SetUp) return Theme::Finish;
  return idea == Idea::Wait ? Theme::Wait : Theme::Any;
}

/// A position on a shortest line. Higher ratings get larger boards.
Board random_position(int rating, Random& random) {
  const int side = 5 + (rating / 450) + random.below(2);
  const int colors = 4 + std::min(2, (rating + random.below(700)) / 1000);
  const Board board = deal({.width = side, .height = side, .colors = colors},
                           static_cast<std::uint32_t>(random.next()));
  const Moves line = find_par(board).moves;
  const int played = random.below(std::max<int>(1, std::ssize(line) - kShortestPar + 1));
  return Flood(board, std::span(line).first(played)).snapshot();
}

/// It is not rated yet.
std::optional<Puzzle> as_puzzle(const Board& board) {
  const Flood flood(board);
  const Fork tempting = fork_at(board, greedy_player(flood));
  const Theme theme = theme_of(find_lesson(flood, tempting).idea);
  if (keeps_par(tempting) || std::ssize(tempting.best) < kShortestPar || theme == Theme::Any) {
    return std::nullopt;
  }
  int good = 0;
  int bad = 0;
  for (Color move = 0; move < kMaxDealColors; ++move) {
    if (flood.gain(move) == 0) continue;
    const bool is_good = keeps_par(fork_at(board, move));
    if (is_good && flood.gain(move) == flood.gain(tempting.played.front())) return std::nullopt;
    ++(is_good ? good : bad);
  }
  if (good > kMostGoodMoves || bad <= good) return std::nullopt;
  return Puzzle{.board = board, .par = static_cast<int>(tempting.best.size()), .theme = theme};
}

}  // namespace

Puzzle make_puzzle(const Order& order) {
  Random random(order.seed);
  if (order.slip) {
    Puzzle own{.board = *order.slip, .par = find_par(*order.slip).length(), .is_own = true};
    own.rating = rate(own, random);
    return own;
  }
  Puzzle best{.board = {}, .rating = -kHighestRating};
  const auto miss = [&order](const Puzzle& puzzle) {
    return std::abs(puzzle.rating - order.rating);
  };
  for (int found = 0; found < kMostCandidates && miss(best) > kNearEnough;) {
    std::optional<Puzzle> puzzle = as_puzzle(random_position(order.rating, random));
    if (!puzzle || (order.theme != Theme::Any && puzzle->theme != order.theme)) continue;
    ++found;
    puzzle->rating = rate(*puzzle, random);
    if (miss(*puzzle) < miss(best)) best = *std::move(puzzle);
  }
  return best;
}

}  // namespace gridbox::spill::puzzles
