#include "spill/app/merge_rules.hpp"

#include "common/hash.hpp"
#include "progress/merge.hpp"

namespace gridbox::host {
namespace {

using spill::Mode;
using SpillRules = MergeRules<spill::ColorSpill>;
using PuzzleRules = MergeRules<spill::puzzles::PuzzleTrainer>;

/// Adds the items that the list lacks to its front, for as long as it has room.
template <class Item>
void fill_up(std::vector<Item>& list, const std::vector<Item>& more, std::size_t room) {
  for (const Item& item : more | std::views::reverse) {
    if (list.size() < room && std::ranges::count(list, item) == 0) list.insert(list.begin(), item);
  }
}

}  // namespace

spill::SpillProgress SpillRules::progress(const State& player) {
  const auto& [mode, log, daily, ladder] = player.progress;
  std::vector<int> told = ladder.told;
  std::ranges::sort(told);
  return {.log = log,
          .daily = static_cast<const DailyResults&>(daily),
          .medals = ladder.medals,
          .told = told};
}

void SpillRules::add_progress(State& player, const Progress& other) {
  auto& [mode, log, daily, ladder] = player.progress;
  merge_logs(log, other.log);
  merge_daily_results(daily, other.daily, spill::ColorSpill::kWantsHighScore);
  for (int rung = 0; rung < std::ssize(ladder.medals); ++rung) {
    ladder.medals[rung] = std::max(ladder.medals[rung], other.medals[rung]);
    if (std::ranges::count(other.told, rung) > std::ranges::count(ladder.told, rung)) {
      ladder.told.push_back(rung);
    }
  }
  player.taught = player.taught || !log.is_empty() || count(player).rungs > 0;
}

/// This device keeps its own settings, unless they are still the defaults.
void SpillRules::add_extras(State& player, const SaveContents<spill::ColorSpill>& other) {
  if (player.options == spill::DealOptions{}) player.options = other.state.options;
  if (player.look == spill::Appearance{}) player.look = other.state.look;
  player.taught = player.taught || other.state.taught;
  fill_up(player.memory.recent, other.state.memory.recent, spill::PastBoards::kMaxRecent);
  fill_up(player.memory.slips, other.state.memory.slips, spill::PastBoards::kMaxMistakes);
}

std::vector<spill::GameInMode> SpillRules::work_in_play(const State& player) {
  const auto& [mode, log, daily, ladder] = player.progress;
  std::vector<Work> games{{.game = player.game}};
  if (daily.game) games.push_back({.game = *daily.game, .mode = Mode::Daily, .day = daily.dealt});
  if (ladder.game) {
    games.push_back({.game = *ladder.game, .mode = Mode::Ladder, .rung = ladder.rung});
  }
  return games;
}

void SpillRules::put_in_slot(State& player, Work work) {
  const Mode shown = player.progress.mode;
  spill::ColorSpill::exchange(player, std::move(work));
  player.progress.mode = shown;
}

bool SpillRules::continues(const Work& later, const Work& earlier) {
  const spill::Game::State& now = later.game.state();
  const spill::Game::State& then = earlier.game.state();
  return spill::ColorSpill::is_same(earlier, later) &&
         starts_with(now.moves.done, then.moves.done) &&
         std::tuple(now.help.retries, now.help.undos, now.help.hints) >=
             std::tuple(then.help.retries, then.help.undos, then.help.hints);
}

bool SpillRules::has_result(const State& player, const Work& work) {
  const spill::Game::State& game = work.game.state();
  if (work.mode == Mode::Ladder) {
    return work.game.status() == spill::GameStatus::Playing &&
           player.progress.ladder.medals[work.rung] != spill::RungMedal::None;
  }
  if (game.is_recorded || game.setup.cells) return false;
  return work.day ? player.progress.daily.is_done_on(*work.day)
                  : player.progress.log.has(game.setup.seed);
}

ItemCounts SpillRules::count(const State& player) {
  const auto& [mode, log, daily, ladder] = player.progress;
  return {.daily_results = daily.count_done(),
          .games = log.played(),
          .rungs = std::ssize(ladder.medals) -
                   std::ranges::count(ladder.medals, spill::RungMedal::None)};
}

/// The merged rating is the one that rests on the most puzzles. With whole logs, that is the rating
/// that playing both devices' puzzles in order would have given.
void PuzzleRules::add_progress(State& training, const Progress& other) {
  using spill::puzzles::PlayerRating;
  const std::size_t known = training.log.games.size();
  merge_logs(training.log, other.log);
  // Devices that began from one backup share a seed, and would deal each other's puzzles again.
  if (training.log.games.size() != known) {
    training.seed = hash_of({training.seed, std::ssize(training.log.games)});
  }
  training.undated = std::max(training.undated, other.undated);
  PlayerRating& rating = training;
  rating = std::max<PlayerRating>(rating, other);
  const std::vector<PlayerRating> replayed = replay_ratings(training.undated, training.log.games);
  if (!replayed.empty()) rating = std::max(rating, replayed.back());
}

void PuzzleRules::add_extras(State& training,
                             const SaveContents<spill::puzzles::PuzzleTrainer>& other) {
  fill_up(training.slips, other.state.slips, spill::puzzles::kMaxQueuedMistakes);
}

std::vector<spill::puzzles::PuzzleAttempt> PuzzleRules::work_in_play(const State& training) {
  if (!training.now) return {};
  return {*training.now};
}

bool PuzzleRules::continues(const Work& later, const Work& earlier) {
  return later.key() == earlier.key() && (later.change || !earlier.change) &&
         starts_with(later.moves, earlier.moves);
}

using DuelRules = MergeRules<spill::duel::DuelGame>;

void DuelRules::add_progress(State& list, const Progress& other) {
  std::ranges::transform(list.best, other.best, list.best.begin(), std::ranges::max);
}

void DuelRules::put_in_slot(State& list, Work match) {
  const auto earlier = std::ranges::find_if(
      list.matches, [&match](const Work& own) { return is_same_slot(own, match); });
  if (earlier == list.matches.end()) {
    list.matches.push_back(std::move(match));
  } else {
    *earlier = std::move(match);
  }
}

bool DuelRules::continues(const Work& later, const Work& earlier) {
  const auto stage = [](const Work& match) {
    return std::tuple(match.move_count(), match.shared_moves, match.hints + match.undos);
  };
  return later.is_same_game(earlier) && later.near_side == earlier.near_side &&
         starts_with(later.game.moves, earlier.game.moves) && stage(later) >= stage(earlier);
}

ItemCounts DuelRules::count(const State& list) {
  const auto is_over = [](const Work& match) { return match.game.position().is_over(); };
  return {.games = std::ranges::count_if(list.matches, is_over)};
}

}  // namespace gridbox::host
