#include "spill/game/progress.hpp"

#include <algorithm>

#include "spill/coach/ladder.hpp"

namespace gridbox::spill {

void Records::add(const Game& game) {
  const Game::State& state = game.state();
  const Shape& shape = state.challenge.shape;
  const auto is_its_own = [&](const Tally& tally) {
    return tally.width == shape.width && tally.height == shape.height &&
           tally.colors == shape.colors && tally.level == state.challenge.level;
  };
  if (std::ranges::none_of(tallies, is_its_own)) {
    tallies.push_back({.width = shape.width,
                       .height = shape.height,
                       .colors = shape.colors,
                       .level = state.challenge.level});
  }
  const auto found = std::ranges::find_if(tallies, is_its_own);
  std::rotate(tallies.begin(), found, found + 1);

  Tally& tally = tallies.front();
  const auto count = [](std::int64_t& total) { total = std::min(total + 1, kHighestTotal); };
  count(tally.played);
  if (game.status() != Status::Won) {
    tally.wins.now = 0;
    return;
  }
  count(tally.won);
  tally.wins.extend();
  if (state.help != Help{}) return;
  if (!state.par) return;
  const int over_par = static_cast<int>(state.moves.done.size()) - state.par->length();
  if (over_par <= 0) count(tally.perfect);
  tally.best_over_par = std::min(over_par, tally.best_over_par.value_or(over_par));
}

Climb::Climb() : medals(ladder().size(), Medal::None) {}

bool Climb::is_open(int rung) const {
  if (rung < 0 || rung >= std::ssize(medals)) return false;
  return std::count(medals.begin(), medals.begin() + rung, Medal::None) <= kSkips;
}

std::optional<int> Climb::next_after(int rung) const {
  const int rungs = static_cast<int>(medals.size());
  for (int step = 1; step <= rungs; ++step) {
    const int next = (rung + step) % rungs;
    if (medals[next] == Medal::None && is_open(next)) return next;
  }
  return std::nullopt;
}

void Climb::add(int rung, const Game& game) {
  const auto was_told = [&] { return std::ranges::count(told, rung) > 0; };
  const Game::State& state = game.state();
  const bool is_won = game.status() == Status::Won && state.par;
  if (!was_told() && (state.help.was_told() || (state.was_reviewed && !is_won))) {
    told.push_back(rung);
  }
  if (is_won) medals[rung] = std::max(medals[rung], was_told() ? Medal::Solved : Medal::Unaided);
}

bool Memory::count(const Challenge& challenge) {
  if (std::ranges::count(counted, challenge.seed) > 0) return false;
  if (counted.size() == kMostCounted) counted.erase(counted.begin());
  counted.push_back(challenge.seed);
  return true;
}

void Memory::add_slips(const Game& game) {
  constexpr int kLongestFinish = 14;
  const std::optional<Review>& review = game.review();
  if (!review || review->question()) return;
  const Board board = game.state().challenge.board();
  const Moves& moves = game.state().moves.done;
  for (int move = 0; move < std::ssize(moves); ++move) {
    const Flood flood(board, std::span(moves).first(move));
    const std::optional<Fork> fork = review->fork(move);
    if (!fork || std::ssize(fork->best) > kLongestFinish || flood.gain(moves[move]) == 0) continue;
    if (std::ranges::count(slips, flood.snapshot()) > 0) continue;
    if (slips.size() == kMostSlips) slips.erase(slips.begin());
    slips.push_back(flood.snapshot());
  }
}

}  // namespace gridbox::spill
