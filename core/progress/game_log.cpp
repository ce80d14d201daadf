#include "progress/game_log.hpp"

#include <algorithm>
#include <array>

namespace gridbox {
namespace {

/// More games than anyone plays in a day. `streak_time` counts in these units.
constexpr std::int64_t kStreakTimePerDay = 1000;

constexpr std::array kGameCounts{&GameTotals::played, &GameTotals::won, &GameTotals::perfect};

/// Returns the counts of `total` that are not in `part`, without any records.
GameTotals counts_beyond(const GameTotals& total, const GameTotals& part) {
  GameTotals rest{.kind = total.kind, .score = std::max<std::int64_t>(0, total.score - part.score)};
  for (const auto count : kGameCounts) {
    rest.*count = std::max<std::int64_t>(0, total.*count - part.*count);
  }
  return rest;
}

void add_capped(std::int64_t& total, std::int64_t amount) {
  total = std::min(total + amount, kMaxCount);
}

std::int64_t games_in(const TotalsByKind& totals) {
  std::int64_t games = 0;
  for (const GameTotals& kind : totals) add_capped(games, kind.played);
  return games;
}

/// Adds `more` to `sum`, where up to `shared` games may be in both. Each result is the least that
/// the true total can be, so no game is counted twice.
void add_overlapping(TotalsByKind& sum, const TotalsByKind& more, std::int64_t shared) {
  for (const GameTotals& kind : more) {
    GameTotals& total = totals_for(sum, kind.kind);
    for (const auto count : kGameCounts) {
      add_capped(total.*count, kind.*count - std::min({total.*count, kind.*count, shared}));
    }
    add_capped(total.score, kind.score - (shared > 0 ? std::min(total.score, kind.score) : 0));
  }
}

/// Adds up old saves, which may be copies of one another. A game whose key is unknown may be in any
/// of them.
TotalsByKind sum_of_undated(const std::vector<UndatedTotals>& saves) {
  TotalsByKind sum;
  std::int64_t unknown = 0;
  for (auto save = saves.begin(); save != saves.end(); ++save) {
    const auto is_in_earlier_save = [&](std::uint32_t key) {
      return std::any_of(saves.begin(), save, [key](const UndatedTotals& earlier) {
        return std::ranges::binary_search(earlier.keys, key);
      });
    };
    add_capped(unknown, std::max<std::int64_t>(0, games_in(save->totals) - std::ssize(save->keys)));
    const std::int64_t shared = unknown + std::ranges::count_if(save->keys, is_in_earlier_save);
    add_overlapping(sum, save->totals, shared);
  }
  return sum;
}

}  // namespace

void GameTotals::count(const GameResult& game) {
  add_capped(played, 1);
  add_capped(won, game.outcome == Outcome::Lost ? 0 : 1);
  add_capped(perfect, game.outcome == Outcome::Perfect ? 1 : 0);
  add_capped(score, std::max<std::int64_t>(0, game.score));
}

GameTotals& totals_for(TotalsByKind& totals, int kind) {
  const auto place = std::ranges::lower_bound(totals, kind, {}, &GameTotals::kind);
  return place != totals.end() && place->kind == kind ? *place
                                                      : *totals.insert(place, {.kind = kind});
}

GameLog GameLog::from_undated(UndatedTotals old) {
  GameLog log;
  UndatedTotals counts{.totals = {}, .keys = std::move(old.keys)};
  for (const GameTotals& kind : old.totals) {
    if (kind.played == 0) continue;
    counts.totals.push_back(counts_beyond(kind, {}));
    log.records.push_back({.kind = kind.kind,
                           .best = kind.best,
                           .best_unaided = kind.best_unaided,
                           .wins = kind.wins});
  }
  if (!log.is_empty()) log.undated.push_back(std::move(counts));
  return log;
}

bool GameLog::has(std::uint32_t key) const {
  return std::ranges::count(games, key, &GameResult::key) > 0 || is_undated(key);
}

bool GameLog::add(GameResult game, Day today) {
  if (has(game.key)) return false;
  game.day = today;
  const auto place = std::ranges::upper_bound(games, game.day, {}, &GameResult::day);
  const bool is_first_of_day = place == games.begin() || (place - 1)->day != game.day;
  game.order = is_first_of_day ? 0 : std::min((place - 1)->order + 1, kMaxOrder);
  games.insert(place, game);

  GameTotals& total = totals_for(records, game.kind);
  total.streak_time = std::clamp(game.day * kStreakTimePerDay,
                                 std::min(total.streak_time + 1, kMaxCount), kMaxCount);
  if (game.outcome == Outcome::Lost) {
    total.wins.now = 0;
  } else {
    total.wins.extend();
    total.best = std::max(total.best, {game.score});
    if (game.help == HelpLevel::None) {
      total.best_unaided = std::max(total.best_unaided, {game.score});
    }
  }
  if (games.size() > kMaxGames) {
    GameLog recent = shortened(std::min(games[games.size() - (3 * kMaxGames / 4)].day + 1, today));
    games = std::move(recent.games);
    for (Checkpoint& checkpoint : recent.checkpoints) add_checkpoint(std::move(checkpoint));
  }
  return true;
}

GameTotals GameLog::totals_of(int kind) const {
  TotalsByKind all = totals();
  return totals_for(all, kind);
}

std::int64_t GameLog::played() const { return games_in(totals()); }

GameLog GameLog::shortened(Day since) const {
  GameLog log{.records = records};
  for (const GameResult& game : games) {
    if (game.day >= since && !is_undated(game.key)) log.games.push_back(game);
  }
  // The new checkpoint cannot be earlier than one that it needs, because that may stand for games
  // after `since`. They would be counted again when they arrive.
  const TotalsByKind all = totals();
  Checkpoint checkpoint{.until = since, .counts = {}};
  for (const Checkpoint& old : checkpoints) {
    if (old.until > checkpoint.until && totals_using(old.until - 1) != all) {
      checkpoint.until = old.until;
    }
  }
  TotalsByKind listed = with_games({}, checkpoint.until);
  for (const GameTotals& total : all) {
    const GameTotals rest = counts_beyond(total, totals_for(listed, total.kind));
    if (rest.played > 0) checkpoint.counts.push_back(rest);
  }
  if (!checkpoint.counts.empty()) log.checkpoints.push_back(std::move(checkpoint));
  return log;
}

void GameLog::add_checkpoint(Checkpoint checkpoint) {
  // The counts break any tie, so that the order depends only on which checkpoints there are.
  const auto rank = [](const Checkpoint& it) {
    std::vector<std::int64_t> numbers{games_in(it.counts), -it.until};
    for (const GameTotals& kind : it.counts) {
      numbers.insert(numbers.end(), {kind.kind, kind.played, kind.won, kind.perfect, kind.score});
    }
    return numbers;
  };
  const auto place = std::ranges::lower_bound(checkpoints, rank(checkpoint), std::greater{}, rank);
  if (place == checkpoints.end() || *place != checkpoint) {
    checkpoints.insert(place, std::move(checkpoint));
  }
  if (checkpoints.size() > kMaxCheckpoints) checkpoints.pop_back();
}

bool GameLog::is_undated(std::uint32_t key) const {
  return std::ranges::any_of(undated, [key](const UndatedTotals& save) {
    return std::ranges::binary_search(save.keys, key);
  });
}

/// The old saves and each checkpoint give a count that is never too high, so the highest is the
/// best.
TotalsByKind GameLog::totals_using(Day last_checkpoint) const {
  TotalsByKind all = records;
  add_overlapping(all, with_games(sum_of_undated(undated), 0), /*shared=*/kMaxCount);
  for (const auto& [until, counts] : checkpoints) {
    if (until <= last_checkpoint) {
      add_overlapping(all, with_games(counts, until), /*shared=*/kMaxCount);
    }
  }
  return all;
}

TotalsByKind GameLog::with_games(TotalsByKind counts, Day since) const {
  for (const GameResult& game : games) {
    if (game.day >= since && !is_undated(game.key)) totals_for(counts, game.kind).count(game);
  }
  return counts;
}

}  // namespace gridbox
