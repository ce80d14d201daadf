#include "spill/rules/players.hpp"

#include <utility>

namespace gridbox::spill {

Color greedy_player(const Flood& flood) {
  Color best = 0;
  for (Color color = 1; color < kMaxColors; ++color) {
    if (flood.gain(color) > flood.gain(best)) best = color;
  }
  return best;
}

Color two_ahead_player(const Flood& flood) {
  Color best = 0;
  std::pair best_gains{0, 0};
  for (Color color = 0; color < kMaxColors; ++color) {
    const int now = flood.gain(color);
    if (now == 0) continue;
    const Flood after = flood.after(color);
    const std::pair gains{now + after.gain(greedy_player(after)), now};
    if (gains > best_gains) {
      best = color;
      best_gains = gains;
    }
  }
  return best;
}

Moves play_out(Flood flood, ChooseMoveFunction player) {
  Moves moves;
  while (!flood.complete()) {
    moves.push_back(player(flood));
    flood.play(moves.back());
  }
  return moves;
}

}  // namespace gridbox::spill
