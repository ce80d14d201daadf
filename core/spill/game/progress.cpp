#include "spill/game/progress.hpp"

#include <algorithm>

namespace gridbox::spill {

void add_result(std::vector<BoardStats>& all_stats, const Game& game) {
  const Game::State& state = game.state();
  const BoardSpec& shape = state.setup.options.shape;
  const BoardStats empty{.width = shape.width,
                         .height = shape.height,
                         .colors = shape.colors,
                         .level = state.setup.options.level};
  const auto kind = [](const BoardStats& stats) {
    return std::tuple(stats.width, stats.height, stats.colors, stats.level);
  };
  auto found = std::ranges::find(all_stats, kind(empty), kind);
  if (found == all_stats.end()) found = all_stats.insert(found, empty);
  std::rotate(all_stats.begin(), found, found + 1);

  BoardStats& stats = all_stats.front();
  const auto count = [](std::int64_t& total) { total = std::min(total + 1, kMaxCount); };
  count(stats.played);
  if (game.status() != GameStatus::Won) {
    stats.wins.now = 0;
    return;
  }
  count(stats.won);
  stats.wins.extend();
  if (state.help != HelpUsed{}) return;
  if (!state.par) return;
  const int over_par = static_cast<int>(state.moves.done.size()) - state.par->length();
  if (over_par <= 0) count(stats.perfect);
  stats.best_over_par = std::min(over_par, stats.best_over_par.value_or(over_par));
}

bool LadderProgress::is_open(int index) const {
  if (index < 0 || index >= std::ssize(medals)) return false;
  return std::count(medals.begin(), medals.begin() + index, RungMedal::None) <= kSkips;
}

std::optional<int> LadderProgress::next_after(int index) const {
  const int rungs = static_cast<int>(medals.size());
  for (int step = 1; step <= rungs; ++step) {
    const int next = (index + step) % rungs;
    if (medals[next] == RungMedal::None && is_open(next)) return next;
  }
  return std::nullopt;
}

void LadderProgress::record(const Game& played) {
  const auto had_advice = [&] { return std::ranges::count(told, rung) > 0; };
  const Game::State& state = played.state();
  const bool is_won = played.status() == GameStatus::Won && state.par;
  if (!had_advice() && (state.help.had_advice() || (state.was_reviewed && !is_won))) {
    told.push_back(rung);
  }
  if (is_won) {
    medals[rung] = std::max(medals[rung], had_advice() ? RungMedal::Solved : RungMedal::Unaided);
  }
}

bool PastBoards::count(const GameSetup& setup) {
  if (std::ranges::count(counted, setup.seed) > 0) return false;
  if (counted.size() == kMaxCounted) counted.erase(counted.begin());
  counted.push_back(setup.seed);
  return true;
}

void PastBoards::add_mistakes(const Game& game) {
  constexpr int kLongestFinish = 14;
  const std::optional<GameReview>& review = game.review();
  if (!review || review->question()) return;
  const Board board = game.state().setup.board();
  const Moves& moves = game.state().moves.done;
  for (int move = 0; move < std::ssize(moves); ++move) {
    const Flood flood(board, std::span(moves).first(move));
    const std::optional<MoveComparison> comparison = review->compare(move);
    if (!comparison || std::ssize(comparison->best) > kLongestFinish ||
        flood.gain(moves[move]) == 0) {
      continue;
    }
    if (std::ranges::count(slips, flood.snapshot()) > 0) continue;
    if (slips.size() == kMaxMistakes) slips.erase(slips.begin());
    slips.push_back(flood.snapshot());
  }
}

}  // namespace gridbox::spill
