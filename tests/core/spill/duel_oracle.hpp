#pragma once

// Plain searches on `Position`, which share no code with Duel's solver.

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include "common/random.hpp"
#include "spill/duel/position.hpp"

namespace gridbox::spill::duel::oracle {

inline Moves legal_moves(const Position& position) {
  Moves moves;
  for (int color = 0; color < position.colors(); ++color) {
    if (position.can_pick(color)) moves.push_back(color);
  }
  return moves;
}

inline Position after_move(Position position, Color move) {
  position.play(move);
  return position;
}

/// Minimax with no pruning, for the positions of one game. It remembers each position's lead.
class Minimax {
public:
  // NOLINTNEXTLINE(misc-no-recursion): the boards are small.
  int lead(const Position& position) {
    if (position.is_over()) return position.lead();
    // Each area is the patch in its corner, so the board's colours also give the owners.
    const Key key{position.board().cells, position.to_move(), position.idle_moves()};
    if (const auto known = leads_.find(key); known != leads_.end()) return known->second;

    std::vector<int> leads;
    for (const Color move : legal_moves(position)) {
      leads.push_back(lead(after_move(position, move)));
    }
    const auto [least, most] = std::ranges::minmax(leads);
    return leads_[key] = position.to_move() == Side::First ? most : least;
  }

private:
  using Key = std::tuple<std::vector<Color>, Side, int>;

  std::map<Key, int> leads_;
};

/// Returns a new game on a random board, which may have patches and may lack some of the colours.
inline Position random_start(Random& random, int width, int height, int colors) {
  while (true) {
    Board board{.width = width, .height = height, .cells = {}};
    const int on_board = std::max(2, colors - random.below(2));
    for (int cell = 0; cell < board.size(); ++cell) board.cells.push_back(random.below(on_board));
    const Side side = random.below(2) == 0 ? Side::First : Side::Second;
    if (const Result<Position> start = Position::start(board, colors, side)) return *start;
  }
}

inline Color random_move(Random& random, const Position& position) {
  const Moves moves = legal_moves(position);
  return moves[random.below(static_cast<int>(moves.size()))];
}

}  // namespace gridbox::spill::duel::oracle
