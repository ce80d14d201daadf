#pragma once

#include <optional>
#include <variant>

#include "host/game.hpp"
#include "spill/coach/lesson_view.hpp"
#include "spill/json.hpp"
#include "spill/puzzles/maker.hpp"

namespace gridbox::spill::puzzles {

BOOST_DESCRIBE_ENUM(Theme, Any, Far, Middle, Finish, Wait)
BOOST_DESCRIBE_STRUCT(Puzzle, (), (board, par, rating, theme, is_own))
BOOST_DESCRIBE_STRUCT(Order, (), (seed, rating, theme, slip))
void limit(const Puzzle& puzzle, Limits& limits);
void limit(const Order& order, Limits& limits);

/// A puzzle in play.
struct Try {
  Puzzle puzzle;
  Moves moves = {};  ///< Those that kept par.
  std::optional<int> slip =
      std::nullopt;  ///< The colour that did not, while its lesson is on show.
  std::optional<int> change = std::nullopt;  ///< Of the rating, by its first result.
  bool wants_hint = false;

  [[nodiscard]] bool is_solved() const { return std::ssize(moves) >= puzzle.moves_to_solve(); }

  bool operator==(const Try&) const = default;
};
BOOST_DESCRIBE_STRUCT(Try, (), (puzzle, moves, slip, change, wants_hint))
void limit(const Try& attempt, Limits& limits);

struct Training {
  int rating = 1000;
  std::int64_t tried = 0;
  std::int64_t solved = 0;
  Theme theme = Theme::Any;
  std::uint32_t seed = 0;
  std::vector<Board> slips = {};  ///< The player's own that are due, the next first.
  std::vector<Board> taken = {};  ///< Those that Color Spill has offered, so that none comes twice.
  std::optional<Try> now = std::nullopt;

  bool operator==(const Training&) const = default;
};
BOOST_DESCRIBE_STRUCT(Training, (), (rating, tried, solved, theme, seed, slips, taken, now))
void limit(const Training& training, Limits& limits);

/// After a slip, it goes back to the position before it.
struct TryAgain {};

/// Leaving a puzzle that is begun and has no result counts as failing it.
struct Next {
  Theme theme = Theme::Any;
};
BOOST_DESCRIBE_STRUCT(Next, (), (theme))

struct TakeSlips {
  std::vector<Board> slips;
};
BOOST_DESCRIBE_STRUCT(TakeSlips, (), (slips))

struct Consult {
  Order question;
};
BOOST_DESCRIBE_STRUCT(Consult, (), (question))

struct Answer : Consult {
  Puzzle answer;
};
BOOST_DESCRIBE_STRUCT(Answer, (Consult), (answer))

struct PuzzleView {
  int width = 0;
  int height = 0;
  int colors = 0;
  Color color = 0;
  int par = 0;
  int rating = 0;
  Theme theme = Theme::Any;
  bool is_own = false;
  int found = 0;
  int wanted = 0;
  std::optional<int> change = std::nullopt;
  std::optional<int> hint = std::nullopt;
  std::optional<LessonView> lesson = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(PuzzleView, (),
                      (width, height, colors, color, par, rating, theme, is_own, found, wanted,
                       change, hint, lesson))

struct TrainingView {
  int rating = 0;
  std::int64_t tried = 0;
  std::int64_t solved = 0;
  Theme theme = Theme::Any;
  std::optional<PuzzleView> puzzle = std::nullopt;
  std::optional<Order> question = std::nullopt;  ///< For the maker, while there is no puzzle.
  std::string data = {};                         ///< The tiles.
};
BOOST_DESCRIBE_STRUCT(TrainingView, (), (rating, tried, solved, theme, puzzle, question))

/// Rated puzzles, as the host runs them. A result cannot be undone.
struct Trainer : host::Defaults<Training, Training, Event> {
  static constexpr std::array kRecords{
      host::Record{.name = "spill-puzzles", .version = 1, .title = "Color Spill, puzzles"}};
  static constexpr std::size_t kUndoDepth = 0;

  using Action = std::variant<action::Pick, action::AskHint, TryAgain, Next, TakeSlips, Answer>;
  using Queries = mp11::mp_list<Consult>;

  static Result<Training> start(const host::Opening& opening) {
    return Training{.seed = opening.seed};
  }
  static Result<> apply(Training& training, const Action& action, Turn& turn);
  static TrainingView view(const Training& training, Day today);
  static Puzzle answer(const Training& /*training*/, const Consult& consult) {
    return make_puzzle(consult.question);
  }

  static bool has_progress(const Training& training) { return training.tried > 0; }
  static std::string summary(const Training& training);

  static std::optional<std::string> link(const Training& /*training*/) { return std::nullopt; }
  static Result<> open_link(Training& training, std::string_view query, Turn& turn);
};

}  // namespace gridbox::spill::puzzles
