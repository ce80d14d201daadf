#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/assists.hpp"
#include "common/date.hpp"
#include "progress/streak.hpp"

namespace gridbox {

/// The player's result so far in one daily puzzle.
struct DayResult {
  /// How far the player has come with the puzzle.
  enum class Stage : std::uint8_t {
    Opened,
    Begun,
    Solved,  ///< The puzzle is done, but a lower score can still replace this one.
    Final,   ///< The puzzle is done, and the result no longer changes.
  };
  BOOST_DESCRIBE_NESTED_ENUM(Stage, Opened, Begun, Solved, Final)

  static constexpr int kPuzzleIds = 1'000'000;

  Stage stage = Stage::Opened;
  std::int64_t score = 0;                             ///< Zero until the puzzle is done.
  std::optional<std::int64_t> expert = std::nullopt;  ///< The computer's score in the same puzzle.
  Assists assists = {};
  /// A hash of the puzzle, below `kPuzzleIds`. Scores are compared only if their puzzles agree.
  std::optional<int> puzzle = std::nullopt;
  /// Whether a try has ended in a loss. That is the day's result until the puzzle is done.
  bool is_lost = false;

  [[nodiscard]] static int puzzle_id(std::uint32_t hash) {
    return static_cast<int>(hash % kPuzzleIds);
  }

  [[nodiscard]] bool is_done() const { return stage >= Stage::Solved; }

  bool operator==(const DayResult&) const = default;
};
BOOST_DESCRIBE_STRUCT(DayResult, (), (stage, score, expert, assists, puzzle, is_lost))

/// A daily puzzle's result, with its date.
struct DatedResult : DayResult {
  Day day = 0;
  bool is_late = false;  ///< Whether the puzzle was, or will be, finished after its day.
  /// Whether the day adds to the streak. Finishing on time without advice earns this for good.
  bool extends_streak = false;
  /// Whether the result came by a progress link that had no room for its score.
  bool lacks_score = false;

  [[nodiscard]] bool has_score() const { return is_done() && !lacks_score; }

  /// Whether finishing the puzzle today would be late. One that was begun on its own day may be
  /// finished on the next, so that midnight does not interrupt it.
  [[nodiscard]] bool is_late_on(Day today) const {
    return is_late || (!is_done() && today > day + (stage == Stage::Begun ? 1 : 0));
  }

  /// Whether the player has done more than look at the puzzle.
  [[nodiscard]] bool is_played() const { return stage != Stage::Opened || extends_streak; }

  bool operator==(const DatedResult&) const = default;
};
BOOST_DESCRIBE_STRUCT(DatedResult, (DayResult), (day, is_late, extends_streak, lacks_score))
inline void validate(const DatedResult& result, Validator& validator) {
  validator.range(0, kLastDay, result.day);
  validator.range<std::int64_t>(0, kMaxCount, result.score, result.expert);
}

/// Results that are sorted by date. In JSON they are a text of packed numbers.
using DatedResults = std::vector<DatedResult>;
std::string to_dto(const DatedResults& days, TypeTag<DatedResults> /*tag*/);
Result<DatedResults> from_dto(const std::string& text, TypeTag<DatedResults> /*tag*/);

/// A request for the puzzle of `day`, or for today's puzzle if `day` is empty.
struct DailyPuzzleRequest {
  Day today = 0;
  std::optional<Day> day = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(DailyPuzzleRequest, (), (today, day))
inline void validate(const DailyPuzzleRequest& asked, Validator& validator) {
  validator.range(0, kLastDay, asked.today);
}

/// A player's results in one series of daily puzzles or daily runs.
struct DailyResults {
  std::optional<Day> dealt = std::nullopt;  ///< The day whose puzzle the game has in play.
  DatedResults days = {};
  std::int64_t best_streak = 0;  ///< The longest streak so far, in this series alone.

  [[nodiscard]] const DatedResult* find(Day day) const;
  /// Returns the result of a day, after adding an empty one if there was none.
  DatedResult& find_or_add(Day day);
  /// Returns the result of the puzzle in play, or null if there is none.
  [[nodiscard]] const DatedResult* in_play() const { return dealt ? find(*dealt) : nullptr; }
  /// Whether the puzzle in play is done.
  [[nodiscard]] bool is_done() const { return in_play() != nullptr && in_play()->is_done(); }
  [[nodiscard]] bool is_done_on(Day day) const {
    return find(day) != nullptr && find(day)->is_done();
  }
  /// Whether the puzzle that counts as today's is done.
  [[nodiscard]] bool is_done_today(Day today) const { return is_done_on(present_day(today)); }
  [[nodiscard]] int count_done() const;
  /// Whether the player has played any puzzle of the series.
  [[nodiscard]] bool has_progress() const;

  /// Returns the day whose puzzle counts as today's. That is tomorrow if tomorrow's puzzle has
  /// already been opened, which happens when the player has travelled west.
  [[nodiscard]] Day present_day(Day today) const {
    return find(today + 1) != nullptr ? today + 1 : today;
  }

  /// Adds a result for the requested day, and returns that day. The caller sets `dealt` when it
  /// puts the puzzle in play. This also marks every unfinished puzzle of a past day as
  /// late.
  Result<Day> open(const DailyPuzzleRequest& asked);

  /// Updates the result of a day, if one is given. Help that was used earlier stays on record.
  void record(std::optional<Day> day, const DayResult& latest, Day today);

  bool operator==(const DailyResults&) const = default;
};
BOOST_DESCRIBE_STRUCT(DailyResults, (), (dealt, days, best_streak))
void validate(const DailyResults& results, Validator& validator);

/// What a game shows about the daily puzzle that it has in play.
struct DailyPuzzleView : DatedResult {
  bool is_past = false;  ///< Whether the puzzle's day is over.
};
BOOST_DESCRIBE_STRUCT(DailyPuzzleView, (DatedResult), (is_past))

[[nodiscard]] std::optional<DailyPuzzleView> daily_puzzle_view(const DailyResults& results,
                                                               Day today);

/// What a mode shows about its daily run, which has a streak of its own and is not part of Today.
struct DailyRunView {
  Day day = 0;           ///< The day that counts as today.
  bool is_done = false;  ///< Whether today's run is finished.
  Streak streak;
};
BOOST_DESCRIBE_STRUCT(DailyRunView, (), (day, is_done, streak))

[[nodiscard]] DailyRunView daily_run_view(const DailyResults& results, Day today);

}  // namespace gridbox
