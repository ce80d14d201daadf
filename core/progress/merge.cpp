#include "progress/merge.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace gridbox {
namespace {

void keep_better_records(TotalsByKind& totals, const TotalsByKind& others) {
  for (const GameTotals& other : others) {
    GameTotals& total = totals_for(totals, other.kind);
    total.best = std::max(total.best, other.best);
    total.best_unaided = std::max(total.best_unaided, other.best_unaided);
    total.wins.best = std::max(total.wins.best, other.wins.best);
    std::tie(total.streak_time, total.wins.now) = std::max(
        std::pair(total.streak_time, total.wins.now), std::pair(other.streak_time, other.wins.now));
  }
}

GameResult better_game(const GameResult& one, const GameResult& other) {
  const auto merit = [](const GameResult& game) {
    return std::tuple(game.outcome, game.score, -std::to_underlying(game.help), game.detail);
  };
  GameResult better = merit(one) < merit(other) ? other : one;
  std::tie(better.day, better.order) =
      std::min(std::pair(one.day, one.order), std::pair(other.day, other.order));
  return better;
}

/// Puts old saves in an order that depends only on what they hold.
void merge_undated(std::vector<UndatedTotals>& saves, const std::vector<UndatedTotals>& others) {
  std::map<std::string, UndatedTotals> by_text;
  for (const auto* const list : {&std::as_const(saves), &others}) {
    for (const UndatedTotals& save : *list) {
      by_text.emplace(to_dto(GameLog{.undated = {save}}, TypeTag<GameLog>{}), save);
    }
  }
  saves.clear();
  for (auto& [text, save] : by_text) saves.push_back(std::move(save));
}

/// Ranks finished days: on time, then without advice, then by score. The rest only breaks ties.
auto merit_of(const DatedResult& result, bool wants_high_score) {
  const auto& [hints, undos, retries, was_coached] = result.assists;
  return std::tuple(result.is_done(), !result.is_late, !result.assists.had_advice(),
                    !result.lacks_score, wants_high_score ? result.score : -result.score, -hints,
                    !was_coached, -retries, -undos, result.stage, result.puzzle, result.expert);
}

DatedResult better_day(const DatedResult& one, const DatedResult& other, bool wants_high_score) {
  DatedResult better =
      merit_of(one, wants_high_score) < merit_of(other, wants_high_score) ? other : one;
  better.extends_streak = one.extends_streak || other.extends_streak;
  if (better.is_done()) return better;

  // The puzzle is still open on both sides, and the player remembers the help from each.
  better.stage = std::max(one.stage, other.stage);
  better.is_lost = one.is_lost || other.is_lost;
  better.assists = one.assists.combined_with(other.assists);
  better.is_late = one.is_late || other.is_late;
  better.expert = std::max(one.expert, other.expert);
  better.puzzle = std::max(one.puzzle, other.puzzle);
  return better;
}

}  // namespace

void merge_logs(GameLog& log, const GameLog& other) {
  keep_better_records(log.records, other.records);
  for (const Checkpoint& checkpoint : other.checkpoints) log.add_checkpoint(checkpoint);
  merge_undated(log.undated, other.undated);

  std::map<std::pair<std::uint32_t, int>, GameResult> by_key;
  for (const auto* const games : {&std::as_const(log.games), &other.games}) {
    for (const GameResult& game : *games) {
      GameResult& kept = by_key.try_emplace({game.key, game.kind}, game).first->second;
      kept = better_game(kept, game);
    }
  }
  log.games.clear();
  for (const auto& [key, game] : by_key) log.games.push_back(game);
  std::ranges::sort(log.games, {}, [](const GameResult& game) {
    return std::tuple(game.day, game.order, game.key, game.kind);
  });
}

void merge_daily_results(DailyResults& results, const DailyResults& other, bool wants_high_score) {
  std::map<Day, DatedResult> by_day;
  for (const auto* const days : {&std::as_const(results.days), &other.days}) {
    for (const DatedResult& result : *days) {
      DatedResult& kept = by_day.try_emplace(result.day, result).first->second;
      kept = better_day(kept, result, wants_high_score);
    }
  }
  results.days.clear();
  for (const auto& [day, result] : by_day) results.days.push_back(result);
  results.best_streak = std::max(results.best_streak, other.best_streak);
}

DailyResults shortened(const DailyResults& results, Day since) {
  DailyResults kept{.best_streak = results.best_streak};
  for (DatedResult result : results.days) {
    if (!result.is_done() && !result.extends_streak) continue;
    result.puzzle.reset();
    if (result.day < since && result.is_done()) {
      result.stage = DayResult::Stage::Final;
      result.score = 0;
      result.expert.reset();
      result.assists = {.was_coached = result.assists.had_advice()};
      result.lacks_score = true;
    }
    kept.days.push_back(result);
  }
  return kept;
}

DailyResults shortened_to_streak(const DailyResults& results, Day since) {
  DailyResults kept = shortened(results, since);
  Day first = kept.days.empty() ? 0 : kept.days.back().day;
  while (kept.find(first - 1) != nullptr) --first;
  std::erase_if(kept.days,
                [=](const DatedResult& result) { return result.day < std::min(first, since); });
  return kept;
}

}  // namespace gridbox
