#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/date.hpp"
#include "progress/streak.hpp"

namespace gridbox {

/// How a game ended. In a mode that has only a score, every game counts as won.
enum class Outcome : std::uint8_t { Lost, Won, Perfect };

/// The greatest help that was used in a game.
enum class HelpLevel : std::uint8_t { None, Undos, Advice };

/// One finished game. Each mode says what its `kind`, `score` and `detail` mean.
struct GameResult {
  /// Identifies the game on every device, so that it is counted only once.
  std::uint32_t key = 0;
  int kind = 0;  ///< Games of one kind, such as one size of board, share their totals.
  Outcome outcome = Outcome::Won;
  HelpLevel help = HelpLevel::None;
  std::int64_t score = 0;  ///< A higher score is better.
  std::int64_t detail = 0;
  Day day = 0;
  int order = 0;  ///< How many games the player had finished earlier on that day.

  bool operator==(const GameResult&) const = default;
};

/// The totals and the records of one kind of game.
struct GameTotals {
  int kind = 0;
  std::int64_t played = 0;
  std::int64_t won = 0;
  std::int64_t perfect = 0;
  std::int64_t score = 0;                                   ///< The sum of the positive scores.
  std::optional<std::int64_t> best = std::nullopt;          ///< The best score in a win.
  std::optional<std::int64_t> best_unaided = std::nullopt;  ///< The same, without any help.
  Streak wins = {};
  /// This grows with every game and every day. A merge takes `wins.now` from the later side.
  std::int64_t streak_time = 0;

  /// Adds a game to the counts and to the sum of scores, but not to the records.
  void count(const GameResult& game);

  bool operator==(const GameTotals&) const = default;
};
BOOST_DESCRIBE_STRUCT(GameTotals, (), (played, won, perfect, score, best, best_unaided, wins))

/// Totals for several kinds of game, sorted by kind.
using TotalsByKind = std::vector<GameTotals>;

/// Returns the totals of a kind, after adding empty ones if there were none.
GameTotals& totals_for(TotalsByKind& totals, int kind);

/// The counts of all the games before a day. It stands in for games that are no longer listed.
struct Checkpoint {
  Day until = 0;
  TotalsByKind counts;

  bool operator==(const Checkpoint&) const = default;
};

/// The counts of one save from a release that kept no dates.
struct UndatedTotals {
  TotalsByKind totals;
  std::vector<std::uint32_t> keys = {};  ///< The keys of those of its games that are known, sorted.

  bool operator==(const UndatedTotals&) const = default;
};

/// The games that a player has finished in one mode. `docs/progress.md` explains how logs merge.
struct GameLog {
  /// Beyond this many games, the oldest quarter is replaced by a checkpoint.
  static constexpr std::size_t kMaxGames = 8000;
  static constexpr int kMaxOrder = 1'000'000;
  static constexpr std::size_t kMaxCheckpoints = 4;

  std::vector<GameResult> games = {};  ///< Sorted by day, then order, then key.
  TotalsByKind records = {};  ///< The best scores and the streaks. Its counts are all zero.
  std::vector<UndatedTotals> undated = {};
  /// The checkpoints from long logs and from progress links, with the one of most games first.
  std::vector<Checkpoint> checkpoints = {};

  /// Returns the log of a save that had only totals.
  [[nodiscard]] static GameLog from_undated(UndatedTotals old);

  [[nodiscard]] bool is_empty() const { return records.empty(); }
  [[nodiscard]] bool has(std::uint32_t key) const;

  /// Adds a game that was finished today. Returns false, and adds nothing, if it is already here.
  bool add(GameResult game, Day today);

  /// Returns the totals of each kind, with every game counted once.
  [[nodiscard]] TotalsByKind totals() const { return totals_using(kLastDay); }
  [[nodiscard]] GameTotals totals_of(int kind) const;
  /// Returns the number of games of all kinds.
  [[nodiscard]] std::int64_t played() const;

  /// Returns a log with the same totals and records, which lists only the games from `since` on.
  [[nodiscard]] GameLog shortened(Day since) const;
  void add_checkpoint(Checkpoint checkpoint);

  bool operator==(const GameLog&) const = default;

private:
  [[nodiscard]] bool is_undated(std::uint32_t key) const;
  /// Returns the totals that follow from the checkpoints up to a day, without the later ones.
  [[nodiscard]] TotalsByKind totals_using(Day last_checkpoint) const;
  /// Returns `counts` with the listed games from `since` on added.
  [[nodiscard]] TotalsByKind with_games(TotalsByKind counts, Day since) const;
};

/// In JSON, a log is a text of packed numbers (see `docs/formats.md`).
std::string to_dto(const GameLog& log, TypeTag<GameLog> /*tag*/);
Result<GameLog> from_dto(const std::string& text, TypeTag<GameLog> /*tag*/);

}  // namespace gridbox
