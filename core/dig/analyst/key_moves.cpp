#include "dig/analyst/key_moves.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace gridbox::dig {
namespace {

constexpr int kFewestKeyMoves = 2;
constexpr int kMostKeyMoves = 3;

bool is_mistake(const MoveReview& move) { return move.grade > MoveGrade::Good; }

/// Returns a sort key. Mistakes rank by their loss. Of the other moves, a dig ranks higher the
/// surer it was, and then the more clues it took. A find that was already on show took no thought.
auto importance_of(const MoveReview& move) {
  const auto clues = move.best.because.size();
  const bool was_on_show = move.chance == 1 && clues == 0;
  return std::tuple(is_mistake(move) ? move.loss : 0, move.grade == MoveGrade::Best, !was_on_show,
                    move.chance.value_or(0), clues);
}

}  // namespace

std::vector<int> key_moves_of(const std::vector<MoveReview>& moves) {
  std::vector<int> places(moves.size());
  for (int next = 0; int& place : places) place = next++;
  // Of two equal moves, the earlier comes first.
  std::ranges::sort(places, std::greater(), [&moves](int place) {
    return std::tuple(importance_of(moves[place]), -place);
  });
  const auto mistakes = static_cast<int>(std::ranges::count_if(moves, is_mistake));
  const int wanted =
      mistakes == 0 ? kMostKeyMoves : std::clamp(mistakes, kFewestKeyMoves, kMostKeyMoves);
  if (std::ssize(places) > wanted) places.resize(wanted);
  return places;
}

}  // namespace gridbox::dig
