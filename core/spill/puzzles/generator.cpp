#include "spill/puzzles/generator.hpp"

#include <cstdlib>

#include "spill/puzzles/rating.hpp"
#include "spill/rules/deal.hpp"
#include "spill/rules/players.hpp"

namespace gridbox::spill::puzzles {
namespace {

constexpr int kMostCandidates = 40;
/// A puzzle within this many rating points of the request ends the search.
constexpr int kNearEnough = 75;
constexpr int kMostGoodMoves = 2;
constexpr int kShortestPar = 4;

/// Returns a position from part-way through the optimal solution of a random board. Higher ratings
/// get larger boards.
Board random_position(int rating, Random& random) {
  const int side = 4 + (rating / 550) + random.below(2);
  const int colors = 4 + std::min(2, (rating + random.below(700)) / 1000);
  const Board board = deal({.width = side, .height = side, .colors = colors},
                           static_cast<std::uint32_t>(random.next()));
  const Moves line = find_par(board).moves;
  const int played = random.below(std::max<int>(1, std::ssize(line) - kShortestPar + 1));
  return Flood(board, std::span(line).first(played)).snapshot();
}

/// Returns the position as an unrated puzzle, or nothing if it would not make a good one.
std::optional<Puzzle> as_puzzle(const Board& board) {
  const Flood flood(board);
  const MoveComparison tempting = compare_move(board, greedy_player(flood));
  const PuzzleTheme theme = theme_of(explain_mistake(flood, tempting).idea);
  if (is_optimal(tempting) || std::ssize(tempting.best) < kShortestPar ||
      theme == PuzzleTheme::Any) {
    return std::nullopt;
  }
  int good = 0;
  int bad = 0;
  for (Color move = 0; move < kMaxDealColors; ++move) {
    if (flood.gain(move) == 0) continue;
    const bool is_good = is_optimal(compare_move(board, move));
    if (is_good && flood.gain(move) == flood.gain(tempting.played.front())) return std::nullopt;
    ++(is_good ? good : bad);
  }
  if (good > kMostGoodMoves || bad <= good) return std::nullopt;
  return Puzzle{.board = board, .par = static_cast<int>(tempting.best.size()), .theme = theme};
}

}  // namespace

Puzzle generate_puzzle(const PuzzleRequest& request) {
  Random random(request.seed);
  if (request.slip) {
    return {.board = *request.slip,
            .par = find_par(*request.slip).length(),
            .rating = request.rating,
            .is_own = true};
  }
  const int target = std::min(request.rating, kHighestEarnedRating);
  Puzzle best{.board = {}, .rating = -kHighestRating};
  const auto miss = [target](const Puzzle& puzzle) { return std::abs(puzzle.rating - target); };
  const auto consider = [&](Puzzle puzzle) {
    puzzle.rating = rate(puzzle, random);
    if (miss(puzzle) < miss(best)) best = std::move(puzzle);
  };

  for (int found = 0; found < kMostCandidates && miss(best) > kNearEnough;) {
    std::optional<Puzzle> puzzle = as_puzzle(random_position(target, random));
    if (!puzzle || (request.theme != PuzzleTheme::Any && puzzle->theme != request.theme)) continue;
    ++found;
    consider(*std::move(puzzle));
  }
  while (miss(best) > kRatingWindow) {
    const Board board = random_position(target, random);
    consider({.board = board, .par = find_par(board).length()});
  }
  return best;
}

}  // namespace gridbox::spill::puzzles
