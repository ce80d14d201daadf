#include "spill/puzzles/usual_mistake.hpp"

#include <cmath>
#include <numeric>

namespace gridbox::spill::puzzles {
namespace {

/// A position that needs more moves than this can take seconds to solve.
constexpr int kLongestReviewed = 24;
constexpr int kFewestOfOneTheme = 5;
/// A mistake that is made this often is worth practising, even if another is nearly as common.
constexpr int kManyOfOneTheme = 10;

}  // namespace

void MistakeCounts::add_game(const Board& board, const Moves& moves) {
  const Flood end(board, moves);
  Solution after = end.complete() ? Solution{} : find_par(end.snapshot());
  for (auto move = std::ssize(moves) - 1; move >= 0; --move) {
    if (!after.optimal() || after.length() > kLongestReviewed) return;
    const Flood flood(board, std::span(moves).first(move));
    if (flood.gain(moves[move]) == 0) continue;  // A move that takes nothing is usually a mis-tap.
    Solution before = find_par(flood.snapshot());
    if (before.length() <= after.length()) {
      const auto comparison = MoveComparison::of(before.moves, moves[move], after.moves);
      add(theme_of(explain_mistake(flood, comparison).idea));
    }
    after = std::move(before);
  }
}

/// If two themes were equally likely, the difference of their counts would have a standard
/// deviation of the square root of their sum. While there are few mistakes, the first must lead by
/// that much.
std::optional<PuzzleTheme> MistakeCounts::usual() const {
  using enum PuzzleTheme;
  std::array themes{Far, Middle, Finish, Wait};
  std::ranges::sort(themes, std::greater{}, [this](PuzzleTheme theme) { return of(theme); });
  const int first = of(themes[0]);
  const int second = of(themes[1]);
  const bool stands_out = first >= kFewestOfOneTheme && first - second >= std::sqrt(first + second);
  return stands_out || first >= kManyOfOneTheme ? std::optional(themes[0]) : std::nullopt;
}

int MistakeCounts::total() const { return std::reduce(by_theme_.begin(), by_theme_.end()); }

}  // namespace gridbox::spill::puzzles
