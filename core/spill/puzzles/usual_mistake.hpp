#pragma once

#include <optional>

#include "spill/puzzles/puzzle.hpp"

namespace gridbox::spill::puzzles {

/// Counts a player's mistakes by the theme that would practise them.
class MistakeCounts {
public:
  /// Reviews a game from its end, as far back as solving stays quick. The moves must be legal.
  void add_game(const Board& board, const Moves& moves);
  void add(PuzzleTheme theme) { ++by_theme_[std::to_underlying(theme)]; }

  /// Returns the most frequent theme, if there are enough mistakes to go by.
  [[nodiscard]] std::optional<PuzzleTheme> usual() const;
  [[nodiscard]] int of(PuzzleTheme theme) const { return by_theme_[std::to_underlying(theme)]; }
  [[nodiscard]] int total() const;

private:
  std::array<int, std::to_underlying(PuzzleTheme::Wait) + 1> by_theme_{};
};

}  // namespace gridbox::spill::puzzles
