#pragma once

#include <cstdint>
#include <optional>

#include "common/error.hpp"
#include "host/history.hpp"
#include "spill/coach/review.hpp"
#include "spill/game/setup.hpp"
#include "spill/rules/flood.hpp"
#include "spill/rules/solution.hpp"

namespace gridbox::spill {

/// The help that the player has used on one board. A retry resets the hint and undo counts, but not
/// the flags, because the player still remembers the advice.
struct HelpUsed {
  int hints = 0;
  int undos = 0;
  int retries = 0;
  bool saw_solution = false;
  bool coached = false;  ///< Set by a review, by the live coach, or by a hint in an earlier try.

  /// Whether the player was shown what to do. Undos and retries are part of normal solving.
  [[nodiscard]] bool had_advice() const { return hints > 0 || saw_solution || coached; }

  bool operator==(const HelpUsed&) const = default;
};

enum class GameStatus : std::uint8_t {
  Playing,
  Won,
  Lost,       ///< The moves have run out. The player may still keep going.
  OverLimit,  ///< The player kept going, and flooded the board.
};

/// Whether the game can still be finished within a given number of moves, as far as the solver
/// knows.
enum class FinishFeasibility : std::uint8_t { InReach, OutOfReach, Unproved, Pending };

/// One game on one board: the player's moves, hints, the solution and the review.
///
/// A game never runs the solver itself, because that may take seconds. It exposes a board to solve
/// through `question`, and play continues until the caller delivers the solution to `answer`.
class Game {
public:
  using MoveHistory = host::History<Color>;

  /// The part of a game that is saved.
  struct State {
    GameSetup setup;
    MoveHistory moves = {};
    std::optional<Solution> par = std::nullopt;
    /// The best known solution from the current position.
    std::optional<Solution> plan = std::nullopt;
    bool wants_hint = false;
    bool keeps_going = false;  ///< Whether the player has chosen to play on past the limit.
    std::optional<int> solution_step = std::nullopt;  ///< Set while the solution is being shown.
    std::optional<int> review_step = std::nullopt;    ///< Set while the review is being shown.
    HelpUsed help = {};
    bool was_reviewed = false;
    bool is_recorded = false;  ///< Whether the result has been added to the statistics.
    /// The limit that a link or a file asked for, if it was too low to win and had to be raised.
    std::optional<int> limit_asked = std::nullopt;

    bool operator==(const State&) const = default;
  };

  /// The setup must have passed `check`.
  explicit Game(const GameSetup& setup);
  Game() : Game(GameSetup{}) {}

  /// Rebuilds a saved game. Returns an error if legal play could not have produced the state.
  [[nodiscard]] static Result<Game> restore(State state);

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] GameStatus status() const;
  [[nodiscard]] std::optional<int> moves_left() const;

  /// Whether the game was won in the proven fewest moves, at the first try and without any help.
  [[nodiscard]] bool is_perfect() const;

  /// Whether the player has moved in this try. Undone moves count, but those dropped by a retry do
  /// not.
  [[nodiscard]] bool is_begun() const {
    return !state_.moves.done.empty() || state_.help.undos > 0;
  }

  /// Returns the position to display: the player's own, or the current step of the solution or
  /// review.
  [[nodiscard]] Flood shown() const;

  /// Returns the best solution from here, if the player asked for a hint and the solver has
  /// answered.
  [[nodiscard]] std::optional<Solution> hint() const;

  /// Whether the game can still be won in at most `moves` moves in total. The result is `Pending`
  /// until the solver has answered.
  [[nodiscard]] FinishFeasibility reachability(int moves) const;

  /// Returns false if the open review proves that the game is unwinnable after its first `moves`
  /// moves.
  [[nodiscard]] bool can_win_from(int moves) const;

  /// Returns the review, which exists only while it is being shown.
  [[nodiscard]] const std::optional<GameReview>& review() const { return review_; }

  /// Plays a colour. Picking the flood's current colour is allowed, and does not count as a move.
  Result<> pick(Color color);
  Result<> undo();
  Result<> redo();

  /// Starts another try, from the position after the first `kept` moves.
  Result<> retry(int kept = 0);
  Result<> ask_hint();

  /// Lets the player finish a game whose moves have run out. It still counts as lost.
  Result<> keep_going();

  /// Shows the position after `step` moves of the solution. Except on a custom board, this is
  /// allowed only after the game.
  Result<> show_solution(int step);

  /// Opens the review, which is allowed only after the game. Once every move has been judged, it
  /// goes to the mistake that mattered most.
  Result<> open_review();

  /// Shows the position after `step` of the player's moves, with the verdict on the next move. If
  /// that was a mistake, `better_moves` moves of the best solution are played from there.
  Result<> show_review(int step, int better_moves = 0);

  /// Returns how many moves of the better solution the review is showing.
  [[nodiscard]] int better_moves_shown() const { return better_moves_; }

  /// Closes the solution or the review.
  void show_game();

  void mark_coached() { state_.help.coached = true; }
  void mark_recorded() { state_.is_recorded = true; }

  /// Returns the board that should be solved next, if any: first the initial board, to find par,
  /// and then positions for the review or a hint. With `live`, every new position needs solving.
  [[nodiscard]] std::optional<Board> question(bool live = false) const;

  /// Accepts the solver's solution for `board`. It is ignored if the game no longer needs that
  /// board.
  Result<> answer(const Board& board, const Solution& solution);

private:
  [[nodiscard]] Flood flood() const { return Flood(board_, state_.moves.done); }
  [[nodiscard]] Result<> check_can_move() const;
  void follow_plan(Color color);
  void replan();
  void go_to_main_mistake();
  void set_par(const Solution& par);

  Board board_;
  State state_;
  std::optional<GameReview> review_;
  int better_moves_ = 0;
  bool awaits_main_mistake_ = false;
};

}  // namespace gridbox::spill
