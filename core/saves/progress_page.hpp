#pragma once

// What the progress page shows. It is derived from the games' saves, and stores nothing itself.

#include "graph/frontier/frontier.hpp"
#include "progress/calendar.hpp"
#include "progress/trend.hpp"
#include "saves/records.hpp"
#include "spill/app/puzzle_trainer.hpp"

namespace gridbox::saves {

/// What a `RecentChange` is about.
enum class Measure : std::uint8_t {
  MovesOverPar,
  PuzzleRating,
  HighestRank,  ///< `after` is the rank of Expedition that the player has won for the first time.
  SitesPassed,
  PercentOfComputer,  ///< The score in Dig's daily puzzles, as a percentage of the analyst's.
  Stars,              ///< `before` and `after` are the campaign's stars.
  FrontierScore,
};
BOOST_DESCRIBE_ENUM(Measure, MovesOverPar, PuzzleRating, HighestRank, SitesPassed,
                    PercentOfComputer, Stars, FrontierScore)

/// The one thing that the page says about how a player is doing lately in a game.
struct RecentChange : Trend {
  Measure measure = Measure::MovesOverPar;
};
BOOST_DESCRIBE_STRUCT(RecentChange, (Trend), (measure))

/// The mean number of moves over par in the week that begins on `day`, a Monday.
struct WeeklyMean : DatedValue {
  int games = 0;
};
BOOST_DESCRIBE_STRUCT(WeeklyMean, (DatedValue), (games))

struct BoardRecords {
  spill::BoardKind board;
  GameTotals totals;
};
BOOST_DESCRIBE_STRUCT(BoardRecords, (), (board, totals))

struct SpillSection {
  RecentChange change = {};
  /// The kind of board that the player has played most of late. Other kinds are not comparable with
  /// it, so `weeks` and `change` leave them out.
  spill::BoardKind board = {};
  std::vector<WeeklyMean> weeks = {};
  std::vector<DatedValue> ratings = {};
  int rating = 0;
  GameTotals puzzles = {};
  std::int64_t rungs_solved = 0;
  std::int64_t rungs = 0;
  std::vector<BoardRecords> boards = {};
  std::vector<spill::PlayedGame> question = {};  ///< The games to search for the usual mistake.
};
BOOST_DESCRIBE_STRUCT(SpillSection, (),
                      (change, board, weeks, ratings, rating, puzzles, rungs_solved, rungs, boards,
                       question))

struct ExpeditionRunResult {
  Day day = 0;
  int rank = 1;
  bool is_won = false;
  std::int64_t score = 0;
  std::int64_t sites = 0;  ///< The number of sites that were passed.
};
BOOST_DESCRIBE_STRUCT(ExpeditionRunResult, (), (day, rank, is_won, score, sites))

struct NamedTotals : GameTotals {
  std::string name;
};
BOOST_DESCRIBE_STRUCT(NamedTotals, (GameTotals), (name))

struct RankRecords {
  bool is_open = false;
  std::optional<int> best = std::nullopt;
  std::optional<int> earlier_best = std::nullopt;  ///< From before scores had a multiplier.
};
BOOST_DESCRIBE_STRUCT(RankRecords, (), (is_open, best, earlier_best))

/// What is left of the former daily expedition.
struct EarlierDailyRuns {
  std::int64_t best_streak = 0;
  std::vector<DatedValue> results = {};  ///< The last few. A run that was lost has no score.
};
BOOST_DESCRIBE_STRUCT(EarlierDailyRuns, (), (best_streak, results))

struct DigSection {
  RecentChange change = {};
  std::vector<ExpeditionRunResult> runs = {};  ///< Only standard runs, which are comparable.
  int sites = 0;                               ///< The number of sites in a standard run.
  std::vector<RankRecords> ranks = {};
  int treasures_found = 0;
  int treasures = 0;
  GameTotals expedition = {};
  GameTotals daily_puzzles = {};
  EarlierDailyRuns earlier_daily_runs = {};
  int level = 1;
  GameTotals normal = {};
  GameTotals motherlode = {};
  std::optional<int> fewest_digs = std::nullopt;
  GameTotals prospector = {};
  GameTotals daily_stacks = {};  ///< Prospector's former daily puzzles.
  std::vector<NamedTotals> received = {};
};
BOOST_DESCRIBE_STRUCT(DigSection, (),
                      (change, runs, sites, ranks, treasures_found, treasures, expedition,
                       daily_puzzles, earlier_daily_runs, level, normal, motherlode, fewest_digs,
                       prospector, daily_stacks, received))

struct GraphSection {
  RecentChange change = {};
  std::vector<int> stars = {};  ///< The stars of each of the campaign's levels.
  std::vector<DatedValue> runs = {};
  graph::FrontierRecords frontier = {};
};
BOOST_DESCRIBE_STRUCT(GraphSection, (), (change, stars, runs, frontier))

struct ProgressPage {
  Streak streak = {};
  std::vector<PlayedDay> calendar = {};
  Day this_monday = 0;  ///< The first day of the present week.
  SpillSection spill = {};
  DigSection dig = {};
  GraphSection graph = {};
};
BOOST_DESCRIBE_STRUCT(ProgressPage, (), (streak, calendar, this_monday, spill, dig, graph))

[[nodiscard]] ProgressPage build_progress_page(const SaveTexts& saves, Day today);

/// The kind of mistake that the player makes most in Color Spill.
struct UsualMistake {
  /// This is empty if there are too few mistakes to go by.
  std::optional<spill::puzzles::PuzzleTheme> theme;
  int count = 0;
  int mistakes = 0;  ///< The number of mistakes of all kinds.
};
BOOST_DESCRIBE_STRUCT(UsualMistake, (), (theme, count, mistakes))

[[nodiscard]] UsualMistake find_usual_mistake(const std::vector<spill::PlayedGame>& games);

}  // namespace gridbox::saves
