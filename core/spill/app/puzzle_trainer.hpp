#pragma once

#include <optional>
#include <variant>

#include "host/challenge.hpp"
#include "host/game.hpp"
#include "spill/app/actions.hpp"
#include "spill/app/lesson_view.hpp"
#include "spill/game/json.hpp"
#include "spill/migrations/migrations.hpp"
#include "spill/puzzles/generator.hpp"
#include "spill/puzzles/player_rating.hpp"

namespace gridbox::spill::puzzles {

BOOST_DESCRIBE_ENUM(PuzzleTheme, Any, Far, Middle, Finish, Wait)
BOOST_DESCRIBE_STRUCT(Puzzle, (), (board, par, rating, theme, is_own))
BOOST_DESCRIBE_STRUCT(PuzzleRequest, (), (seed, rating, theme, slip))
void validate(const Puzzle& puzzle, Validator& validator);
void validate(const PuzzleRequest& request, Validator& validator);

inline constexpr std::size_t kMaxQueuedMistakes = 50;

/// The player's attempt at the current puzzle.
struct PuzzleAttempt {
  Puzzle puzzle;
  Moves moves = {};  ///< The optimal moves that the player has found.
  /// The wrong move that was just played, while its explanation is being shown.
  std::optional<int> slip = std::nullopt;
  /// How much the first result on this puzzle changed the player's rating. It is 0 for practice.
  std::optional<int> change = std::nullopt;
  bool wants_hint = false;
  std::uint32_t seed = 0;  ///< The seed that the puzzle was asked for with.
  /// The hints and wrong moves so far, if there were any. A wrong move counts as a retry.
  std::optional<Assists> help = std::nullopt;

  [[nodiscard]] bool is_solved() const { return std::ssize(moves) >= puzzle.moves_to_solve(); }

  /// Returns the key of its result. A position that comes up again is a new attempt.
  [[nodiscard]] std::uint32_t key() const;

  bool operator==(const PuzzleAttempt&) const = default;
};
BOOST_DESCRIBE_STRUCT(PuzzleAttempt, (), (puzzle, moves, slip, change, wants_hint, seed, help))
void validate(const PuzzleAttempt& attempt, Validator& validator);

/// The player's rating, and the results that it comes from.
struct PuzzleProgress : PlayerRating {
  /// Each result's score is the player's rating after it, and its detail is the puzzle's rating.
  GameLog log = {};
  PlayerRating undated = {};  ///< The rating that the player had before results were dated.

  bool operator==(const PuzzleProgress&) const = default;
};
BOOST_DESCRIBE_STRUCT(PuzzleProgress, (PlayerRating), (log, undated))

/// The puzzle screen's saved state.
struct TrainerState : PuzzleProgress {
  PuzzleTheme theme = PuzzleTheme::Any;
  std::uint32_t seed = 0;
  /// The player's past mistakes that are queued as puzzles, the next one first.
  std::vector<Board> slips = {};
  /// The mistakes already received from the main game, so that none is queued twice.
  std::vector<Board> taken = {};
  /// How many rated puzzles the player had tried when a past mistake was last dealt.
  std::optional<std::int64_t> last_practice = std::nullopt;
  std::optional<PuzzleAttempt> now = std::nullopt;

