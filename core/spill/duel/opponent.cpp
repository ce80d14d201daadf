#include "spill/duel/opponent.hpp"

#include "spill/duel/coach.hpp"

namespace gridbox::spill::duel {

Color choose_move(const Position& position, Strength strength, std::uint32_t /*seed*/) {
  if (strength >= Strength::Medium) return evaluate(position).move.value_or(0);
  Color best = 0;
  int most = -1;
  for (Color color = 0; color < position.colors(); ++color) {
    if (!position.can_pick(color)) continue;
    const int taken = static_cast<int>(position.cells_taken_by(color).size());
    if (taken > most) best = color, most = taken;
  }
  return best;
}

}  // namespace gridbox::spill::duel
