#pragma once

// The three small boards that teach a first-time visitor the rules.

#include "spill/game/game.hpp"

namespace gridbox::spill {

inline constexpr int kIntroBoards = 3;

/// The introductory board in play.
struct Intro {
  int index = 0;
  Game game;

  /// Starts the board with this index, which must be below `kIntroBoards`.
  [[nodiscard]] static Intro at(int index);

  /// Returns the colour that a hand should point at: every best move on the first board, and only
  /// the first on the second.
  [[nodiscard]] std::optional<Color> pointed_color() const;
};

}  // namespace gridbox::spill
