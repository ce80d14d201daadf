#include "saves/progress_page.hpp"

#include <ranges>

#include "saves/all_games.hpp"
#include "spill/puzzles/usual_mistake.hpp"

namespace gridbox::saves {
namespace {

constexpr int kWeeksCharted = 26;
constexpr std::size_t kRunsCharted = 20;
constexpr std::size_t kRatingsCharted = 60;
/// A rating wanders by less than this when the player's skill stays the same.
constexpr int kNotableRatingChange = 100;

/// Returns the first change that has a direction, or else the first that has enough games.
RecentChange most_telling(std::initializer_list<RecentChange> changes) {
  return *std::ranges::max_element(changes, {}, [](const RecentChange& change) {
    return std::min(change.direction, TrendDirection::Falling);
  });
}

template <class Item>
std::vector<Item> last_of(std::vector<Item> items, std::size_t count) {
  items.erase(items.begin(), items.end() - std::min(count, items.size()));
  return items;
}

Day monday_of(Day day) { return day - ((day + 3) % 7); }

/// Returns the games of the charted weeks that were played without advice. They include daily
/// results that came without their games, from an old save or a link.
std::vector<GameResult> unadvised_games(const spill::ModeProgress& progress, Day today) {
  std::vector<GameResult> games = progress.log.games;
  std::set<std::uint32_t> keys;
  for (const GameResult& game : games) keys.insert(game.key);
  for (const DatedResult& result : progress.daily.days) {
    const spill::GameSetup setup = spill::daily_setup(result.day);
    const bool is_first_try = result.assists.retries == 0 && !result.assists.had_advice();
    if (!result.has_score() || !result.expert || !is_first_try || keys.contains(setup.seed)) {
      continue;
    }
    games.push_back({.kind = spill::BoardKind::of(setup.options).code(),
                     .score = *result.expert - result.score,
                     .day = result.day,
                     .order = -1});
  }
  const Day first = monday_of(today) - (7 * (kWeeksCharted - 1));
  std::erase_if(games, [=](const GameResult& game) {
    return game.help == HelpLevel::Advice || game.day < first || game.day > today + 1;
  });
  std::ranges::sort(games, {},
                    [](const GameResult& game) { return std::pair(game.day, game.order); });
  return games;
}

/// Charts the moves over par on the kind of board that the player's last games had most often.
Trend add_moves_over_par(SpillSection& section, const std::vector<GameResult>& games, Day today) {
  std::map<int, int> played;
  for (const GameResult& game : last_of(games, 2 * Trend::kMostGames)) ++played[game.kind];
  if (played.empty()) return {};
  const int kind = std::ranges::max_element(played, {}, [](auto it) { return it.second; })->first;
  section.board = spill::BoardKind::from_code(kind);

  std::vector<DatedValue> values;
  for (const GameResult& game : games) {
    if (game.kind != kind) continue;
    values.push_back({.day = game.day, .value = static_cast<double>(-game.score)});
    const Day monday = monday_of(game.day);
    if (section.weeks.empty() || section.weeks.back().day != monday) {
      section.weeks.push_back({{.day = monday}});
    }
    WeeklyMean& week = section.weeks.back();
    week.value += (values.back().value - week.value) / ++week.games;
  }
  return trend_of(values, today);
}

/// With the whole log, this is the history of the merged rating. After a link only some results are
/// known, so each shows the rating that it had on its own device.
std::vector<DatedValue> rating_history(const spill::puzzles::PuzzleProgress& training) {
  const std::vector<GameResult>& games = training.log.games;
  const auto replayed = replay_ratings(training.undated, games);
  const bool is_whole = !replayed.empty() && replayed.back().tried == training.tried;
  std::vector<DatedValue> history;
  for (std::size_t i = 0; i < games.size(); ++i) {
    const std::int64_t rating = is_whole ? replayed[i].rating : games[i].score;
    history.push_back({.day = games[i].day, .value = static_cast<double>(rating)});
  }
  if (!history.empty()) history.back().value = training.rating;
  return history;
}

Trend rating_trend(const std::vector<DatedValue>& history, Day today) {
  const auto first =
      std::ranges::lower_bound(history, today - Trend::kRecentDays, {}, &DatedValue::day);
  const auto games = static_cast<int>(history.end() - first) - 1;
  if (games < 2 * Trend::kFewestGames) return {};
  Trend trend{.direction = TrendDirection::Steady,
              .games = games,
              .before = first->value,
              .after = history.back().value};
  if (trend.after >= trend.before + kNotableRatingChange) trend.direction = TrendDirection::Rising;
  if (trend.after <= trend.before - kNotableRatingChange) trend.direction = TrendDirection::Falling;
  return trend;
}

SpillSection spill_section(const spill::PlayerState& player,
                           const spill::puzzles::PuzzleProgress& training, Day today) {
  SpillSection section{.rating = training.rating,
                       .puzzles = training.log.totals_of(0),
                       .rungs_solved = host::MergeRules<spill::ColorSpill>::count(player).rungs,
                       .rungs = std::ssize(spill::ladder()),
                       .question = player.memory.recent};
  for (const GameTotals& totals : player.progress.log.totals()) {
    section.boards.push_back({.board = spill::BoardKind::from_code(totals.kind), .totals = totals});
  }
  std::ranges::sort(section.boards, {}, [](const BoardRecords& it) {
    return std::pair(-it.totals.played, it.totals.kind);
  });

  const std::vector<DatedValue> history = rating_history(training);
  const std::size_t points = std::min(history.size(), kRatingsCharted);
  for (std::size_t i = 1; i <= points; ++i) {
    section.ratings.push_back(history[(i * history.size() / points) - 1]);
  }

  const Trend moves = add_moves_over_par(section, unadvised_games(player.progress, today), today);
  section.change = most_telling(
      {{moves, Measure::MovesOverPar}, {rating_trend(history, today), Measure::PuzzleRating}});
  return section;
}

/// Reports the highest rank that the player has won, if its first win is recent.
Trend new_rank(const dig::expedition::ExpeditionState& state, Day today) {
  const auto rank = state.ranks_won();
  const auto is_recent_win = [=](const GameResult& run) {
    return run.kind == rank && run.outcome != Outcome::Lost &&
           run.day >= today - Trend::kRecentDays;
  };
  const auto recent_wins = std::ranges::count_if(state.log.games, is_recent_win);
  const bool is_new = recent_wins > 0 && recent_wins == state.log.totals_of(rank).won &&
                      std::ssize(state.earlier_best) < rank;
  return is_new ? Trend{.direction = TrendDirection::Rising, .after = static_cast<double>(rank)}
                : Trend{};
}

/// Compares the runs at the rank that was played last, because other ranks are not comparable.
Trend sites_trend(const std::vector<GameResult>& runs, Day today) {
  std::vector<DatedValue> values;
  for (const GameResult& run : runs) {
    if (run.kind != runs.back().kind || run.help == HelpLevel::Advice) continue;
    values.push_back({.day = run.day, .value = static_cast<double>(run.detail)});
  }
  return trend_of(values, today);
}

Trend daily_puzzle_trend(const DailyResults& daily, Day today) {
  std::vector<DatedValue> values;
  for (const DatedResult& result : daily.days) {
    const auto expert = static_cast<double>(result.expert.value_or(0));
    if (!result.has_score() || expert == 0 || result.assists.had_advice()) continue;
    values.push_back(
        {.day = result.day, .value = 100 * static_cast<double>(result.score) / expert});
  }
  return trend_of(values, today);
}

/// Returns the runs that have a rank as their kind. Other runs have scores of another size.
std::vector<GameResult> standard_runs(const GameLog& log) {
  std::vector<GameResult> runs = log.games;
  std::erase_if(runs, [](const GameResult& run) {
    return run.kind == dig::expedition::kEarlierRun || run.kind > dig::expedition::kTopRank;
  });
  return runs;
}

void add_daily_records(DigSection& section, const dig::expedition::ExpeditionState& state) {
  constexpr std::size_t kResultsListed = 5;
  section.daily_puzzles.played = state.daily.count_done();
  section.daily_puzzles.best = state.log.totals_of(dig::expedition::kDailyRun).best;
  std::vector<DatedValue> results;
  for (const DatedResult& result : state.earlier_daily.days) {
    if (!result.has_score()) continue;
    results.push_back({.day = result.day, .value = static_cast<double>(result.score)});
  }
  section.earlier_daily_runs = {.best_streak = state.earlier_daily.best_streak,
                                .results = last_of(results, kResultsListed)};
}

void add_expedition(DigSection& section, const dig::expedition::ExpeditionState& state, Day today) {
  const dig::expedition::ExpeditionView view = view_of(state, today);
  for (const dig::expedition::RankView& rank : view.ranks) {
    section.ranks.push_back(
        {.is_open = rank.is_open, .best = rank.best, .earlier_best = rank.earlier_best});
  }
  section.treasures_found = state.museum.count();
  section.treasures = static_cast<int>(view.museum.size());
  for (const GameTotals& kind : state.log.totals()) {
    if (kind.kind == dig::expedition::kDailyRun) continue;
    section.expedition.played = dig::capped_sum(section.expedition.played, kind.played);
    section.expedition.won = dig::capped_sum(section.expedition.won, kind.won);
  }
  add_daily_records(section, state);

  const std::vector<GameResult> runs = standard_runs(state.log);
  for (const GameResult& run : last_of(runs, kRunsCharted)) {
    section.runs.push_back({.day = run.day,
                            .rank = run.kind,
                            .is_won = run.outcome != Outcome::Lost,
                            .score = run.score,
                            .sites = run.detail});
  }
  section.change =
      most_telling({{new_rank(state, today), Measure::HighestRank},
                    {sites_trend(runs, today), Measure::SitesPassed},
                    {daily_puzzle_trend(state.daily, today), Measure::PercentOfComputer}});
}

DigSection dig_section(const SaveTexts& saves, const dig::expedition::ExpeditionState& expedition,
                       const dig::ModeState& prospector, Day today) {
  const dig::ModeState normal = state_of<dig::BasicModes>(saves, 0);
  const dig::ModeState motherlode = state_of<dig::BasicModes>(saves, 1);
  DigSection section{.sites = dig::expedition::kSites,
                     .level = std::get<dig::Normal>(normal.career).level,
                     .normal = normal.log.totals_of(dig::kOrdinaryRound),
                     .motherlode = motherlode.log.totals_of(dig::kOrdinaryRound),
                     .fewest_digs = std::get<dig::Motherlode>(motherlode.career).fewest_digs,
                     .prospector = prospector.log.totals_of(dig::kOrdinaryRound),
                     .daily_stacks = prospector.log.totals_of(dig::kDailyRound)};
  add_expedition(section, expedition, today);
  const dig::ReceivedModes received = state_of<dig::ModeLibrary>(saves);
  for (const dig::SavedMode& mode : received.modes) {
    section.received.push_back({mode.log.totals_of(0), mode.title.name});
  }
  return section;
}

GraphSection graph_section(const graph::Campaign& campaign, const graph::Frontier& frontier,
                           Day today) {
  GraphSection section{.frontier = frontier.records};
  Trend stars;
  for (const graph::CampaignLevel& level : graph::campaign_levels()) {
    section.stars.push_back(campaign.best_of(level.id).value_or(graph::BestResult{}).stars);
    stars.after += section.stars.back();
  }
  const auto is_recent = [today](const GameResult& star) {
    return star.day >= today - Trend::kRecentDays;
  };
  const auto gained = static_cast<double>(std::ranges::count_if(campaign.stars.games, is_recent));
  stars.before = std::max(0.0, stars.after - gained);
  if (stars.before < stars.after) stars.direction = TrendDirection::Rising;

  std::vector<DatedValue> scores;
  scores.reserve(frontier.runs.games.size());
  for (const GameResult& run : frontier.runs.games) {
    if (run.kind == graph::Frontier::kCarriedOverKind) continue;
    scores.push_back({.day = run.day, .value = static_cast<double>(run.score)});
  }
  section.runs = last_of(scores, kRunsCharted);
  section.change =
      most_telling({{trend_of(scores, today), Measure::FrontierScore}, {stars, Measure::Stars}});
  return section;
}

}  // namespace

ProgressPage build_progress_page(const SaveTexts& saves, Day today) {
  const spill::PlayerState player = state_of<spill::ColorSpill>(saves);
  const dig::ModeState prospector = state_of<dig::BasicModes>(saves, 2);
  const graph::Campaign campaign = state_of<graph::CampaignMode>(saves);
  const auto expedition = state_of<dig::expedition::ExpeditionGame>(saves);
  const StreakCalendar calendar =
      build_calendar({{.record = "spill", .results = player.progress.daily},
                      {.record = "dig", .results = expedition.daily},
                      {.record = "dig", .results = dig::BasicModes::daily_results(prospector)},
                      {.record = "graph", .results = campaign.daily}});
  return {.streak = calendar.streak(today),
          .calendar = calendar.days(),
          .this_monday = monday_of(today),
          .spill = spill_section(player, state_of<spill::puzzles::PuzzleTrainer>(saves), today),
          .dig = dig_section(saves, expedition, prospector, today),
          .graph = graph_section(campaign, state_of<graph::FrontierMode>(saves), today)};
}

UsualMistake find_usual_mistake(const std::vector<spill::PlayedGame>& games) {
  spill::puzzles::MistakeCounts counts;
  for (const auto& [setup, moves] : games) {
    if (!check(setup)) continue;
    const spill::Board board = setup.board();
    spill::Flood flood(board);
    if (play_if_legal(flood, moves, setup.options.shape.colors)) counts.add_game(board, moves);
  }
  const std::optional<spill::puzzles::PuzzleTheme> theme = counts.usual();
  return {.theme = theme, .count = theme ? counts.of(*theme) : 0, .mistakes = counts.total()};
}

}  // namespace gridbox::saves
