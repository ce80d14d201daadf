#pragma once

#include <cstdint>
#include <optional>

#include "common/error.hpp"
#include "host/history.hpp"
#include "spill/coach/review.hpp"
#include "spill/flood.hpp"
#include "spill/game/challenge.hpp"
#include "spill/solver/solve.hpp"

namespace gridbox::spill {

/// The help that a result admits to. A retry clears the counts, but not the flags: advice that was
/// seen stays known.
struct Help {
  int hints = 0;
  int undos = 0;
  int retries = 0;
  bool saw_solution = false;
  bool coached = false;  ///< By a review, by the live coach, or by a hint in an earlier try.

  /// Trying again is how a puzzle is solved, so only being told counts.
  [[nodiscard]] bool was_told() const { return hints > 0 || saw_solution || coached; }

  bool operator==(const Help&) const = default;
};

enum class Status : std::uint8_t { Playing, Won, Lost };

/// Whether a number of moves can still be kept to, as far as that is proved.
enum class Outlook : std::uint8_t { InReach, Gone, Unproved, Pending };

/// One board, from its deal to its result.
///
/// A game never runs the solver, which may take seconds. It has a `question`, the host has that
/// solved elsewhere, and play goes on until the `answer` comes.
class Game {
public:
  using Line = host::History<Color>;

  /// All that a save holds.
  struct State {
    Challenge challenge;
    Line moves = {};
    std::optional<Solution> par = std::nullopt;
    std::optional<Solution> plan = std::nullopt;  ///< From the present position.
    bool wants_hint = false;
    std::optional<int> solution_step = std::nullopt;  ///< While the solution is on show.
    std::optional<int> review_step = std::nullopt;    ///< While the review is.
    Help help = {};
    bool was_reviewed = false;
    bool is_recorded = false;  ///< Whether the records have its result.
    std::optional<int> limit_asked =
        std::nullopt;  ///< One that was too low to win, and was raised.

    bool operator==(const State&) const = default;
  };

  /// The challenge must have passed `check`.
  explicit Game(const Challenge& challenge);
  Game() : Game(Challenge{}) {}

  /// Refuses a state that the rules could not have reached.
  [[nodiscard]] static Result<Game> restore(State state);

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] Status status() const;
  [[nodiscard]] std::optional<int> moves_left() const;

  /// The position on screen: the player's, or that of the solution or review on show.
  [[nodiscard]] Flood shown() const;

  /// The best line from here, once the player has asked and the solver has answered.
  [[nodiscard]] std::optional<Solution> hint() const;

  /// Whether the whole game can still take `moves` or fewer. Pending until the solver has answered.
  [[nodiscard]] Outlook outlook(int moves) const;

  /// False only where the review on show has proved that it is too late, after so many moves.
  [[nodiscard]] bool can_win_from(int moves) const;

  /// While it is on show.
  [[nodiscard]] const std::optional<Review>& review() const { return review_; }

  /// Picking the flood's own colour is allowed, and costs nothing.
  Result<> pick(Color color);
  Result<> undo();
  Result<> redo();

  /// Begins another try, from the position after the first `kept` moves.
  Result<> retry(int kept = 0);
  Result<> ask_hint();

  /// Shows the position after `step` moves of the solution. Only after the game, unless the board
  /// is the player's own.
  Result<> show_solution(int step);

  /// Shows the position after `step` of the player's moves, with the verdict on the next. Only
  /// after the game.
  Result<> show_review(int step);

  /// Leaves the solution or the review.
  void show_game();

  void note_coaching() { state_.help.coached = true; }
  void note_recorded() { state_.is_recorded = true; }

  /// The board that the game wants solved, if any: for par first, and then for the review or a
  /// hint. With `live`, it wants every position that the player reaches.
  [[nodiscard]] std::optional<Board> question(bool live = false) const;

  /// Takes the solver's answer. One to a question that is no longer open is ignored.
  Result<> answer(const Board& board, const Solution& solution);

private:
  [[nodiscard]] Flood flood() const { return Flood(board_, state_.moves.done); }
  [[nodiscard]] Result<> check_can_move() const;
  void follow_plan(Color color);
  void replan();
  void set_par(const Solution& par);

  Board board_;
  State state_;
  std::optional<Review> review_;
};

}  // namespace gridbox::spill