  bool operator==(const TrainerState&) const = default;
};
BOOST_DESCRIBE_STRUCT(TrainerState, (PuzzleProgress),
                      (theme, seed, slips, taken, last_practice, now))
void validate(const TrainerState& training, Validator& validator);

/// Returns to the position before the wrong move.
struct UndoWrongMove {};

/// Moves on to a new puzzle. Skipping one costs nothing, and a past mistake that is skipped comes
/// back.
struct NextPuzzle {
  PuzzleTheme theme = PuzzleTheme::Any;
};
BOOST_DESCRIBE_STRUCT(NextPuzzle, (), (theme))

/// Changes the theme. A puzzle that has been started is finished first.
struct PractiseTheme : NextPuzzle {};
BOOST_DESCRIBE_STRUCT(PractiseTheme, (NextPuzzle), ())

/// Queues the mistakes from the player's reviewed games as future puzzles.
struct AddMistakes {
  std::vector<Board> slips;
};
BOOST_DESCRIBE_STRUCT(AddMistakes, (), (slips))

/// Asks for the solved puzzle as a game on a custom board. A friend plays that in free play, so a
/// challenge never changes their rating.
struct GetFinishedGame {};

/// Asks for a puzzle to be generated, which may take seconds.
struct ComputeAnswer {
  PuzzleRequest question;
};
BOOST_DESCRIBE_STRUCT(ComputeAnswer, (), (question))

/// Delivers a puzzle that was generated.
struct Answer : ComputeAnswer {
  Puzzle answer;
};
BOOST_DESCRIBE_STRUCT(Answer, (ComputeAnswer), (answer))

/// The current puzzle, and the player's progress in it.
struct PuzzleView : Puzzle {
  int colors = 0;
  Color color = 0;  ///< The flood's colour.
  int found = 0;    ///< How many optimal moves the player has found.
  int wanted = 0;   ///< How many they need in order to solve the puzzle.
  std::optional<int> change = std::nullopt;
  std::optional<int> hint = std::nullopt;
  std::optional<MistakeView> lesson = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(PuzzleView, (Puzzle), (colors, color, found, wanted, change, hint, lesson))

/// Everything that the puzzle screen displays.
struct TrainerView {
  int rating = 0;
  GameTotals totals;
  PuzzleTheme theme = PuzzleTheme::Any;
  std::optional<PuzzleView> puzzle = std::nullopt;
  /// The puzzle that the page should have generated, while there is none.
  std::optional<PuzzleRequest> question = std::nullopt;
  std::string data = {};  ///< The board on screen, as packed `CellDisplay` values.
};
BOOST_DESCRIBE_STRUCT(TrainerView, (), (rating, totals, theme, puzzle, question))

/// The rated puzzles screen, in the form that `Host` runs. It has no undo.
struct PuzzleTrainer : host::GameBase<TrainerState, PuzzleAttempt, Event> {
  static constexpr std::array kRecords{
      host::Record{.name = "spill-puzzles", .migrations = migrations::kPuzzles}};
  static constexpr std::size_t kUndoDepth = 0;

  using Action = std::variant<action::Pick, action::AskHint, UndoWrongMove, NextPuzzle,
                              PractiseTheme, AddMistakes, Answer>;
  using Queries = mp11::mp_list<ComputeAnswer, GetFinishedGame>;

  static Result<TrainerState> start(const host::StartParams& params) {
    return TrainerState{{}, PuzzleTheme::Any, params.seed};
  }
  static Result<> apply(TrainerState& training, const Action& action, ActionEffects& effects);
  static TrainerView view(const TrainerState& training, Day today);
  static Puzzle answer(const TrainerState& /*training*/, const ComputeAnswer& compute) {
    return generate_puzzle(compute.question);
  }
  static Result<host::FinishedGame> answer(const TrainerState& training, GetFinishedGame get);

  static std::optional<PuzzleAttempt> exchange(TrainerState& training, PuzzleAttempt attempt) {
    return std::exchange(training.now, std::move(attempt));
  }
  static bool has_progress(const TrainerState& training) {
    return training.tried > 0 || (training.now && has_progress(*training.now));
  }
  static bool has_progress(const PuzzleAttempt& attempt) {
    return !attempt.moves.empty() && !attempt.change;
  }
  static Phrase summary(const TrainerState& training);
  static Phrase summary(const PuzzleAttempt& attempt);

  static std::optional<std::string> link(const TrainerState& /*training*/) { return std::nullopt; }
  static Result<> open_link(TrainerState& training, std::string_view query, ActionEffects& effects);
};

}  // namespace gridbox::spill::puzzles
