#include "spill/duel/match.hpp"

#include <algorithm>

#include "common/random.hpp"

namespace gridbox::spill::duel {

// A dealt board's corners always differ, so starting cannot fail.
Position MoveList::start() const { return *Position::start(deal(size, seed)); }

bool are_legal(Position position, std::span<const Color> moves) {
  return std::ranges::all_of(moves, [&position](Color color) {
    if (!position.can_pick(color)) return false;
    position.play(color);
    return true;
  });
}

std::optional<int> Match::moves_after_undo() const {
  if (game.position().is_over()) return std::nullopt;
  for (int move = move_count() - 1; move >= shared_moves; --move) {
    if (is_played_here(mover_of(move))) return move;
  }
  return std::nullopt;
}

bool Match::keeps_friend_waiting() const {
  if (opponent != Opponent::ByLink || is_blank()) return false;
  const Position position = game.position();
  return has_unsent_move() || (!position.is_over() && position.to_move() == near_side);
}

bool Match::is_same_game(const Match& other) const {
  return id == other.id && opponent == other.opponent && game.size == other.game.size &&
         game.seed == other.game.seed;
}

Match new_match(const MatchSetup& setup, Side near_side, std::uint32_t random) {
  return {.id = Random(random).below(kMatchIds),
          .opponent = setup.opponent,
          .strength = setup.strength,
          .game = {.size = setup.size, .seed = fair_seed(setup.size, random)},
          .near_side = near_side};
}

Outcome outcome_for(Side side, int lead) {
  if (lead == 0) return Outcome::Drew;
  return (lead > 0) == (side == Side::First) ? Outcome::Won : Outcome::Lost;
}

}  // namespace gridbox::spill::duel
