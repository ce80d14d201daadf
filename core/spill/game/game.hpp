#pragma once

#include <cstdint>
#include <optional>

#include "common/error.hpp"
#include "spill/balance/level.hpp"
#include "spill/deal.hpp"
#include "spill/flood.hpp"
#include "spill/solver/solve.hpp"

namespace gridbox::spill {

/// No game goes on for longer, even on Zen, and no limit is higher.
inline constexpr int kMaxMoves = 9999;

/// A board and its limit: what a link carries.
struct Challenge {
  Shape shape;
  std::uint32_t seed = 0;
  Level level = Level::Normal;
  std::optional<int> limit = std::nullopt;  ///< None on Zen, or until par is known.

  bool operator==(const Challenge&) const = default;
};

/// What a result owns up to. A retry clears the counts, but a solution cannot be unseen.
struct Help {
  int hints = 0;
  int undos = 0;
  int retries = 0;
  bool saw_solution = false;

  bool operator==(const Help&) const = default;
};

enum class Status : std::uint8_t { Playing, Won, Lost };

/// One board, from its deal to its result.
///
/// A game never runs the solver, which may take seconds. It has a `question`, the host has that
/// solved elsewhere, and play goes on until the `answer` comes.
class Game {
public:
  /// All that a save holds.
  struct State {
    Challenge challenge;
    Moves moves = {};
    Moves undone = {};  ///< The last is the next to redo.
    std::optional<Solution> par = std::nullopt;
    std::optional<Solution> plan = std::nullopt;  ///< From the present position.
    bool wants_hint = false;
    std::optional<int> solution_step = std::nullopt;  ///< While the solution is on show.
    Help help = {};

    bool operator==(const State&) const = default;
  };

  /// The shape must have passed `check`.
  explicit Game(const Challenge& challenge);

  /// Refuses a state that the rules could not have reached.
  [[nodiscard]] static Result<Game> restore(State state);

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] Status status() const;
  [[nodiscard]] std::optional<int> moves_left() const;

  /// The position on screen: the player's, or the solution's while that is on show.
  [[nodiscard]] Flood shown() const;

  /// The best line from here, once the player has asked and the solver has answered.
  [[nodiscard]] std::optional<Solution> hint() const;

  /// Picking the flood's own colour is allowed, and costs nothing.
  Result<> pick(Color color);
  Result<> undo();
  Result<> redo();
  void retry();
  Result<> ask_hint();

  /// Shows the position after `step` moves of the solution. Only after the game.
  Result<> show_solution(int step);
  void hide_solution() { state_.solution_step.reset(); }

  /// The board that the game wants solved, if any: for par first, and then for a hint.
  [[nodiscard]] std::optional<Board> question() const;

  /// Takes the solver's answer. One to a question that is no longer open is ignored.
  Result<> answer(const Board& board, const Solution& solution);

private:
  [[nodiscard]] Flood flood() const { return Flood(board_, state_.moves); }
  [[nodiscard]] Result<> check_can_move() const;
  void advance(Color color);
  void replan();
  void set_par(const Solution& par);

  Board board_;
  State state_;
};

}  // namespace gridbox::spill
