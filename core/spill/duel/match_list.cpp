#include "spill/duel/match_list.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace gridbox::spill::duel {
namespace {

/// Returns how many of their first moves two copies of a game have in common.
int moves_in_common(const Match& one, const Match& other) {
  const auto differs = std::ranges::mismatch(one.game.moves, other.game.moves).in1;
  return static_cast<int>(differs - one.game.moves.begin());
}

bool is_consistent(const Match& one, const Match& other) {
  return moves_in_common(one, other) == std::min(one.move_count(), other.move_count());
}

/// Whether the game is over, and the friend has no move of it still to get.
bool is_settled(const Match& match) {
  return !match.has_unsent_move() && match.game.position().is_over();
}

LinkComparison add_linked_moves(Match& own, Match linked) {
  if (!is_consistent(own, linked)) return {.changed_move = moves_in_common(own, linked) + 1};
  if (linked.move_count() < own.move_count()) return {.is_older = true};

  LinkComparison comparison;
  for (int move = own.move_count(); move < linked.move_count(); ++move) {
    if (mover_of(move) == own.near_side) ++comparison.unknown_own_moves;
  }
  const bool is_from_friend = linked.near_side == own.near_side;
  if (is_from_friend && !linked.friend_name.empty()) own.friend_name = linked.friend_name;
  if (linked.move_count() > own.move_count()) own.day = linked.day;
  own.shared_moves = linked.move_count();
  own.game = std::move(linked.game);
  return comparison;
}

}  // namespace

void BestOutcomes::add(Strength strength, Outcome outcome) {
  std::optional<Outcome>& known = best[static_cast<int>(strength)];
  known = std::max(known.value_or(outcome), outcome);
}

void MatchList::add_match(Match match) {
  int settled = 0;
  std::vector<Match> kept{std::move(match)};
  for (Match& old : matches) {
    if (old.is_blank() || (is_settled(old) && ++settled > kMaxFinished)) continue;
    kept.push_back(std::move(old));
  }
  matches = std::move(kept);
}

void MatchList::open(std::size_t index) {
  const auto wanted = matches.begin() + static_cast<std::ptrdiff_t>(index);
  std::rotate(matches.begin(), wanted, wanted + 1);
}

LinkComparison MatchList::receive(Match linked) {
  // There are several copies of a game if the player has kept a link that changed its moves.
  const auto likeness = [&linked](const Match& own) {
    const bool is_copy = own.is_same_game(linked);
    return std::tuple(is_copy, is_copy && is_consistent(own, linked), moves_in_common(own, linked));
  };
  const auto closest = std::ranges::max_element(matches, {}, likeness);
  if (closest == matches.end() || !closest->is_same_game(linked)) {
    add_match(std::move(linked));
    return {};
  }
  open(closest - matches.begin());
  return add_linked_moves(matches.front(), std::move(linked));
}

}  // namespace gridbox::spill::duel
